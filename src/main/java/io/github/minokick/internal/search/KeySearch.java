package io.github.minokick.internal.search;

import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Turn;
import io.github.minokick.internal.kernel.SpinJudge;
import io.github.minokick.internal.model.TurnMoves;
import io.github.minokick.internal.search.SystemStates.State;
import io.github.minokick.moves.DropRule;
import io.github.minokick.moves.Key;
import io.github.minokick.spin.Spin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A breadth-first search over keys, on a {@link FitMap}. Ways to rest come to its {@link Goal} shortest first, and
 * equally short ones in the order of {@link Key}. An instance searches once.
 *
 * <p>A node's last keys are tried when it joins the queue, not when it leaves. The order is the same, and a search for
 * one target never expands its widest layer.
 */
final class KeySearch {
    /** Stands for the last key of a way that ends at its node. */
    static final int NO_KEY = 15;

    private static final Key[] KEYS = Key.values();
    private static final State[] NO_STATES = {};
    private static final int KEY_BITS = 4;
    private static final int LEFT = Key.LEFT.ordinal();
    private static final int RIGHT = Key.RIGHT.ordinal();
    private static final int LEFT_TO_WALL = Key.LEFT_TO_WALL.ordinal();
    private static final int RIGHT_TO_WALL = Key.RIGHT_TO_WALL.ordinal();
    private static final int DROP = Key.DROP.ordinal();
    private static final int DOWN = Key.DOWN.ordinal();
    private static final int FIRST_CAPACITY = 96;

    /** What a search is for. */
    interface Goal {
        /** Returns the keys that might take the piece from a position to a wanted one. */
        int lastKeys(int position);

        /** Takes a way to rest, for {@link #keys}, and returns whether the search is over. */
        boolean offer(int way, int position, Spin spin);

        /** Forgets the ways that it was offered, before another search. */
        void reset();
    }

    private final Playfield field;
    private final FitMap fits;

    /** The tests of a system that takes the first that fits, and so need not be asked. */
    private final @Nullable TurnMoves table;

    private final @Nullable SpinJudge spins;
    private final KeyMoves moves;
    private final int keys;

    /** Under {@link DropRule#HARD} a drop locks the piece, so it can only be the last key. */
    private final int earlierKeys;

    private final Ending ending;
    private final SystemStates states;
    private final Goal goal;

    private int[] positions = new int[FIRST_CAPACITY];

    /** The way to each node: the number of the node before it, and below that the key's. */
    private int[] ways = new int[FIRST_CAPACITY];

    /** Null stands for the initial state. It stays empty until there is another, so for most systems always. */
    private @Nullable State[] nodeStates = NO_STATES;

    private int size;

    KeySearch(
            Controls controls,
            Playfield field,
            FitMap fits,
            @Nullable TurnMoves table,
            int keys,
            Ending ending,
            SystemStates states,
            Goal goal) {
        this.field = field;
        this.fits = fits;
        this.table = table;
        this.spins = controls.spinsOf(fits.type);
        this.moves = new KeyMoves(fits, controls.dropRule());
        this.keys = keys;
        this.earlierKeys = controls.dropRule() == DropRule.HARD ? keys & ~(1 << DROP) : keys;
        this.ending = ending;
        this.states = states;
        this.goal = goal;
    }

    void run(int start) {
        int position = moves.afterGravity(start);
        if (fits.isResting(position) && goal.offer(NO_KEY, position, Spin.NONE)) {
            return;
        }
        enqueue(NO_KEY, states.initial, position);
        int finished = 0;
        for (int node = 0; node < size && !states.needsEveryVisit(); node++) {
            for (; finished < size; finished++) {
                int lastKeys = goal.lastKeys(positions[finished]);
                if (lastKeys != 0 && finish(finished, lastKeys & (~Controls.TURNS | stateOf(finished).turnKeys))) {
                    return;
                }
            }
            expand(node);
        }
    }

    /** The keys are spelt out, in their order, since a loop over them would branch on each. */
    private void expand(int node) {
        if (size + KEYS.length > positions.length) {
            positions = Arrays.copyOf(positions, 4 * size);
            ways = Arrays.copyOf(ways, 4 * size);
        }
        int position = positions[node];
        State state = stateOf(node);
        int way = node << KEY_BITS;
        if (has(LEFT)) {
            moveTo(way | LEFT, state, position, moves.shift(position, -1));
        }
        if (has(RIGHT)) {
            moveTo(way | RIGHT, state, position, moves.shift(position, 1));
        }
        if (has(LEFT_TO_WALL)) {
            moveTo(way | LEFT_TO_WALL, state, position, moves.shiftToWall(position, -1));
        }
        if (has(RIGHT_TO_WALL)) {
            moveTo(way | RIGHT_TO_WALL, state, position, moves.shiftToWall(position, 1));
        }
        for (int turns = earlierKeys & state.turnKeys; turns != 0; turns &= turns - 1) {
            turn(way | Integer.numberOfTrailingZeros(turns), state, position);
        }
        if (has(DROP) && mayDrop(node)) {
            moveTo(way | DROP, state, position, fits.landing(position));
        }
        if (has(DOWN)) {
            moveTo(way | DOWN, state, position, fits.lowered(position));
        }
    }

