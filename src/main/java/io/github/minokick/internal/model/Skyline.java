package io.github.minokick.internal.model;

import static io.github.minokick.internal.model.Limits.STANDARD_WIDTH;

/**
 * Column heights and holes. Both follow from the stack's shadow: the cells that have a filled one at or above them. On
 * the standard width the shadow is cast over a band of six rows at a time; other boards go row by row.
 */
public final class Skyline {
    private static final int BAND_ROWS = 6;
    private static final int BAND_BITS = BAND_ROWS * STANDARD_WIDTH;
    private static final long BAND = (1L << BAND_BITS) - 1;
    private static final long ROW = (1L << STANDARD_WIDTH) - 1;

    /** Column 0 of a band. Multiplying by it copies the lowest row into all. */
    private static final long COLUMN = BAND / ROW;

    private static final long EVEN_COLUMNS = COLUMN * 0b01_0101_0101;

    /** The highest stack that is taken in bands. */
    private static final int MAX_BANDED_HEIGHT = 4 * BAND_ROWS;

    private Skyline() {}

    public static int[] heights(PackedBoard board) {
        if (!isBanded(board)) {
            return heightsRowByRow(board);
        }
        int[] heights = new int[STANDARD_WIDTH];
        long band2 = 0;
        if (board.stackHeight() > 2 * BAND_ROWS) {
            long band3 = shadow(board, 3, 0);
            band2 = shadow(board, 2, band3);
            addColumns(heights, band2, band3);
        }
        long band1 = shadow(board, 1, band2);
        addColumns(heights, shadow(board, 0, band1), band1);
        return heights;
    }

    public static int holes(PackedBoard board) {
        if (!isBanded(board)) {
            return holesRowByRow(board);
        }
        int holes = 0;
        long band2 = 0;
        if (board.stackHeight() > 2 * BAND_ROWS) {
            long band3 = shadow(board, 3, 0);
            band2 = shadow(board, 2, band3);
            holes = Long.bitCount(band2 ^ band(board, 2)) + Long.bitCount(band3 ^ band(board, 3));
        }
        long band1 = shadow(board, 1, band2);
        long band0 = shadow(board, 0, band1);
        return holes + Long.bitCount(band0 ^ band(board, 0)) + Long.bitCount(band1 ^ band(board, 1));
    }

    /** Sets each column of one band beside the same of the other, so that one count serves both. */
    private static void addColumns(int[] heights, long lower, long upper) {
        long even = (lower & EVEN_COLUMNS) | (upper & EVEN_COLUMNS) << 1;
        long odd = (lower & ~EVEN_COLUMNS) >>> 1 | (upper & ~EVEN_COLUMNS);
        for (int x = 0; x < STANDARD_WIDTH; x += 2) {
            heights[x] += Long.bitCount(even & (3 * COLUMN) << x);
            heights[x + 1] += Long.bitCount(odd & (3 * COLUMN) << x);
        }
    }

    private static boolean isBanded(PackedBoard board) {
        return board.width() == STANDARD_WIDTH && board.stackHeight() <= MAX_BANDED_HEIGHT;
    }

    private static long band(PackedBoard board, int index) {
        return board.lowBitsFrom(index * BAND_BITS) & BAND;
    }

    private static long shadow(PackedBoard board, int index, long shadowAbove) {
        long cells = band(board, index);
        cells |= cells >>> STANDARD_WIDTH;
        cells |= cells >>> (2 * STANDARD_WIDTH);
        cells |= cells >>> (4 * STANDARD_WIDTH);
        return cells | (shadowAbove & ROW) * COLUMN;
    }

    private static int[] heightsRowByRow(PackedBoard board) {
        int[] heights = new int[board.width()];
        long shadow = 0;
        for (int y = board.stackHeight() - 1; y >= 0; y--) {
            long row = board.row(y);
            for (long tops = row & ~shadow; tops != 0; tops &= tops - 1) {
                heights[Long.numberOfTrailingZeros(tops)] = y + 1;
            }
            shadow |= row;
        }
        return heights;
    }

    private static int holesRowByRow(PackedBoard board) {
        int holes = 0;
        long shadow = 0;
        for (int y = board.stackHeight() - 1; y >= 0; y--) {
            long row = board.row(y);
            holes += Long.bitCount(shadow & ~row);
            shadow |= row;
        }
        return holes;
    }
}
