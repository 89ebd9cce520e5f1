package io.github.minokick.internal.model;

import io.github.minokick.Cell;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import java.util.ArrayList;
import java.util.List;

/** Finds the pieces that cover exactly some cells: one for T, L and J, two for I, S and Z, and four for O. */
public final class Readings {
    private Readings() {}

    /** Returns them in clockwise order from {@code first}, or none if the cells are not a tetromino. */
    public static List<Piece> of(List<Cell> cells, Orientation first) {
        List<Piece> readings = new ArrayList<>();
        if (cells.size() != Shapes.CELLS) {
            return readings;
        }
        int minX = Integer.MAX_VALUE;
        int minY = Integer.MAX_VALUE;
        for (Cell cell : cells) {
            minX = Math.min(minX, cell.x());
            minY = Math.min(minY, cell.y());
        }
        for (int turns = 0; turns < 4; turns++) {
            for (Tetromino type : Tetromino.values()) {
                Piece piece = Piece.ofBounds(type, Orientation.ofQuarterTurns(first.ordinal() + turns), minX, minY);
                if (cells.containsAll(piece.cells())) {
                    readings.add(piece);
                }
            }
        }
        return readings;
    }
}
