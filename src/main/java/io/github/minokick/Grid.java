package io.github.minokick;

import static java.util.Objects.requireNonNull;

import io.github.minokick.internal.model.GridAccess;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PieceAccess;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A live view of a game's own array, made by {@link #yUp} or {@link #yDown}. It translates both
 * ways, so that a game never flips an axis itself: {@code column} and {@code row} are always the game's coordinates,
 * {@code x} and {@code y} always the library's.
 *
 * <pre>{@code
 * int[][] cells = new int[20][10];
 * Grid grid = Grid.yDown(10, 20, (column, row) -> cells[row][column] != 0).withSpareRows(4);
 * Piece piece = grid.pieceInBox(Tetromino.T, Orientation.NORTH, 3, -1);
 * piece = RotationSystems.srs().rotate(grid, piece, Turn.CLOCKWISE).piece();
 * for (Grid.Square square : grid.squares(grid.drop(piece))) {
 *     cells[square.row()][square.column()] = 1;
 * }
 * }</pre>
 *
 * <p>It is as safe between threads as the array behind it, which must not change during a call.
 */
public final class Grid implements Playfield {
    /** Reads a game's array: its grid, or the matrix of a piece. */
    @FunctionalInterface
    public interface Filled {
        /** Tells whether a square holds a block. In a grid, the falling piece must not count. */
        boolean at(int column, int row);
    }

    /**
     * A cell in the game's own coordinates.
     *
     * @param column counted rightward from 0
     * @param row counted as the game counts it
     */
    public record Square(int column, int row) {}

    private static final int MAX_MATRIX = 8;

    static {
        GridAccess.supply(new GridAccess() {
            @Override
            protected Filled predicate(Grid grid) {
                return grid.filled;
            }

            @Override
            protected int row(Grid grid, int y) {
                return grid.flip(y);
            }
        });
    }

    private final int width;
    private final int ownRows;
    private final int spareRows;

    /** What is added to a row number to get the row above: 1 or -1. */
    private final int upward;

    private final Filled filled;

    private Grid(int width, int ownRows, int spareRows, int upward, Filled filled) {
        Limits.checkSize(width, ownRows);
        Limits.check("number of spare rows", spareRows, 0, Limits.MAX_HEIGHT - ownRows);
        this.width = width;
        this.ownRows = ownRows;
        this.spareRows = spareRows;
        this.upward = upward;
        this.filled = requireNonNull(filled, "filled");
    }

    /**
     * Wraps a game's grid whose row 0 is at the bottom. Nothing is copied, so one wrapper serves the whole game.
     *
     * @param width 4 to 64 columns
     * @param height 4 to 4,096 rows, hidden ones included
     * @param filled reads the game's grid; it is only called in bounds
     * @throws BadInputException if a size is past those limits
     */
    public static Grid yUp(int width, int height, Filled filled) {
        return new Grid(width, height, 0, 1, filled);
    }

    /**
     * Wraps a game's grid whose row 0 is at the top. In all else it is like {@link #yUp}.
     *
     * @throws BadInputException if a size is past the limits
     */
    public static Grid yDown(int width, int height, Filled filled) {
        return new Grid(width, height, 0, -1, filled);
    }

    /**
     * Returns this view with empty rows above the game's own, in place of any that it had. Four are enough for the turn
     * of any new piece. The game's row numbers stay, so on a y-down grid the spare rows are negative, and its predicate
     * is never asked about them.
     *
     * <p>The game's own rows then count as the visible well: {@link RotationSystem#spawn(Tetromino, Playfield)} puts a
     * piece at its top, however high that is, and low enough to turn, however few the spare rows.
     *
     * @throws BadInputException if the count is negative or makes the grid more than 4,096 rows high
     */
    public Grid withSpareRows(int count) {
        return new Grid(width, ownRows, count, upward, filled);
    }

    /** Returns the number of {@linkplain #withSpareRows spare rows}. */
    public int spareRows() {
        return spareRows;
    }

    @Override
    public int width() {
        return width;
    }

    /** Returns the number of rows, spare ones included. */
    @Override
    public int height() {
        return ownRows + spareRows;
    }

    @Override
    public boolean isSolid(int x, int y) {
        if ((x | y) < 0 || x >= width) {
            return true;
        }
        return y < ownRows ? filled.at(x, flip(y)) : y >= height();
    }

