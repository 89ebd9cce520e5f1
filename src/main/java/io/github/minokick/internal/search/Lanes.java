package io.github.minokick.internal.search;

/**
 * How the positions of a piece are numbered. From the lowest bits up, a position holds {@code minX}, the orientation
 * and {@code minY}. In a set of positions held as longs, {@code position >>> 6} is the word and {@code 1L << position}
 * the bit.
 *
 * <p>A lane is the bits of one orientation at one height, and is numbered {@code 4 * minY + orientation}. On the
 * standard width all four lanes of a height share a word, so they move at once.
 *
 * @param shift the bits of {@code minX}
 */
record Lanes(int shift) {
    static final int ORIENTATIONS = 4;

    private static final Lanes FOUR_TO_A_WORD = new Lanes(4);
    private static final Lanes TWO_TO_A_WORD = new Lanes(5);
    private static final Lanes ONE_TO_A_WORD = new Lanes(6);

    /** Lanes that share a word keep their last bit clear, so that nothing slides from one into the next. */
    static Lanes of(int width) {
        return width < 16 ? FOUR_TO_A_WORD : width < 32 ? TWO_TO_A_WORD : ONE_TO_A_WORD;
    }

    int bitsPerLane() {
        return 1 << shift;
    }

    /** Returns the length of a set of the positions below a height. */
    int words(int height) {
        return height << (shift - 4);
    }

    /** Returns what a position loses in falling by one cell. */
    int fall() {
        return 4 << shift;
    }

    int position(int x, int y, int orientation) {
        return (4 * y + orientation) << shift | x;
    }

    int x(int position) {
        return position & (bitsPerLane() - 1);
    }

    int y(int position) {
        return position >> shift >> 2;
    }

    int orientation(int position) {
        return (position >> shift) & 3;
    }

    /** Returns the bits of the lane that holds a position, where they stand in its word. */
    long around(int position) {
        return (-1L >>> -bitsPerLane()) << (position & -bitsPerLane());
    }

    /** Returns one lane of a set, with bit x for {@code minX}. */
    long read(long[] set, int y, int orientation) {
        int first = position(0, y, orientation);
        return (set[first >>> 6] >>> first) & (-1L >>> -bitsPerLane());
    }
}
