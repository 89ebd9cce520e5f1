package io.github.minokick.internal.kernel;

/**
 * Moves a packed set by (dx, dy), dropping what leaves the sides. Word {@code i} of the result takes its upper rows
 * from word {@code i - words} and its lower rows from the word below that.
 */
public record Shift(int dx, int dy, int words, int upperDistance, long upperCells, int lowerDistance, long lowerCells) {
    public static Shift of(Layout layout, int dx, int dy) {
        int rows = Math.floorMod(dy, layout.rowsPerWord);
        long columns = layout.columns(dx, layout.width + dx);
        return new Shift(
                dx,
                dy,
                Math.floorDiv(dy, layout.rowsPerWord),
                rows * layout.width + dx,
                columns & ~layout.lowestRows(rows),
                (rows - layout.rowsPerWord) * layout.width + dx,
                columns & layout.lowestRows(rows));
    }

    /** Returns word {@code i} of the moved set, whose own words start at {@code set} in the array. */
    long word(long[] array, int set, int length, int i) {
        int source = i - words;
        long upper = source >= 0 && source < length ? array[set + source] : 0;
        long lower = source > 0 && source <= length ? array[set + source - 1] : 0;
        return (Long.rotateLeft(upper, upperDistance) & upperCells)
                | (Long.rotateLeft(lower, lowerDistance) & lowerCells);
    }
}
