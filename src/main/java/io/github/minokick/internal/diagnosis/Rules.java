package io.github.minokick.internal.diagnosis;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.FieldView;
import io.github.minokick.internal.proof.Call;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a model's turns share: the collision test, and any nudge. */
record Rules(Collision collision, Nudge nudge) {
    static final Rules RIGHT = new Rules(Collision.RIGHT, Nudge.NONE);

    /** How a model makes one transition. */
    interface Routine {
        /** Returns where the piece ends, which is its start if it is blocked, or null if the code throws. */
        @Nullable
        Piece end(Playfield field, Piece start, Turn turn, Rules rules, Collision.Order order);
    }

    /** The routine of a system that has no fixed list for a transition. */
    record Asking(RotationSystem system) implements Routine {
        @Override
        public @Nullable Piece end(Playfield field, Piece start, Turn turn, Rules rules, Collision.Order order) {
            Playfield tested = rules.collision.equals(Collision.RIGHT) ? field : new Tested(field, rules.collision);
            Call call = Call.of(system, tested, start, turn);
            return call.failed() ? null : call.piece();
        }
    }

    private record Tested(Playfield field, Collision collision) implements FieldView {
        @Override
        public boolean fits(Piece piece) {
            return collision.test(field, piece, Collision.Order.OUTSIDE_LAST) == Collision.Verdict.FITS;
        }
    }

    Rules with(Collision other) {
        return new Rules(other, nudge);
    }

    @Nullable
    Piece end(Routine routine, Seen seen) {
        Collision.Order order = seen.isAnswer() ? Collision.Order.OUTSIDE_LAST : Collision.Order.OUTSIDE_FIRST;
        return routine.end(seen.field(), seen.start(), seen.turn(), this, order);
    }

    /** Tells whether a routine leaves the piece on the cells that were seen, or may throw where the code did. */
    boolean gives(Routine routine, Seen seen) {
        Piece end = end(routine, seen);
        return end == null
                ? seen.result() == Seen.Result.THREW && routine instanceof Kicks
                : seen.isAnswer() && seen.endsOn(end);
    }

    boolean gives(Routine routine, List<Seen> answers) {
        for (Seen seen : answers) {
            if (!gives(routine, seen)) {
                return false;
            }
        }
        return true;
    }
}
