package io.github.minokick.polyomino;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Playfield;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A shape facing one way in the square that it turns in.
 *
 * @param corner the smallest x and the smallest y among its cells, counted from the square's lower left cell
 * @param cells counted from the corner, top row first and left to right
 */
record ShapeBox(int side, Offset corner, int width, int height, List<Cell> cells) {
    /** Takes one or more cells, counted from the square's lower left cell. */
    static ShapeBox of(int side, List<Cell> inSquare) {
        List<Cell> cells = new ArrayList<>(inSquare);
        cells.sort(Comparator.comparingInt(cell -> cell.x() - cell.y() * side));
        int minX = cells.stream().mapToInt(Cell::x).min().getAsInt();
        int maxX = cells.stream().mapToInt(Cell::x).max().getAsInt();
        int minY = cells.get(cells.size() - 1).y();
        int maxY = cells.get(0).y();
        return new ShapeBox(side, new Offset(minX, minY), maxX - minX + 1, maxY - minY + 1, moved(cells, -minX, -minY));
    }

    static List<Cell> moved(List<Cell> cells, int dx, int dy) {
        List<Cell> moved = new ArrayList<>(cells);
        moved.replaceAll(cell -> new Cell(cell.x() + dx, cell.y() + dy));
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

    ShapeBox turnClockwise() {
        return map(cell -> new Cell(cell.y(), side - 1 - cell.x()));
    }

    ShapeBox mirror() {
        return map(cell -> new Cell(side - 1 - cell.x(), cell.y()));
    }

    ShapeBox scale(int factor) {
        List<Cell> blocks = new ArrayList<>();
        for (Cell cell : inSquare()) {
            for (int i = 0; i < factor * factor; i++) {
                blocks.add(new Cell(cell.x() * factor + i % factor, cell.y() * factor + i / factor));
            }
        }
        return of(side * factor, blocks);
    }

    private ShapeBox map(UnaryOperator<Cell> change) {
        return of(side, inSquare().stream().map(change).collect(toList()));
    }

    private List<Cell> inSquare() {
        return moved(cells, corner.dx(), corner.dy());
    }

    /** Returns the square's rows from the top down, such as {@code X.X/XXX/...}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder((".".repeat(side) + "/").repeat(side));
        for (Cell cell : inSquare()) {
            text.setCharAt((side - 1 - cell.y()) * (side + 1) + cell.x(), 'X');
        }
        return text.substring(0, text.length() - 1);
    }
}
