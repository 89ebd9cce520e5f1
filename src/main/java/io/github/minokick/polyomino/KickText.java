package io.github.minokick.polyomino;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.KickTableBuilder;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Reads one shape's lists by writing them into a scratch {@link KickTable}, so that tetrominoes and other shapes have
 * one notation and one set of limits. A table has no empty lists, so its spin marks record which ones were given.
 */
final class KickText {
    private static final Tetromino STAND_IN = Tetromino.T;
    private static final String LETTER = STAND_IN.name();

    private final KickTableBuilder scratch;

    KickText(YAxis yAxis) {
        scratch = KickTable.builder("scratch", yAxis).kicks("IJLSTZ", "cw ccw 180", "(0,0)");
    }

    KickText kicks(String transitions, String offsets) {
        scratch.kicks(LETTER, transitions, offsets).upgradeSpin(LETTER, transitions, 0);
        return this;
    }

    KickText kicks(String transitions, int[][] offsets) {
        scratch.kicks(LETTER, transitions, offsets).upgradeSpin(LETTER, transitions, 0);
        return this;
    }

    /** Returns each transition's list, y upward; it is empty if none was given. */
    BiFunction<Orientation, Turn, List<Offset>> lists() {
        KickTable table = scratch.build();
        return (from, turn) -> {
            Transition transition = new Transition(STAND_IN, from, turn);
            return table.upgradesSpin(transition, 0) ? table.kicks(transition) : List.of();
        };
    }

    /** Takes the stand-in's letter out of the builder's error message. */
    static String reword(String message) {
        return (" " + message).replace(" " + LETTER + ".", " ").substring(1);
    }
}
