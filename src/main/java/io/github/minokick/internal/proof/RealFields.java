package io.github.minokick.internal.proof;

import static io.github.minokick.internal.proof.HittingSets.NO_LIMIT;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.internal.proof.Coverage.Gap;
import io.github.minokick.systems.Transition;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Checks a claim on real fields, for one transition in one state. It keeps the simplest counterexample, and the states
 * that the turn leads to. No search makes a finding in any other way.
 */
final class RealFields {
    /** No board has so few filled cells. */
    static final int NONE = -1;

    final Claim claim;
    final Transition transition;

    private final @Nullable Step before;
    private final States states;
    private final Target target;
    private final boolean anyWillDo;
    private int cellsWanted;

    /** {@code before} is the last of the earlier turns that led to the claim's state. */
    RealFields(Prover prover, Claim claim, Transition transition, @Nullable Step before, States states) {
        this.claim = claim;
        this.transition = transition;
        this.before = before;
        this.states = states;
        this.target = prover.target(transition);
        this.anyWillDo = prover.wanted == Prover.Wanted.ANY_ONE;
        this.cellsWanted = target.cellsToBeat(before);
    }

    /** Returns the most filled cells with which a counterexample improves on what is known, or {@link #NONE}. */
    int cellsWanted() {
        return cellsWanted;
    }

    void wantNoMore() {
        cellsWanted = NONE;
    }

    boolean isUnrefuted() {
        return cellsWanted == NO_LIMIT;
    }

    boolean isFirstTurn() {
        return before == null;
    }

    /**
     * Checks a board on which a walk says that the claim holds. Returns the gap if some kind of field breaks it, or gets
     * an answer of its own: the walk then says nothing of that kind, even though the claim holds here.
     */
    Optional<Gap> expectToHold(Board board, Piece start, List<FieldKind> kinds) {
        Piece end = null;
        boolean alike = true;
        for (FieldKind kind : kinds) {
            if (!(outcome(board, kind, start) instanceof Claim.Held held)) {
                shrink(board, kind, start);
                return Optional.of(kind == FieldKind.BOARD ? Gap.NEEDS_A_BOARD : Gap.TELLS_FIELDS_APART);
            }
            alike &= end == null || end.equals(held.end());
            end = held.end();
        }
        return alike ? Optional.empty() : Optional.of(Gap.TELLS_FIELDS_APART);
    }

    /** Checks a board on which a walk says that the claim breaks, and returns the gap if it does not. */
    Optional<Gap> expectToBreak(Board board, Piece start) {
        return refutes(board, FieldKind.BOARD, start) ? Optional.empty() : Optional.of(Gap.NEEDS_A_BOARD);
    }

    /** Checks a board of which nothing is known. */
    void check(Board board, Piece start) {
        if (refutes(board, FieldKind.BOARD, start)) {
            shrink(board, FieldKind.BOARD, start);
        }
    }

    /** Notes the state that a turn leads to. Its board is made only if that state is new. */
    void reached(Claim.Held held, Supplier<Board> board, FieldKind kind, Piece start) {
        states.add(claim, start, held, () -> step(board.get(), kind, start));
    }

    private void shrink(Board failing, FieldKind kind, Piece start) {
        thinned(failing, board -> refutes(board, kind, start));
    }

    /** Empties one cell after another, for as long as the board still fails. */
    static Board thinned(Board failing, Predicate<Board> fails) {
        Board board = failing;
        int cellsBefore;
        do {
            cellsBefore = board.filledCells();
            for (int y = board.stackHeight() - 1; y >= 0; y--) {
                for (int x = 0; x < board.width(); x++) {
                    if (board.isSolid(x, y) && fails.test(board.withEmpty(x, y))) {
                        board = board.withEmpty(x, y);
                    }
                }
            }
        } while (board.filledCells() < cellsBefore);
        return board;
    }

    private boolean refutes(Board board, FieldKind kind, Piece start) {
        return outcome(board, kind, start) instanceof Claim.Broken;
    }

    private Claim.Outcome outcome(Board board, FieldKind kind, Piece start) {
        Claim.Outcome outcome = claim.check(kind.of(board), start, transition.turn());
        if (outcome instanceof Claim.Held held) {
            reached(held, () -> board, kind, start);
        } else if (board.filledCells() <= cellsWanted) {
            target.offer(new Finding(step(board, kind, start), ((Claim.Broken) outcome).calls(), false));
            cellsWanted = anyWillDo ? NONE : board.filledCells() - 1;
        }
        return outcome;
    }

    private Step step(Board board, FieldKind kind, Piece start) {
        return new Step(board, kind, start, transition.turn(), before);
    }
}
