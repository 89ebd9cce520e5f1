package io.github.minokick.compare;

import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The states that {@code after} leads one type of piece to, handed out by the number of turns that reach them. */
final class States {
    /** Enough for an allowance of thirty kicks in each of four orientations. */
    private static final int MAX_ROAMING = 128;

    private static final int MAX_STATES = 100_000;
    private static final int MAX_TURNS = 256;

    /**
     * A claim to check, and the pieces to check it for.
     *
     * @param only the one position in which the state needs checking; null for all that face the given way
     */
    record State(Claim claim, Orientation facing, @Nullable Piece only) {}

    /** A state and the turns that lead to it. */
    record Reached(State state, Step by) {}

    private final Claim fresh;
    private final Set<State> seen = new HashSet<>();
    private List<Reached> waiting = new ArrayList<>();
    private int rounds;
    private int roaming;
    private boolean dropped;
    private boolean anyPinned;
    private boolean changedUnplaced;

    States(Claim fresh) {
        this.fresh = fresh;
    }

    /** Notes where a turn led. The step is only worked out for a state that is new. */
    void add(Claim from, Claim.Held held, Supplier<Step> step) {
        Claim next = held.next();
        if (next.equals(fresh) || next.isSettled()) {
            return;
        }
        changedUnplaced |= !held.placed() && !next.equals(from);
        Orientation facing = held.end().orientation();
        Claim elsewhere = next.elsewhere();
        boolean pin = !elsewhere.equals(next);
        State anywhere = new State(elsewhere, facing, null);
        if (!elsewhere.equals(fresh) && !seen.contains(anywhere)) {
            if (roaming < MAX_ROAMING) {
                roaming++;
                enqueue(anywhere, step);
            } else {
                // Too many to try everywhere. A memory of the last turn matters most where that turn ended.
                dropped = true;
                pin = true;
            }
        }
        if (pin) {
            anyPinned = true;
            enqueue(new State(next, facing, held.end()), step);
        }
    }

    private void enqueue(State state, Supplier<Step> step) {
        if (seen.size() >= MAX_STATES || rounds >= MAX_TURNS) {
            dropped |= !seen.contains(state);
        } else if (seen.add(state)) {
            waiting.add(new Reached(state, step.get()));
        }
    }

    /** Returns the states found since the last call, those on the emptiest boards first. */
    List<Reached> nextRound() {
        List<Reached> round = waiting;
        waiting = new ArrayList<>();
        rounds++;
        round.sort(Comparator.comparingInt(reached -> reached.by().filledCells()));
        return round;
    }

    /** A state that changes while it remembers another position is one that the pinned states leave out. */
    boolean areAll() {
        return !dropped && !(anyPinned && changedUnplaced);
    }
}
