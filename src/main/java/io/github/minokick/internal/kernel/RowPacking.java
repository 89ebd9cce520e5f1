package io.github.minokick.internal.kernel;

import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;

/**
 * How a set of cells or of piece positions is packed into longs: as many whole rows to a word as fit, bottom first. A
 * piece's position is the lower left corner of its bounds, so orientations that cover the same cells share a bit.
 */
public final class RowPacking {
    private static final int FRACTION_BITS = 18;
    private static final RowPacking[] BY_WIDTH = new RowPacking[Limits.MAX_WIDTH + 1];

    public final int width;
    public final int rowsPerWord;

    /** Every bit that stands for a cell. */
    public final long all;

    /** The cells of a word's lowest row. */
    public final long bottomRow;

    /** The cells of column 0. Multiplying a row by it copies that row into every row. */
    public final long firstColumn;

    public final long lastColumn;
    final int lastBit;

    /** Multiplying and shifting by these is much faster than dividing, and exact for any row or bit in range. */
    private final int inverseRows;

    private final int inverseWidth;

    private RowPacking(int width) {
        this.width = width;
        rowsPerWord = Long.SIZE / width;
        all = -1L >>> -(rowsPerWord * width);
        bottomRow = -1L >>> -width;
        firstColumn = Long.divideUnsigned(all, bottomRow);
        lastColumn = firstColumn << (width - 1);
        lastBit = rowsPerWord * width - 1;
        inverseRows = (1 << FRACTION_BITS) / rowsPerWord + 1;
        inverseWidth = (1 << FRACTION_BITS) / width + 1;
    }

    public static RowPacking of(int width) {
        // All fields are final, so a race between threads costs at most a second copy.
        RowPacking packing = BY_WIDTH[width];
        if (packing == null) {
            packing = new RowPacking(width);
            BY_WIDTH[width] = packing;
        }
        return packing;
    }

    public int wordOf(int y) {
        return (y * inverseRows) >>> FRACTION_BITS;
    }

    int wordsFor(int rows) {
        return wordOf(rows + rowsPerWord - 1);
    }

    public long bitOf(int x, int y) {
        return 1L << ((y - wordOf(y) * rowsPerWord) * width + x);
    }

    /** Returns the row within its word of the bit with this index. */
    int rowOf(int bit) {
        return (bit * inverseWidth) >>> FRACTION_BITS;
    }

    public int xOf(int bit) {
        return bit - rowOf(bit) * width;
    }

    public int yOf(int word, int bit) {
        return word * rowsPerWord + rowOf(bit);
    }

    /** Returns the cells of the columns from {@code from} up to but not including {@code to}, clipped to the width. */
    long columns(int from, int to) {
        int first = Math.max(from, 0);
        int count = Math.min(to, width) - first;
        return count <= 0 ? 0 : ((-1L >>> -count) << first) * firstColumn;
    }

    /** Returns the cells of a word's lowest rows; the number is clipped to what a word has. */
    public long lowestRows(int rows) {
        return rows <= 0 ? 0 : -1L >>> -(Math.min(rows, rowsPerWord) * width);
    }

    /** Returns a word of the board that starts at this row. */
    long rowsFrom(PackedBoard board, int y) {
        return board.bitsFrom(y * width) & all;
    }
}