    private boolean has(int key) {
        return (earlierKeys >>> key & 1) != 0;
    }

    /** After a step down, the same drop was tried a key earlier. One from every row would take the height squared. */
    private boolean mayDrop(int node) {
        return (ways[node] & NO_KEY) != DOWN;
    }

    private void moveTo(int way, State state, int position, int end) {
        boolean forgets = state.mayRememberAPlace() && fits.lanes.y(end) < fits.lanes.y(position);
        enqueue(way, forgets ? states.afterFall(state) : state, end);
    }

    private void turn(int way, State state, int position) {
        Turn turn = Controls.turnOf(KEYS[way & NO_KEY]);
        if (table != null) {
            enqueue(way, state, moves.firstThatFits(position, table.from(fits.lanes.orientation(position), turn)));
            return;
        }
        Rotation rotation = state.system.rotate(field, fits.piece(position), turn);
        int end = Controls.endOf(state.system, fits, position, turn, rotation);
        moveTo(way, states.after(state, rotation, end), end, moves.afterGravity(end));
    }

    private State stateOf(int node) {
        State state = node < nodeStates.length ? nodeStates[node] : null;
        return state == null ? states.initial : state;
    }

    /** The node is written even if it is not new, and then overwritten, since that cannot be predicted. */
    private void enqueue(int way, State state, int position) {
        positions[size] = position;
        ways[size] = way;
        if (state != states.initial || nodeStates.length != 0) {
            nodeStates = size < nodeStates.length ? nodeStates : Arrays.copyOf(nodeStates, positions.length);
            nodeStates[size] = state;
        }
        size += states.visit(state, position);
    }

    /** Offers the ways to rest that end one key after a node, and returns whether that ends the search. */
    private boolean finish(int node, int lastKeys) {
        int position = positions[node];
        int left = keys & lastKeys;
        boolean mayDrop = mayDrop(node);
        if (ending == Ending.HARD_DROP) {
            if (mayDrop
                    && (lastKeys & 1 << DROP) != 0
                    && goal.offer(node << KEY_BITS | NO_KEY, fits.landing(position), Spin.NONE)) {
                return true;
            }
            left &= spins == null ? 0 : Controls.TURNS;
        }
        for (left &= mayDrop ? -1 : ~(1 << DROP); left != 0; left &= left - 1) {
            int key = Integer.numberOfTrailingZeros(left);
            if ((Controls.TURNS >>> key & 1) != 0 ? finishByTurn(node, key) : finishByMove(node, key)) {
                return true;
            }
        }
        return false;
    }

    private boolean finishByMove(int node, int key) {
        int end = moves.move(positions[node], KEYS[key]);
        return fits.isResting(end) && goal.offer(node << KEY_BITS | key, end, Spin.NONE);
    }

    private boolean finishByTurn(int node, int key) {
        int position = positions[node];
        State state = stateOf(node);
        Turn turn = Controls.turnOf(KEYS[key]);
        if (table != null && spins == null) {
            int end = moves.firstThatFits(position, table.from(fits.lanes.orientation(position), turn));
            return fits.isResting(end) && goal.offer(node << KEY_BITS | key, end, Spin.NONE);
        }
        Rotation rotation = state.system.rotate(field, fits.piece(position), turn);
        int turned = Controls.endOf(state.system, fits, position, turn, rotation);
        int end = moves.afterGravity(turned);
        if (!fits.isResting(end)) {
            return false;
        }
        Spin spin = spins != null && rotation.turned() && end == turned ? spins.judge(field, rotation) : Spin.NONE;
        // Before a free drop, a way without a spin is offered in its turn, when its own node joins the queue.
        return (ending == Ending.AT_REST || spin != Spin.NONE) && goal.offer(node << KEY_BITS | key, end, spin);
    }

    /** Returns the keys of a way that was offered to the goal. */
    List<Key> keys(int way) {
        List<Key> pressed = new ArrayList<>();
        for (int step = way; step != NO_KEY; step = ways[step >>> KEY_BITS]) {
            if ((step & NO_KEY) != NO_KEY) {
                pressed.add(KEYS[step & NO_KEY]);
            }
        }
        Collections.reverse(pressed);
        return List.copyOf(pressed);
    }
}
