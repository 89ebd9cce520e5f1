package io.github.minokick.systems;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.internal.text.Text;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Turns a game's own piece in one call, whether it is kept as a box, a matrix or four squares. Everything is in the
 * game's columns and rows, and no type of the library's has to be named but this one. It is immutable.
 *
 * <p>A direction is a number of clockwise quarter turns, from -3 to 3 but not 0: 1 is clockwise, -1 counter-clockwise
 * and 2 a half turn. A state is the way the piece faces, from 0 for north clockwise to 3. For a matrix or squares, pass
 * 0 for a new piece, and after that what the last turn gave.
 */
public final class Turner {
    private final RotationSystem system;
    private final Grid grid;
    private final boolean rowZeroIsTop;

    private Turner(RotationSystem system, Grid grid, boolean rowZeroIsTop) {
        this.system = requireNonNull(system, "system");
        this.grid = grid;
        this.rowZeroIsTop = rowZeroIsTop;
    }

    /** Serves a game whose row 0 is at the top. The last three arguments are those of {@link Grid#yDown}. */
    public static Turner yDown(RotationSystem system, int width, int height, Grid.Filled filled) {
        return new Turner(system, Grid.yDown(width, height, filled), true);
    }

    /** Serves a game whose row 0 is at the bottom. The last three arguments are those of {@link Grid#yUp}. */
    public static Turner yUp(RotationSystem system, int width, int height, Grid.Filled filled) {
        return new Turner(system, Grid.yUp(width, height, filled), false);
    }

    /** Returns this with {@linkplain Grid#withSpareRows empty rows} above the game's own. */
    public Turner withSpareRows(int count) {
        return new Turner(system, grid.withSpareRows(count), rowZeroIsTop);
    }

    /**
     * Turns a piece that is kept by its {@linkplain Grid#pieceInBox SRS box}. The result's column and row are the box's.
     *
     * @param type a letter, such as {@code "T"}
     * @throws BadInputException if the type or the direction is unknown
     */
    public Result box(String type, int state, int column, int row, int direction) {
        Rotation rotation = rotate(
                grid.pieceInBox(Tetromino.parse(type), Orientation.ofQuarterTurns(state), column, row), direction);
        Piece end = rotation.piece();
        int size = Shapes.boxSize(end.type());
        return new Result(rotation, new Frame(grid.boxColumn(end), grid.boxRow(end), size, size));
    }

    /**
     * Turns a piece that is kept as a matrix, trimmed or padded in any way. The result is the same matrix turned as a
     * whole, at the column and row that put its squares where they were tested.
     *
     * @param matrix is asked about columns and rows from 0
     * @throws BadInputException if the squares are no tetromino, or the direction is unknown
     */
    public Result matrix(int state, int column, int row, int columns, int rows, Grid.Filled matrix, int direction) {
        Piece start = grid.pieceOfMatrix(Orientation.ofQuarterTurns(state), column, row, columns, rows, matrix);
        Rotation rotation = rotate(start, direction);
        // The padding on each side, clockwise on the screen from that of the first row, goes round with the matrix.
        int firstColumns = grid.minColumn(start) - column;
        int firstRows = grid.minRow(start) - row;
        int[] padding = {
            firstRows, columns - firstColumns - width(start), rows - firstRows - height(start), firstColumns
        };
        int back = rotation.turned() ? (rowZeroIsTop ? -direction : direction) : 0;
        int before = padding[back & 3];
        int right = padding[(back + 1) & 3];
        int after = padding[(back + 2) & 3];
        int left = padding[(back + 3) & 3];
        Piece end = rotation.piece();
        return new Result(
                rotation,
                new Frame(
                        grid.minColumn(end) - left,
                        grid.minRow(end) - before,
                        left + width(end) + right,
                        before + height(end) + after));
    }

    /**
     * Turns a piece that is kept as four squares, in any order.
     *
     * @param column gives the column of square 0, 1, 2 or 3
     * @throws BadInputException if the squares are no tetromino, or the direction is unknown
     */
    public Result squares(int state, IntUnaryOperator column, IntUnaryOperator row, int direction) {
        Rotation rotation = rotate(grid.pieceOfSquares(Orientation.ofQuarterTurns(state), column, row), direction);
        Piece end = rotation.piece();
        return new Result(rotation, new Frame(grid.minColumn(end), grid.minRow(end), width(end), height(end)));
    }

