package well;

import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * A game as tutorials write it: 20 rows counted from the top, none hidden, and a falling piece that is a trimmed matrix
 * of colours. It has its own collision test. All that minokick adds to it is marked "glue".
 */
final class Well {
    static final int COLUMNS = 10;
    static final int ROWS = 20;

    /** I, O, T, L, J, S and Z, each by row and column in its own colour. */
    static final int[][][] SHAPES = {
        {{1, 1, 1, 1}},
        {{2, 2}, {2, 2}},
        {{0, 3, 0}, {3, 3, 3}},
        {{0, 0, 4}, {4, 4, 4}},
        {{5, 0, 0}, {5, 5, 5}},
        {{0, 6, 6}, {6, 6, 0}},
        {{7, 7, 0}, {0, 7, 7}}
    };

    private final int[][] cells = new int[ROWS][COLUMNS];
    private final RotationSystem system;
    private final Supplier<int[][]> nextShape;
    private int[][] shape;
    private int left;
    private int top;
    private int lines;
    private boolean over;

    private final Grid grid =
            Playfield.yDown(COLUMNS, ROWS, (c, r) -> cells[r][c] != 0).withSpareRows(4); // glue
    private Orientation facing; // glue: a matrix alone cannot tell an I, S or Z from the same turned twice

    Well(RotationSystem system, Supplier<int[][]> nextShape) {
        this.system = system;
        this.nextShape = nextShape;
        spawn();
    }

    void turn(boolean clockwise) {
        Piece piece = grid.pieceOfMatrix(
                facing, left, top, shape[0].length, shape.length, (c, r) -> shape[r][c] != 0); // glue
        Rotation rotation = system.rotate(grid, piece, clockwise ? Turn.CLOCKWISE : Turn.COUNTERCLOCKWISE); // glue
        if (rotation.turned()) {
            shape = clockwise ? clockwise(shape) : clockwise(clockwise(clockwise(shape)));
            facing = rotation.piece().orientation(); // glue
            left = grid.minColumn(rotation.piece()); // glue
            top = grid.minRow(rotation.piece()); // glue
        }
    }

    private static int[][] clockwise(int[][] matrix) {
        int[][] turned = new int[matrix[0].length][matrix.length];
        for (int row = 0; row < matrix.length; row++) {
            for (int column = 0; column < matrix[row].length; column++) {
                turned[column][matrix.length - 1 - row] = matrix[row][column];
            }
        }
        return turned;
    }

    private void spawn() {
        shape = nextShape.get();
        facing = Orientation.NORTH; // glue
        left = (COLUMNS - shape[0].length) / 2;
        top = 0;
        over = !fits(left, top);
    }

    /** Moves the piece if it fits there, and tells whether it did. */
    boolean move(int columns, int rows) {
        if (!fits(left + columns, top + rows)) {
            return false;
        }
        left += columns;
        top += rows;
        return true;
    }

    /** The piece may stick out above row 0. */
    private boolean fits(int atLeft, int atTop) {
        if (atLeft < 0 || atLeft + shape[0].length > COLUMNS || atTop + shape.length > ROWS) {
            return false;
        }
        for (int row = Math.max(0, -atTop); row < shape.length; row++) {
            for (int column = 0; column < shape[row].length; column++) {
                if (shape[row][column] != 0 && cells[atTop + row][atLeft + column] != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Drops and locks the piece. The game is over if part of it is still above the well. */
    void hardDrop() {
        while (fits(left, top + 1)) {
            top++;
        }
        if (top < 0) {
            over = true;
            return;
        }
        paint(cells);
        for (int row = top; row < top + shape.length; row++) {
            if (Arrays.stream(cells[row]).allMatch(colour -> colour != 0)) {
                System.arraycopy(cells, 0, cells, 1, row);
                cells[0] = new int[COLUMNS];
                lines++;
            }
        }
        spawn();
    }

    private void paint(int[][] onto) {
        for (int row = Math.max(0, -top); row < shape.length; row++) {
            for (int column = 0; column < shape[row].length; column++) {
                if (shape[row][column] != 0) {
                    onto[top + row][left + column] = shape[row][column];
                }
            }
        }
    }

    int lines() {
        return lines;
    }

    boolean isOver() {
        return over;
    }

    /** Returns the well and the visible part of the piece, a line for each row. */
    String draw() {
        int[][] picture = Arrays.stream(cells).map(int[]::clone).toArray(int[][]::new);
        paint(picture);
        StringBuilder text = new StringBuilder();
        for (int[] row : picture) {
            Arrays.stream(row).forEach(colour -> text.append(".IOTLJSZ".charAt(colour)));
            text.append('\n');
        }
        return text.toString();
    }
}
