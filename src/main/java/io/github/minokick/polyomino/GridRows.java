package io.github.minokick.polyomino;

import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;

/**
 * How a grid numbers its rows.
 *
 * @param bottom the row at y = 0
 * @param step 1 if the numbers grow upward, else -1
 */
record GridRows(int bottom, int step) {
    /** A grid only translates tetrominoes, so it is asked about a flat I at two heights. */
    static GridRows of(Grid grid) {
        Piece flat = Piece.of(Tetromino.I, Orientation.NORTH, 0, 0);
        int bottom = grid.minRow(flat);
        return new GridRows(bottom, grid.minRow(flat.move(0, 1)) - bottom);
    }

    int row(int y) {
        return bottom + step * y;
    }

    /** Returns the smallest row of a span that is given by its lowest y. */
    int minRow(int minY, int height) {
        return Math.min(row(minY), row(minY + height - 1));
    }

    /** Returns the lowest y of a span that is given by its smallest row. */
    long minY(long minRow, int height) {
        return step > 0 ? minRow - bottom : bottom - (minRow + height - 1);
    }
}
