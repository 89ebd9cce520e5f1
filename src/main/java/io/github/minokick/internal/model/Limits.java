package io.github.minokick.internal.model;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import java.util.List;

/** The stated limits on sizes, coordinates and kicks, and the errors for values past them. */
public final class Limits {
    public static final int STANDARD_WIDTH = 10;
    public static final int STANDARD_HEIGHT = 40;
    public static final int MIN_SIZE = 4;
    public static final int MAX_WIDTH = 64;
    public static final int MAX_HEIGHT = 4096;
    public static final int MAX_COORDINATE = 10_000;
    public static final int MAX_OFFSET = 64;
    public static final int MAX_TESTS = 256;
    public static final int MAX_BOARD_TEXT = 1_000_000;

    private Limits() {}

    public static void checkSize(int width, int height) {
        check("board width", width, MIN_SIZE, MAX_WIDTH);
        check("board height", height, MIN_SIZE, MAX_HEIGHT);
    }

    /** Takes a long so that a caller's sum cannot wrap round before it is checked. */
    public static short coordinate(String axis, long value) {
        if (value < -MAX_COORDINATE || value > MAX_COORDINATE) {
            throw outOfRange("piece " + axis, value, -MAX_COORDINATE, MAX_COORDINATE);
        }
        return (short) value;
    }

    public static List<Offset> checkKicks(String what, List<Offset> kicks) {
        if (kicks.isEmpty()) {
            throw new BadInputException(
                    "the list for " + what + " is empty; write its offsets, or (0,0) for a turn that never kicks");
        }
        check("the number of tests of " + what, kicks.size(), 1, MAX_TESTS);
        int test = 0;
        for (Offset kick : kicks) {
            checkOffset("test " + test++ + " of " + what + ":", kick);
        }
        return kicks;
    }

    public static Offset checkOffset(String what, Offset offset) {
        check(what + " dx", offset.dx(), -MAX_OFFSET, MAX_OFFSET);
        check(what + " dy", offset.dy(), -MAX_OFFSET, MAX_OFFSET);
        return offset;
    }

    public static void check(String what, long value, int min, int max) {
        if (value < min || value > max) {
            throw outOfRange(what, value, min, max);
        }
    }

    /** Tells whether no kick can bring a piece at (x, y) into a field. Trying one could pass the limit. */
    public static boolean isOutOfReach(int x, int y) {
        int reach = MAX_COORDINATE - 2 * MAX_OFFSET;
        return x < -reach || x > reach || y < -reach || y > reach;
    }

    private static BadInputException outOfRange(String what, long value, int min, int max) {
        return new BadInputException(what + " is " + value + "; use " + min + " to " + max);
    }
}
