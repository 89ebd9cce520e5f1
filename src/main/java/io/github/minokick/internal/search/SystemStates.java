package io.github.minokick.internal.search;

import io.github.minokick.BadInputException;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.internal.text.Text;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The states that a system takes during one {@link KeySearch}, and the positions visited in each.
 *
 * <p>A state that remembers where its turn left the piece, its home, answers everywhere else as its
 * {@link RotationSystem#afterMove} does. Shifts would carry every such state along its whole row, which takes time in
 * the square of the width. But between them, two of these states with different homes can do all that a third can. So
 * away from home, only the first two are kept, and none once the piece has been there with nothing to remember.
 */
final class SystemStates {
    /** This many hashed visits fit in a heap of 256 MB, even if each has a state of its own. */
    private static final int LIMIT = 500_000;

    /** This many states get a set of positions each. The visits of the others are hashed, and count to the limit. */
    private static final int STATES_WITH_SETS = 16;

    /** With more states than this at one position the system is to blame for passing the limit, not the field. */
    private static final int MANY_AT_A_POSITION = 32;

    private static final int NO_HOME = -1;
    private static final int TWO_HOMES = -2;

    /** A position takes this many bits of a visit's key, and the state's id the rest. */
    private static final int POSITION_BITS = 22;

    /** One state of the system. */
    static final class State {
        final RotationSystem system;
        final int turnKeys;
        private final long id;
        private @Nullable State moved;
        private long @Nullable [] visited;
        private int home = NO_HOME;

        private State(RotationSystem system, int turnKeys, int id) {
            this.system = system;
            this.turnKeys = turnKeys;
            this.id = id;
        }

        boolean mayRememberAPlace() {
            return moved != this;
        }
    }

    final State initial;
    private final Controls controls;
    private final FitMap fits;
    private final int start;
    private final boolean keepsTwoHomes;
    private final Map<RotationSystem, State> states = new HashMap<>();

    /** Each value is the home of the first visitor. A key is negative where it stands for all that shifted there. */
    private final Map<Long, Integer> visits = new HashMap<>();

    private int sets;
    private boolean hasIrregularHome;

    SystemStates(Controls controls, FitMap fits, int start, boolean keepsTwoHomes) {
        this.controls = controls;
        this.fits = fits;
        this.start = start;
        this.keepsTwoHomes = keepsTwoHomes;
        initial = create(controls.system(), 0);
    }

    /** Returns the state after a turn that left the piece at a position. */
    State after(State state, Rotation rotation, int position) {
        RotationSystem system = state.system.after(rotation);
        State next = system == state.system ? state : of(system);
        if (next.moved != next && (rotation.turned() || next != state)) {
            hasIrregularHome |= !rotation.turned() || (next.home != NO_HOME && next.home != position);
            next.home = position;
        }
        return next;
    }

    /**
     * Returns the state once the piece is out of reach of its home. That is only so after a fall: a piece can shift
     * back, and the game's system will not have forgotten.
     */
    State afterFall(State state) {
        if (state.moved == null) {
            state.moved = of(state.system.afterMove());
        }
        return state.moved;
    }

    /** Tells whether keeping two homes may have lost a way: a blocked turn changed a memory, or one had two homes. */
    boolean needsEveryVisit() {
        return keepsTwoHomes && hasIrregularHome;
    }

    private State of(RotationSystem system) {
        State state = system.equals(initial.system) ? initial : states.get(system);
        if (state == null) {
            state = create(system, states.size() + 1);
            states.put(system, state);
        }
        return state;
    }

    private State create(RotationSystem system, int id) {
        State state = new State(system, controls.turnKeys(system), id);
        if (system.equals(system.afterMove())) {
            state.moved = state;
            state.visited = sets++ < STATES_WITH_SETS ? new long[fits.words()] : null;
        }
        return state;
    }

    /** Notes a visit, and returns 1 if it is new and so has to be followed, or else 0. */
    int visit(State state, int position) {
        long[] visited = state.visited;
        if (visited == null) {
            return visitHashed(state, position) ? 1 : 0;
        }
        long before = visited[position >>> 6];
        visited[position >>> 6] = before | 1L << position;
        return (int) (~before >>> position) & 1;
    }

    private boolean visitHashed(State state, int position) {
        if (visits.size() > LIMIT) {
            throw tooManyStates();
        }
        if (!keepsTwoHomes || state.home == NO_HOME || state.home == position) {
            return visits.putIfAbsent(state.id << POSITION_BITS | position, state.home) == null;
        }
        State moved = afterFall(state);
        if (moved.visited != null && (moved.visited[position >>> 6] & 1L << position) != 0) {
            return false;
        }
        long key = Long.MIN_VALUE | moved.id << POSITION_BITS | position;
        Integer firstHome = visits.putIfAbsent(key, state.home);
        if (firstHome == null) {
            return true;
        }
        boolean isSecond = firstHome != TWO_HOMES && firstHome != state.home;
        if (isSecond) {
            visits.put(key, TWO_HOMES);
        }
        return isSecond;
    }

    private BadInputException tooManyStates() {
        int[] counts = new int[fits.words() * Long.SIZE];
        int crowded = start;
        for (long key : visits.keySet()) {
            int position = (int) key & ((1 << POSITION_BITS) - 1);
            counts[position]++;
            crowded = counts[position] > counts[crowded] ? position : crowded;
        }
        String cause = counts[crowded] > MANY_AT_A_POSITION
                ? counts[crowded] + " of them with the piece at " + fits.piece(crowded)
                        + "; lower any limit that it counts to. A system of your own must return equal objects for"
                        + " equal states, and forget places in afterMove()"
                : "because the " + fits.width + "x" + fits.height
                        + " field has so many positions; use a smaller field, or a" + " system that remembers less";
        return new BadInputException("system " + Text.quote(initial.system.name()) + " reached over " + LIMIT
                + " states from " + fits.piece(start) + ", " + cause);
    }
}
