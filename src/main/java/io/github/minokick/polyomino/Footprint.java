package io.github.minokick.polyomino;

import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Playfield;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A shape in one orientation. Its corner is the smallest x and the smallest y among its cells.
 *
 * @param inBox where the corner lies in the shape's box
 * @param cells counted from the corner, top row first and left to right
 */
record Footprint(Offset inBox, int width, int height, List<Cell> cells) {
    static Footprint of(Drawing box) {
        List<Cell> cells = new ArrayList<>(box.cells());
        cells.sort(Comparator.comparingInt(cell -> cell.x() - cell.y() * box.width()));
        int minX = cells.stream().mapToInt(Cell::x).min().getAsInt();
        int maxX = cells.stream().mapToInt(Cell::x).max().getAsInt();
        int minY = cells.get(cells.size() - 1).y();
        int maxY = cells.get(0).y();
        return new Footprint(new Offset(minX, minY), maxX - minX + 1, maxY - minY + 1, moved(cells, -minX, -minY));
    }

    List<Cell> cellsAt(int minX, int minY) {
        return moved(cells, minX, minY);
    }

    private static List<Cell> moved(List<Cell> cells, int dx, int dy) {
        List<Cell> moved = new ArrayList<>(cells.size());
        for (Cell cell : cells) {
            moved.add(new Cell(cell.x() + dx, cell.y() + dy));
        }
        return List.copyOf(moved);
    }

    boolean fits(Playfield field, int minX, int minY) {
        for (Cell cell : cells) {
            if (field.isSolid(minX + cell.x(), minY + cell.y())) {
                return false;
            }
        }
        return true;
    }
}
