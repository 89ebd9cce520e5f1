package io.github.minokick.systems;

import static io.github.minokick.Orientation.EAST;
import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.Orientation.SOUTH;
import static io.github.minokick.Orientation.WEST;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.model.Spawns;
import io.github.minokick.internal.model.Turns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The canonical SRS table. x grows rightward and y upward; tests are tried in order. Other tables are written as text
 * for the builder. This one is numbers, so that a game that uses only SRS carries and runs no parser.
 */
final class Srs {
    private static final int TEST_THAT_UPGRADES_A_T_SPIN = 4;

    static final KickTable TABLE = new Srs().table();

    private final Map<Transition, KickList> lists = new HashMap<>();

    private KickTable table() {
        kicks("JLSTZ", NORTH, EAST, new int[][] {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}});
        kicks("JLSTZ", EAST, NORTH, new int[][] {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}});
        kicks("JLSTZ", EAST, SOUTH, new int[][] {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}});
        kicks("JLSTZ", SOUTH, EAST, new int[][] {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}});
        kicks("JLSTZ", SOUTH, WEST, new int[][] {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}});
        kicks("JLSTZ", WEST, SOUTH, new int[][] {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}});
        kicks("JLSTZ", WEST, NORTH, new int[][] {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}});
        kicks("JLSTZ", NORTH, WEST, new int[][] {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}});

        kicks("I", NORTH, EAST, new int[][] {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}});
        kicks("I", EAST, NORTH, new int[][] {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}});
        kicks("I", EAST, SOUTH, new int[][] {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}});
        kicks("I", SOUTH, EAST, new int[][] {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}});
        kicks("I", SOUTH, WEST, new int[][] {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}});
        kicks("I", WEST, SOUTH, new int[][] {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}});
        kicks("I", WEST, NORTH, new int[][] {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}});
        kicks("I", NORTH, WEST, new int[][] {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}});

        for (Orientation from : Orientation.values()) {
            kicks("O", from, from.turn(Turn.CLOCKWISE), new int[][] {{0, 0}});
            kicks("O", from, from.turn(Turn.COUNTERCLOCKWISE), new int[][] {{0, 0}});
        }
        return new KickTable("srs", Turns.QUARTER, lists, Spawns.guideline());
    }

    private void kicks(String types, Orientation from, Orientation to, int[][] pairs) {
        List<Offset> kicks = new ArrayList<>();
        for (int[] pair : pairs) {
            kicks.add(new Offset(pair[0], pair[1]));
        }
        Turn turn = from.turn(Turn.CLOCKWISE) == to ? Turn.CLOCKWISE : Turn.COUNTERCLOCKWISE;
        for (Tetromino type : Tetromino.values()) {
            if (types.contains(type.name())) {
                Transition transition = new Transition(type, from, turn);
                KickList list = KickList.of(transition.shiftInBox(), kicks);
                lists.put(transition, type == Tetromino.T ? list.withUpgrade(TEST_THAT_UPGRADES_A_T_SPIN) : list);
            }
        }
    }
}
