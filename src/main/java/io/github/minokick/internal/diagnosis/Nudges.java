package io.github.minokick.internal.diagnosis;

import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.Match;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.internal.proof.TestField;
import java.util.List;

/** Finds code that pushes a piece off the edges of the field by moves that it never makes among filled cells. */
final class Nudges {
    /** A piece whose box can cross an edge is at most this far from it. */
    private static final int NEAR = 2;

    private final RotationSystem reference;
    private final RotationSystem candidate;
    private final TestField field;

    Nudges(RotationSystem reference, RotationSystem candidate, TestField field) {
        this.reference = reference;
        this.candidate = candidate;
        this.field = field;
    }

    /**
     * Tells whether the candidate leaves its list on the empty board, and only ever to move away from an edge.
     *
     * @param open its list in the open
     * @param referenceHasList false if the reference may nudge too, so that only other nudges than its own count
     */
    boolean areMadeIn(RecoveredKicks open, boolean referenceHasList) {
        Turn turn = open.transition().turn();
        boolean found = false;
        for (Piece start : open.kicks().isEmpty() ? List.<Piece>of() : field.starts(open.transition())) {
            Call call = Call.of(candidate, field.empty(), start, turn).checkingFit();
            if (call.failed() || !call.rotation().turned() || isListed(open, start, call.piece())) {
                continue;
            }
            if (!isAwayFromAnEdge(start, open.position(start, open.kicks().get(0)), call.piece())) {
                return false;
            }
            found |= referenceHasList
                    || !Match.CELLS.same(
                            call.piece(),
                            Call.of(reference, field.empty(), start, turn).piece());
        }
        return found;
    }

    private static boolean isListed(RecoveredKicks open, Piece start, Piece end) {
        return open.kicks().stream().anyMatch(kick -> Match.CELLS.same(open.position(start, kick), end));
    }

    private boolean isAwayFromAnEdge(Piece start, Piece unkicked, Piece end) {
        return isAway(end.minX() - unkicked.minX(), start.minX(), field.width() - 1 - start.maxX())
                && isAway(end.minY() - unkicked.minY(), start.minY(), field.rows() - 1 - start.maxY());
    }

    private static boolean isAway(int move, int roomBelow, int roomAbove) {
        return move == 0 || (move > 0 ? roomBelow : roomAbove) <= NEAR;
    }
}
