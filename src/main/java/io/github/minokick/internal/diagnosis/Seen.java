package io.github.minokick.internal.diagnosis;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.Match;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.systems.Transition;

/**
 * One answer of the candidate's.
 *
 * @param end where the piece is afterwards; the start unless it turned
 */
record Seen(Playfield field, Piece start, Turn turn, Result result, Piece end) {
    enum Result {
        TURNED,
        BLOCKED,
        THREW,
        /** What no model gives, such as null. */
        NONSENSE
    }

    static Seen of(Call call) {
        Result result = call.rotation().turned() ? Result.TURNED : Result.BLOCKED;
        if (call.failed()) {
            result = call.threw() ? Result.THREW : Result.NONSENSE;
        }
        return new Seen(call.field(), call.rotation().start(), call.turn(), result, call.piece());
    }

    Transition row() {
        return new Transition(start.type(), start.orientation(), turn);
    }

    boolean isAnswer() {
        return result == Result.TURNED || result == Result.BLOCKED;
    }

    /** Tells whether the piece is on other cells than before. */
    boolean moved() {
        return !endsOn(start);
    }

    /** Tells whether it moved into the shape that was asked for. An end in another says nothing of the collision test. */
    boolean wasTested() {
        return moved() && endsOn(facingAsAsked());
    }

    /** Tells whether the end has the same cells as a piece of its type. */
    boolean endsOn(Piece piece) {
        return end.minX() == piece.minX() && end.minY() == piece.minY() && Match.CELLS.same(end, piece);
    }

    /** Returns how the centre moved, if the end is taken to face as the turn should leave it. */
    Offset move() {
        return RecoveredKicks.between(start, facingAsAsked());
    }

    private Piece facingAsAsked() {
        return Piece.ofBounds(start.type(), start.orientation().turn(turn), end.minX(), end.minY());
    }

    /** Returns the lowest row in which the end overlaps a filled cell, or {@link Collision#NO_LIMIT}. */
    int lowestOverlap() {
        return end.equals(start) ? Collision.NO_LIMIT : Collision.lowestOverlap(field, end);
    }
}
