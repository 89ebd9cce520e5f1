package io.github.minokick.systems;

import static io.github.minokick.internal.Limits.STANDARD_WIDTH;

import io.github.minokick.internal.Outcomes;
import io.github.minokick.internal.PackedBoard;
import io.github.minokick.internal.Shapes;
import org.jspecify.annotations.Nullable;

/**
 * Up to five tests of one transition, resolved together on a board of the standard width. Their cells lie within 64
 * consecutive bits, so one read serves them all and no branch depends on which of them wins. Each SRS list is one
 * window; a longer or more scattered list is a chain of them.
 */
final class KickWindow {
    private static final int TESTS = 5;

    private static final int FITS = Long.SIZE;

    /** The flag after those of the tests, which wins if none of them does. */
    private static final int NONE = 1 << TESTS;

    /** The window's first bit, relative to the bit of the piece's centre. */
    private final int origin;

    private final long cells0;
    private final long cells1;
    private final long cells2;
    private final long cells3;
    private final long cells4;

    /** For each x of the centre, the flags of the tests that stay between the walls. */
    private final long betweenWalls;

    private final long[] outcomes = new long[TESTS + 1];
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
            outcomes[test] = tests[first + test];
            cells[test] = mask << (firstBit(shape, outcomes[test]) - lowest);
        }
        origin = lowest;
        cells0 = cells[0];
        cells1 = cells[1];
        cells2 = cells[2];
        cells3 = cells[3];
        cells4 = cells[4];
        betweenWalls = betweenWalls(shape, outcomes, count);
        next = first + count < tests.length ? new KickWindow(shape, tests, first + count) : null;
    }

    /** Returns the bit of the test's lower left bound, relative to the bit of the piece's centre. */
    static int firstBit(int shape, long test) {
        return (Outcomes.dy(test) + Shapes.minY(shape)) * STANDARD_WIDTH + Outcomes.dx(test) + Shapes.minX(shape);
    }

    private static long betweenWalls(int shape, long[] tests, int count) {
        long flags = 0;
        for (int x = 0; x < STANDARD_WIDTH; x++) {
            for (int test = 0; test < count; test++) {
                int minX = x + Outcomes.dx(tests[test]) + Shapes.minX(shape);
                if (minX >= 0 && minX + Shapes.width(shape) <= STANDARD_WIDTH) {
                    flags |= 1L << (x * TESTS + test);
                }
            }
        }
        return flags;
    }

    /** The centre must be between the walls, and every test under the ceiling and within the floor's padding. */
    long resolve(PackedBoard board, int x, int y) {
        long solid = board.bitsFrom(y * STANDARD_WIDTH + x + origin);
        // Only zero has 64 leading zeros, so bit 6 of each count says that its test fits.
        int fitting = (Long.numberOfLeadingZeros(solid & cells0) & FITS)
                + 2 * (Long.numberOfLeadingZeros(solid & cells1) & FITS)
                + 4 * (Long.numberOfLeadingZeros(solid & cells2) & FITS)
                + 8 * (Long.numberOfLeadingZeros(solid & cells3) & FITS)
                + 16 * (Long.numberOfLeadingZeros(solid & cells4) & FITS);
        int winner = Integer.numberOfTrailingZeros(((fitting >>> 6) & (int) (betweenWalls >>> (x * TESTS))) | NONE);
        return next != null && winner == TESTS ? next.resolve(board, x, y) : outcomes[winner];
    }
}
