package io.github.minokick.internal.proof;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Turn;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A case: a turn on a board, after the turns that put the systems in their state.
 *
 * @param kind the kind of field in which the systems are given the board
 * @param before the piece's previous turn; null for its first
 */
public record Step(
        Board board,
        FieldKind kind,
        Piece start,
        Turn turn,
        @Nullable Step before) {
    /** Returns all the turns, from the piece's first to this one. */
    public List<Step> history() {
        List<Step> steps = new ArrayList<>();
        for (Step step = this; step != null; step = step.before) {
            steps.add(step);
        }
        Collections.reverse(steps);
        return steps;
    }

    public int length() {
        return before == null ? 1 : before.length() + 1;
    }

    int filledCells() {
        return board.filledCells() + (before == null ? 0 : before.filledCells());
    }

    /** Returns the same turns, all made on one board. */
    Step on(Board other) {
        return new Step(other, kind, start, turn, before == null ? null : before.on(other));
    }

    /** Plays all the turns, and returns how the last breaks the claim if it is the first to. */
    public Optional<Claim.Broken> replay(Claim fresh) {
        Claim claim = fresh;
        List<Step> steps = history();
        for (int i = 0; i < steps.size() && steps.get(i).board.fits(steps.get(i).start); i++) {
            Step step = steps.get(i);
            Claim.Outcome outcome = claim.check(step.kind.of(step.board), step.start, step.turn);
            if (outcome instanceof Claim.Broken broken) {
                return i == steps.size() - 1 ? Optional.of(broken) : Optional.empty();
            }
            claim = ((Claim.Held) outcome).next();
        }
        return Optional.empty();
    }

    public Transition transition() {
        return new Transition(start.type(), start.orientation(), turn);
    }
}