    /**
     * Does the same with the squares in two arrays, which Java 7 source can call without naming another type.
     *
     * @throws BadInputException if an array is not four long, or as the other form does
     */
    public Result squares(int state, int[] columns, int[] rows, int direction) {
        if (columns.length != Shapes.CELLS || rows.length != Shapes.CELLS) {
            throw new BadInputException(
                    "the arrays have " + columns.length + " and " + rows.length + " numbers; give 4 in each");
        }
        return squares(state, square -> columns[square], square -> rows[square], direction);
    }

    private Rotation rotate(Piece start, int direction) {
        if (direction == 0 || direction < -3 || direction > 3) {
            throw new BadInputException("the direction is " + direction
                    + "; use 1 for clockwise, -1 for counter-clockwise or 2 for a half turn");
        }
        int quarters = direction & 3;
        return system.rotate(
                grid, start, quarters == 1 ? Turn.CLOCKWISE : quarters == 2 ? Turn.HALF : Turn.COUNTERCLOCKWISE);
    }

    private static String shapeOf(Piece piece) {
        return piece.type() + " facing " + Text.keyword(piece.orientation().name());
    }

    private static int width(Piece piece) {
        return piece.maxX() - piece.minX() + 1;
    }

    private static int height(Piece piece) {
        return piece.maxY() - piece.minY() + 1;
    }

    private record Frame(int column, int row, int columns, int rows) {}

    /** The piece after a turn. If the turn was blocked it is as it was, so a game can copy it back either way. */
    public final class Result {
        private final Rotation rotation;
        private final Frame frame;
        private final List<Grid.Square> squares;

        private Result(Rotation rotation, Frame frame) {
            this.rotation = rotation;
            this.frame = frame;
            squares = grid.squares(rotation.piece());
        }

        /** Tells whether the turn succeeded. */
        public boolean turned() {
            return rotation.turned();
        }

        /** Returns the state to pass with the next turn, from 0 to 3. */
        public int state() {
            return rotation.piece().orientation().ordinal();
        }

        /** Returns the smallest column of the box or the matrix; for four squares, among them. */
        public int column() {
            return frame.column();
        }

        /** Returns the smallest row of the box or the matrix; for four squares, among them. */
        public int row() {
            return frame.row();
        }

        /** Returns the column of square 0, 1, 2 or 3. */
        public int column(int square) {
            return squares.get(square).column();
        }

        /** Returns the row of square 0, 1, 2 or 3. */
        public int row(int square) {
            return squares.get(square).row();
        }

        /** Returns a new matrix, indexed {@code [row][column]}, with a value in the piece's squares and else 0. */
        public int[][] byRow(int value) {
            int[][] matrix = new int[frame.rows()][frame.columns()];
            for (Grid.Square square : squares) {
                matrix[square.row() - row()][square.column() - column()] = value;
            }
            return matrix;
        }

        /** Returns the same, indexed {@code [column][row]}. */
        public int[][] byColumn(int value) {
            int[][] matrix = new int[frame.columns()][frame.rows()];
            for (Grid.Square square : squares) {
                matrix[square.column() - column()][square.row() - row()] = value;
            }
            return matrix;
        }

        /**
         * Returns this result with the column and row that put another matrix on its squares. A game that looks its
         * shapes up in a table needs this, since the table's may be padded otherwise than the turned matrix.
         *
         * @throws BadInputException if the matrix does not hold the shape that the piece has now
         */
        public Result inMatrix(int columns, int rows, Grid.Filled matrix) {
            Piece end = rotation.piece();
            Piece atOrigin = grid.pieceOfMatrix(end.orientation(), 0, 0, columns, rows, matrix);
            if (atOrigin.type() != end.type() || atOrigin.orientation() != end.orientation()) {
                throw new BadInputException("the matrix holds " + shapeOf(atOrigin) + ", but the piece is "
                        + shapeOf(end) + "; give the shape after the turn, or before it if it was blocked");
            }
            int column = grid.minColumn(end) - grid.minColumn(atOrigin);
            return new Result(rotation, new Frame(column, grid.minRow(end) - grid.minRow(atOrigin), columns, rows));
        }

        /** Returns the turner for this piece's next turn, which differs only under a system that carries state. */
        public Turner next() {
            return new Turner(system.after(rotation), grid, rowZeroIsTop);
        }
    }
}
