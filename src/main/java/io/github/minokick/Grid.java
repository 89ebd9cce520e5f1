package io.github.minokick;

import static java.util.Objects.requireNonNull;

import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.Shapes;
import java.util.List;

/**
 * A live view of a game's own array, made by {@link Playfield#yUp} or {@link Playfield#yDown}. It translates both
 * ways, so that a game never flips an axis itself: {@code column} and {@code row} are always the game's coordinates,
 * {@code x} and {@code y} always the library's.
 *
 * <pre>{@code
 * int[][] cells = new int[22][10];
 * Grid grid = Playfield.yDown(10, 22, (column, row) -> cells[row][column] != 0);
 * Piece piece = grid.piece(Tetromino.T, Orientation.NORTH, 3, 0);
 * piece = RotationSystems.srs().rotate(grid, piece, Turn.CLOCKWISE).piece();
 * for (Grid.Square square : grid.squares(grid.drop(piece))) {
 *     cells[square.row()][square.column()] = 1;
 * }
 * }</pre>
 *
 * <p>It is as safe between threads as the array behind it, which must not change during a call.
 */
public final class Grid implements Playfield {
    /** Reads a game's array. */
    @FunctionalInterface
    public interface Filled {
        /** Tells whether a square holds a locked block. The falling piece must not count. */
        boolean at(int column, int row);
    }

    /**
     * A cell in the game's own coordinates.
     *
     * @param column counted rightward from 0
     * @param row counted as the game counts it
     */
    public record Square(int column, int row) {}

    enum RowZero {
        BOTTOM,
        TOP
    }

    private final int width;
    private final int height;
    private final RowZero rowZero;
    private final Filled filled;

    Grid(int width, int height, RowZero rowZero, Filled filled) {
        Limits.checkSize(width, height);
        this.width = width;
        this.height = height;
        this.rowZero = rowZero;
        this.filled = requireNonNull(filled, "filled");
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public boolean isSolid(int x, int y) {
        return x < 0 || x >= width || y < 0 || y >= height || filled.at(x, flip(y));
    }

    /**
     * Returns the piece whose four squares have the given smallest column and smallest row. On a y-down grid that is
     * the top left corner of the squares themselves, not of a 3x3 or 4x4 box around them.
     *
     * @throws BadInputException if the position is past the limits of {@link Piece}
     */
    public Piece piece(Tetromino type, Orientation orientation, int minColumn, int minRow) {
        int row = Limits.coordinate("row", minRow);
        int maxRow = row + Shapes.height(Shapes.of(type, orientation)) - 1;
        return Piece.ofBounds(type, orientation, minColumn, Math.min(flip(row), flip(maxRow)));
    }

    /**
     * Returns the piece with {@code columns} added to each square's column and {@code rows} to its row, whether or not
     * it fits there. On a y-down grid, {@code move(piece, 0, 1)} is one row of falling.
     *
     * @throws BadInputException if the position is past the limits of {@link Piece}
     */
    public Piece move(Piece piece, int columns, int rows) {
        int y = Limits.coordinate("y", rowZero == RowZero.TOP ? (long) piece.y() - rows : (long) piece.y() + rows);
        return piece.move(columns, y - piece.y());
    }

    /** Returns the smallest column among the piece's squares. */
    public int minColumn(Piece piece) {
        return piece.minX();
    }

    /** Returns the smallest row among the piece's squares: on a y-down grid, its top. */
    public int minRow(Piece piece) {
        return Math.min(flip(piece.minY()), flip(piece.maxY()));
    }

    /** Returns the piece's four squares, to draw or to lock. */
    public List<Square> squares(Piece piece) {
        List<Cell> cells = piece.cells();
        return List.of(square(cells.get(0)), square(cells.get(1)), square(cells.get(2)), square(cells.get(3)));
    }

    private Square square(Cell cell) {
        return new Square(cell.x(), flip(cell.y()));
    }

    /** Turns a y into a row, or a row into a y. */
    private int flip(int value) {
        return rowZero == RowZero.TOP ? height - 1 - value : value;
    }
}
