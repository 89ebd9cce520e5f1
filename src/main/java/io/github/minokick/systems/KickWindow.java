package io.github.minokick.systems;

import static io.github.minokick.internal.model.Limits.STANDARD_WIDTH;

import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.RotationBits;
import io.github.minokick.internal.model.Shapes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Up to five tests of one transition, resolved together on a board of the standard width, with no branch on which wins.
 * Each SRS list is one window; a longer or more scattered list is a chain of them.
 *
 * <ol>
 *   <li>The tests' cells lie within 64 consecutive bits of the board, which are read once.
 *   <li>A position is named by the bit of its last cell. Shifting the other three cells onto that one marks every
 *       position at which the turned piece collides.
 *   <li>A mask for the piece's column leaves one bit for each test that is clear of both the stack and the walls.
 *   <li>A {@link WinnerHash} of those bits finds the outcome of the first test among them.
 * </ol>
 */
final class KickWindow {
    /** The window's first bit, relative to the bit of the piece's centre. */
    private final int origin;

    // Each shifts one cell onto the last. They are factors, which HotSpot applies faster than variable shifts.
    private final long firstToLast;
    private final long secondToLast;
    private final long thirdToLast;

    /** For each x of the centre, the bits of the tests that lie between the walls. */
    private final long[] betweenWalls = new long[STANDARD_WIDTH];

    private final long multiplier;
    private final long[] outcomes;
    private final @Nullable KickWindow next;

    /** Takes the turned shape, and each test as the outcome that it has if it wins. */
    KickWindow(int shape, long[] tests) {
        long cells = Shapes.mask(shape, STANDARD_WIDTH);
        long last = Long.highestOneBit(cells);
        firstToLast = last / Long.lowestOneBit(cells);
        cells &= cells - 1;
        secondToLast = last / Long.lowestOneBit(cells);
        cells &= cells - 1;
        thirdToLast = last / Long.lowestOneBit(cells);

        int count = leadingTestsInOneWindow(shape, tests, last);
        long found = WinnerHash.multiplierFor(testBits(shape, tests, count, last));
        while (found == WinnerHash.NONE) {
            found = WinnerHash.multiplierFor(testBits(shape, tests, --count, last));
        }
        long[] bits = testBits(shape, tests, count, last);
        origin = lowestBit(shape, tests, count);
        multiplier = found;
        outcomes = WinnerHash.table(bits, multiplier, tests);
        for (int test = 0; test < count; test++) {
            for (int x = 0; x < STANDARD_WIDTH; x++) {
                int minX = x + RotationBits.dx(tests[test]) + Shapes.minX(shape);
                betweenWalls[x] |= minX >= 0 && minX + Shapes.width(shape) <= STANDARD_WIDTH ? bits[test] : 0;
            }
        }
        next = count < tests.length ? new KickWindow(shape, Arrays.copyOfRange(tests, count, tests.length)) : null;
    }

    /** The centre must be between the walls, and every test under the ceiling and within the floor's padding. */
    long resolve(PackedBoard board, int x, int y) {
        long solid = board.bitsFrom(y * board.width() + x + origin);
        long collides = (solid | solid * firstToLast) | (solid * secondToLast | solid * thirdToLast);
        long fitting = betweenWalls[x] & ~collides;
        return next != null && fitting == 0
                ? next.resolve(board, x, y)
                : outcomes[WinnerHash.slot(fitting, multiplier)];
    }

    /** Returns the bit of the test's lower left bound, relative to the bit of the piece's centre. */
    static int firstBit(int shape, long test) {
        return (RotationBits.dy(test) + Shapes.minY(shape)) * STANDARD_WIDTH
                + RotationBits.dx(test)
                + Shapes.minX(shape);
    }

    /** Two tests on one bit, such as (10,0) and (0,1), go into different windows. */
    private static int leadingTestsInOneWindow(int shape, long[] tests, long last) {
        int most = Math.min(WinnerHash.MAX_TESTS, tests.length);
        for (int test = 1; test < most; test++) {
            for (int earlier = 0; earlier < test; earlier++) {
                int distance = Math.abs(firstBit(shape, tests[test]) - firstBit(shape, tests[earlier]));
                if (distance == 0 || distance > Long.numberOfLeadingZeros(last)) {
                    return test;
                }
            }
        }
        return most;
    }

    private static int lowestBit(int shape, long[] tests, int count) {
        int lowest = Integer.MAX_VALUE;
        for (int test = 0; test < count; test++) {
            lowest = Math.min(lowest, firstBit(shape, tests[test]));
        }
        return lowest;
    }

    private static long[] testBits(int shape, long[] tests, int count, long last) {
        int lowest = lowestBit(shape, tests, count);
        long[] bits = new long[count];
        for (int test = 0; test < count; test++) {
            bits[test] = last << (firstBit(shape, tests[test]) - lowest);
        }
        return bits;
    }
}
