package io.github.minokick.internal.proof;

import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The states that {@code after} leads one type of piece to, handed out by the number of turns that reach them.
 *
 * <p>A piece may move between turns, so a state has to be searched from every start. That is too much for a system that
 * remembers where its last turn ended, since it has a state for each position. Such a state is searched only at that
 * position. Elsewhere it answers like all the others that {@code afterMove} makes equal to it, and two of those, which
 * remember different positions, are searched from every start on behalf of the rest.
 *
 * <p>What {@code afterMove} returns only groups states and is never asked to turn. So a wrong one cannot lead to a
 * counterexample that {@code rotate} and {@code after} would not give.
 */
final class States {
    /** Enough for an allowance of thirty kicks in each of four orientations. */
    private static final int MAX_GROUPS = 128;

    private static final int MAX_STATES = 100_000;
    private static final int MAX_TURNS = 256;

    /** Each state keeps the board that leads to it, so fewer are kept of a large field. */
    private static final int MAX_CELLS_KEPT = 200_000_000;

    /**
     * A claim to check, and the pieces to check it for.
     *
     * @param only the one start to check; null for all that face the given way
     */
    record Task(Claim claim, Orientation facing, @Nullable Piece only) {}

    /** A task and the turns that lead to its state. */
    record Reached(Task task, Step by) {}

    private final Claim fresh;
    private final int maxStates;
    private final Set<Task> seen = new HashSet<>();

    /** For each group of states, the positions remembered by those that stand for it. */
    private final Map<Task, Set<Piece>> groups = new HashMap<>();

    /** For each state that claims to remember a position, where the first turn into it ended. */
    private final Map<Claim, Piece> ends = new HashMap<>();

    private List<Reached> waiting = new ArrayList<>();
    private int rounds;
    private boolean dropped;
    private boolean anyRemembers;
    private boolean changedWithoutTurning;

    States(Claim fresh, TestField field) {
        this.fresh = fresh;
        this.maxStates = Math.min(MAX_STATES, MAX_CELLS_KEPT / field.cells());
    }

    /** Notes where a turn led. The step is only worked out for a state that is new. */
    void add(Claim from, Piece start, Claim.Held held, Supplier<Step> step) {
        Claim next = held.next();
        Piece end = held.end();
        if (next.equals(fresh) || next.isSettled() || (next.equals(from) && end.equals(start))) {
            return;
        }
        changedWithoutTurning |= !held.placed() && !next.equals(from);
        Claim moved = next.afterMove();
        boolean remembers = !moved.equals(next) && (!held.placed() || isOnlyEnd(next, end));
        Task group = new Task(remembers ? moved : next, end.orientation(), null);
        boolean hasRoom = groups.size() < MAX_GROUPS || groups.containsKey(group);
        if (hasRoom) {
            Set<Piece> remembered = groups.computeIfAbsent(group, key -> new HashSet<>());
            if (!remembers || (remembered.size() < 2 && remembered.add(end))) {
                enqueue(new Task(next, end.orientation(), null), step);
            }
        }
        // A state that there is no room for matters most where its last turn ended.
        if (remembers || !hasRoom) {
            enqueue(new Task(next, end.orientation(), end), step);
        }
        anyRemembers |= remembers;
        dropped |= !hasRoom;
    }

    /** A state that turns to two places lead to remembers neither, whatever its {@code afterMove} forgets. */
    private boolean isOnlyEnd(Claim state, Piece end) {
        if (ends.size() < maxStates) {
            ends.putIfAbsent(state, end);
        }
        return end.equals(ends.getOrDefault(state, end));
    }

    private void enqueue(Task task, Supplier<Step> step) {
        if (seen.size() >= maxStates || rounds >= MAX_TURNS) {
            dropped |= !seen.contains(task);
        } else if (seen.add(task)) {
            waiting.add(new Reached(task, step.get()));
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

    /**
     * Tells whether every state was handed out. One that changes on a blocked turn may still remember an earlier
     * position, at which it was never searched.
     */
    boolean areAll() {
        return !dropped && !(anyRemembers && changedWithoutTurning);
    }
}
