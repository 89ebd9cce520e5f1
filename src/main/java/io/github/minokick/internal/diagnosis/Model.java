package io.github.minokick.internal.diagnosis;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.systems.Transition;
import org.jspecify.annotations.Nullable;

/**
 * A base with faults at each stage of a turn. It speaks of transitions as its reading leaves them.
 * Its account has
 * those that it explains. The others keep their own lists, which are checked like the rest so that a report can show them.
 */
final class Model implements RotationSystem {
    final Base base;
    final Reading reading;
    final Rules rules;
    final Account account;
    final OwnLists own;

    Model(Base base, Reading reading, Rules rules, Account account, OwnLists own) {
        this.base = base;
        this.reading = reading;
        this.rules = rules;
        this.account = account;
        this.own = own;
    }

    boolean explains(Transition asked) {
        return account.routines().containsKey(reading.apply(asked));
    }

    /** Returns how it answers a request, if it has a way. */
    Rules.@Nullable Routine routine(Transition asked) {
        Transition row = reading.apply(asked);
        Rules.Routine routine = account.routines().get(row);
        KickList list = own.fitting(row);
        return routine != null || list == null ? routine : Kicks.of(list);
    }

    Model with(Rules other) {
        return new Model(base, reading, other, account, own);
    }

    boolean gives(Seen seen) {
        Rules.Routine routine = routine(seen.row());
        return routine != null && rules.gives(routine, reading.apply(seen));
    }

    /** Tells whether an answer that it gives has its cells under another name: another orientation, or "blocked". */
    boolean namesOtherwise(Seen seen) {
        Seen read = reading.apply(seen);
        Piece end = rules.end(requireNonNull(routine(seen.row())), read);
        return end != null
                && (!end.equals(read.end()) || end.equals(read.start()) != (read.result() == Seen.Result.BLOCKED));
    }

    /** Turns a piece that has been read already. The prover builds its boards from the positions that this tests. */
    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        Rules.Routine routine = routine(new Transition(piece.type(), piece.orientation(), turn));
        Piece end = routine == null ? null : routine.end(field, piece, turn, rules, Collision.Order.OUTSIDE_LAST);
        return end == null || end.equals(piece) ? Rotation.blocked(piece) : Rotation.of(piece, end);
    }
}
