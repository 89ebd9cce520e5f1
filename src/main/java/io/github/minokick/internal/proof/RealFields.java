package io.github.minokick.internal.proof;

import static io.github.minokick.internal.proof.HittingSets.NO_LIMIT;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.internal.proof.Coverage.Gap;
import io.github.minokick.systems.Transition;
import java.util.Optional;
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

    /** Checks a board on which a walk says that the claim holds, and returns the gap if some kind of field breaks it. */
    Optional<Gap> expectToHold(Board board, Piece start) {
        for (FieldKind kind : FieldKind.values()) {
            if (refutes(board, kind, start)) {
                shrink(board, kind, start);
                return Optional.of(kind == FieldKind.BOARD ? Gap.NEEDS_A_BOARD : Gap.DIFFERS_ON_A_GRID);
            }
        }
        return Optional.empty();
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

    /** Empties one cell after another, for as long as the claim stays broken. */
    private void shrink(Board failing, FieldKind kind, Piece start) {
        Board board = failing;
        int cellsBefore;
        do {
            cellsBefore = board.filledCells();
            for (int y = board.stackHeight() - 1; y >= 0; y--) {
                for (int x = 0; x < board.width(); x++) {
                    if (board.isSolid(x, y) && refutes(board.withEmpty(x, y), kind, start)) {
                        board = board.withEmpty(x, y);
                    }
                }
            }
        } while (board.filledCells() < cellsBefore);
    }

    private boolean refutes(Board board, FieldKind kind, Piece start) {
        Claim.Outcome outcome = claim.check(kind.of(board), start, transition.turn());
        if (outcome instanceof Claim.Held held) {
            reached(held, () -> board, kind, start);
            return false;
        }
        if (board.filledCells() <= cellsWanted) {
            target.offer(new Finding(step(board, kind, start), ((Claim.Broken) outcome).calls(), false));
            cellsWanted = anyWillDo ? NONE : board.filledCells() - 1;
        }
        return true;
    }

    private Step step(Board board, FieldKind kind, Piece start) {
        return new Step(board, kind, start, transition.turn(), before);
    }
}
