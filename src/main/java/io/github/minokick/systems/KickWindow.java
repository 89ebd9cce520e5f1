package io.github.minokick.systems;

import static io.github.minokick.internal.model.Limits.STANDARD_WIDTH;

import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.RotationBits;
import io.github.minokick.internal.model.Shapes;
import org.jspecify.annotations.Nullable;

/**
 * Up to five tests of one transition, resolved together on a board of the standard width. Their cells lie within 64
 * consecutive bits, so one read serves them all and no branch depends on which of them wins. Each SRS list is one
 * window; a longer or more scattered list is a chain of them.
 */
final class KickWindow {
    private static final int TESTS = 5;

    /** Each test's number of solid cells, 0 to 4, is an octal digit. One more digit, always 0, wins if no test does. */
    private static final int DIGIT = 3;

    private static final int ONES = 0111111;
    private static final int FOURS = 4 * ONES;

    /** The window's first bit, relative to the bit of the piece's centre. */
    private final int origin;

    private final long cells0;
    private final long cells1;
    private final long cells2;
    private final long cells3;
    private final long cells4;

    /** For each x of the centre, a 1 in the digit of each test that crosses a wall or does not exist. */
    private final int[] barred = new int[STANDARD_WIDTH];

    /** By the top bit of the winner's digit. */
    private final long[] outcomes = new long[DIGIT * (TESTS + 1)];

    private final @Nullable KickWindow next;

    /** Covers the tests from {@code first} on. Each is given as the outcome it has if it wins. */
    KickWindow(int shape, long[] tests, int first) {
        long mask = Shapes.mask(shape, STANDARD_WIDTH);
        int span = Long.SIZE - Long.numberOfLeadingZeros(mask);
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        int count = 0;
        for (; count < TESTS && first + count < tests.length; count++) {
            int bit = firstBit(shape, tests[first + count]);
            if (Math.max(highest, bit) + span - Math.min(lowest, bit) > Long.SIZE) {
                break;
            }
            lowest = Math.min(lowest, bit);
            highest = Math.max(highest, bit);
        }
        long[] cells = new long[TESTS];
        for (int test = 0; test < count; test++) {
            outcomes[DIGIT * test + DIGIT - 1] = tests[first + test];
            cells[test] = mask << (firstBit(shape, tests[first + test]) - lowest);
        }
        origin = lowest;
        cells0 = cells[0];
        cells1 = cells[1];
        cells2 = cells[2];
        cells3 = cells[3];
        cells4 = cells[4];
        for (int x = 0; x < STANDARD_WIDTH; x++) {
            for (int test = 0; test < TESTS; test++) {
                barred[x] |= test < count && isBetweenWalls(shape, tests[first + test], x) ? 0 : 1 << (DIGIT * test);
            }
        }
        next = first + count < tests.length ? new KickWindow(shape, tests, first + count) : null;
    }

    /** Returns the bit of the test's lower left bound, relative to the bit of the piece's centre. */
    static int firstBit(int shape, long test) {
        return (RotationBits.dy(test) + Shapes.minY(shape)) * STANDARD_WIDTH
                + RotationBits.dx(test)
                + Shapes.minX(shape);
    }

    private static boolean isBetweenWalls(int shape, long test, int x) {
        int minX = x + RotationBits.dx(test) + Shapes.minX(shape);
        return minX >= 0 && minX + Shapes.width(shape) <= STANDARD_WIDTH;
    }

    /** The centre must be between the walls, and every test under the ceiling and within the floor's padding. */
    long resolve(PackedBoard board, int x, int y) {
        long solid = board.bitsFrom(y * STANDARD_WIDTH + x + origin);
        // Grouped in pairs, so that no digit waits for all the others.
        int counts = (barred[x] | digit(0, solid & cells0))
                | (digit(1, solid & cells1) | digit(2, solid & cells2))
                | (digit(3, solid & cells3) | digit(4, solid & cells4));
        // Taking 1 from every digit sets the top bit of the lowest that is 0, and of none below it that lacked it.
        int winner = Integer.numberOfTrailingZeros((counts - ONES) & (~counts & FOURS));
        return next != null && winner > DIGIT * TESTS ? next.resolve(board, x, y) : outcomes[winner];
    }

    private static int digit(int test, long solidCells) {
        return Long.bitCount(solidCells) << (DIGIT * test);
    }
}
