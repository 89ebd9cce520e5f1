package audit;

import java.util.function.BiPredicate;

/** The game's rotation routine, at each stage of its audit. */
enum Rotator {
    /** Two faults on purpose: the table's y points up but rows count down, and the I has no table of its own. */
    FAULTY,
    /** The axis is put right. */
    HALF_MENDED,
    /** The I has its table too. */
    MENDED;

    // The clockwise turns from each state, x right and y up. The turn back tries the same kicks negated.
    private static final int[][][] KICKS = {
        {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
        {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
        {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
        {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
    };
    private static final int[][][] I_KICKS = {
        {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
        {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
        {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
        {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
    };

    /** Turns clockwise for a direction of 1 and counter-clockwise for -1. A blocked block stays as it is. */
    Block rotate(Block block, int direction, BiPredicate<Integer, Integer> solid) {
        int state = (block.state() + direction) & 3;
        int[][][] table = block.letter() == 'I' && this == MENDED ? I_KICKS : KICKS;
        int rowsPerY = this == FAULTY ? 1 : -1;
        for (int[] kick : table[direction == 1 ? block.state() : state]) {
            int column = block.column() + direction * kick[0];
            int row = block.row() + direction * kick[1] * rowsPerY;
            Block candidate = new Block(block.letter(), state, column, row);
            if (candidate.squares().stream().noneMatch(square -> solid.test(square.column(), square.row()))) {
                return candidate;
            }
        }
        return block;
    }
}