    @Override
    public boolean fits(Piece piece) {
        int shape = PieceAccess.shapeOf(piece);
        if (!Shapes.isWithin(shape, piece.minX(), piece.minY(), width, ownRows)) {
            return piece.maxY() >= ownRows && Playfield.super.fits(piece);
        }
        int x = piece.x();
        int row = flip(piece.y());
        // The lowest cells come first, as the likeliest to be filled.
        return !(filled.at(x + Shapes.cellX(shape, 3), row + upward * Shapes.cellY(shape, 3))
                || filled.at(x + Shapes.cellX(shape, 2), row + upward * Shapes.cellY(shape, 2))
                || filled.at(x + Shapes.cellX(shape, 1), row + upward * Shapes.cellY(shape, 1))
                || filled.at(x + Shapes.cellX(shape, 0), row + upward * Shapes.cellY(shape, 0)));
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
     * Returns the piece whose SRS box has the given smallest column and smallest row: on a y-down grid, the box's top
     * left corner. The box is 4x4 for I, 2x2 for O and 3x3 for the rest, and may reach outside the grid.
     *
     * @throws BadInputException if the position is past the limits of {@link Piece}
     */
    public Piece pieceInBox(Tetromino type, Orientation orientation, int boxColumn, int boxRow) {
        int shape = Shapes.of(type, orientation);
        int row = Limits.coordinate("row", boxRow);
        int bottom = Math.min(flip(row), flip(row + Shapes.boxSize(type) - 1));
        int left = Limits.coordinate("column", boxColumn);
        return Piece.of(type, orientation, left + Shapes.xInBox(shape), bottom + Shapes.yInBox(shape));
    }

    /**
     * Reads a piece from a matrix, trimmed or padded, whose first square is at the given column and row.
     *
     * @param facing as for {@link #pieceOfSquares}
     * @param columns the width of the matrix, at most 8
     * @param rows its height, at most 8
     * @param matrix is asked about columns and rows from 0
     * @throws BadInputException if the squares are no tetromino
     */
    public Piece pieceOfMatrix(Orientation facing, int column, int row, int columns, int rows, Filled matrix) {
        Limits.check("matrix width", columns, 1, MAX_MATRIX);
        Limits.check("matrix height", rows, 1, MAX_MATRIX);
        List<Square> squares = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (matrix.at(c, r)) {
                    squares.add(checkedSquare((long) column + c, (long) row + r));
                }
            }
        }
        return read(facing, squares);
    }

    /**
     * Reads a piece from its four squares, in any order.
     *
     * <p>An I, S or Z covers the same squares facing either of two ways, and turns differently from each. So keep the
     * orientation that the last turn gave, and pass it back. <b>With a constant instead, four turns under SRS sink such
     * a piece by two rows.</b>
     *
     * @param facing the piece's orientation after its last turn, or north for a new piece. If the squares cannot face
     *     that way, the next way clockwise that they can is taken
     * @param column gives the column of square 0, 1, 2 or 3
     * @param row gives its row
     * @throws BadInputException if the squares are no tetromino
     */
    public Piece pieceOfSquares(Orientation facing, IntUnaryOperator column, IntUnaryOperator row) {
        List<Square> squares = new ArrayList<>();
        for (int i = 0; i < Shapes.CELLS; i++) {
            squares.add(checkedSquare(column.applyAsInt(i), row.applyAsInt(i)));
        }
        return read(facing, squares);
    }

    private static Square checkedSquare(long column, long row) {
        return new Square(Limits.coordinate("column", column), Limits.coordinate("row", row));
    }

    /** Tries each shape, in clockwise order from the given orientation, against the squares' bounds. */
    private Piece read(Orientation facing, List<Square> squares) {
        int minColumn = Integer.MAX_VALUE;
        int minRow = Integer.MAX_VALUE;
        for (Square square : squares) {
            minColumn = Math.min(minColumn, square.column());
            minRow = Math.min(minRow, square.row());
        }
        boolean four = squares.size() == Shapes.CELLS;
        for (int turns = 0; four && turns < 4; turns++) {
            for (Tetromino type : Tetromino.values()) {
                Piece piece = piece(type, Orientation.ofQuarterTurns(facing.ordinal() + turns), minColumn, minRow);
                if (isOn(piece, squares)) {
                    return piece;
                }
            }
        }
        throw new BadInputException(
                "the piece " + (four ? "is " + squares : "has " + Text.count(squares.size(), "square"))
                        + "; a tetromino is four different squares joined by their edges");
    }

    /** Takes four squares. It compares numbers, since linking a record's equals would slow a game's first turn. */
    private boolean isOn(Piece piece, List<Square> squares) {
        int found = 0;
        for (Square own : squares(piece)) {
            for (Square square : squares) {
                if (own.column() == square.column() && own.row() == square.row()) {
                    found++;
                    break;
                }
            }
        }
        return found == Shapes.CELLS;
    }

    /** Returns the smallest column of the piece's SRS box. */
    public int boxColumn(Piece piece) {
        return piece.x() - Shapes.xInBox(PieceAccess.shapeOf(piece));
    }

    /** Returns the smallest row of the piece's SRS box: on a y-down grid, its top. */
    public int boxRow(Piece piece) {
        int bottom = piece.y() - Shapes.yInBox(PieceAccess.shapeOf(piece));
        return Math.min(flip(bottom), flip(bottom + Shapes.boxSize(piece.type()) - 1));
    }

    /**
     * Returns the piece with {@code columns} added to each square's column and {@code rows} to its row, whether or not
     * it fits there. On a y-down grid, {@code move(piece, 0, 1)} is one row of falling.
     *
     * @throws BadInputException if the position is past the limits of {@link Piece}
     */
    public Piece move(Piece piece, int columns, int rows) {
        int y = Limits.coordinate("y", piece.y() + (long) upward * rows);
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
        return upward < 0 ? ownRows - 1 - value : value;
    }
}
