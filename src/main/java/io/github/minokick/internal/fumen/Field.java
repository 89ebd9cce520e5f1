package io.github.minokick.internal.fumen;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The immutable coloured cells of a page: 23 rows, and the garbage row at y = -1. */
public final class Field {
    public static final int WIDTH = 10;
    public static final int ROWS = 23;
    static final int CELLS = WIDTH * (ROWS + 1);
    static final int GREY = 8;
    static final Field EMPTY = new Field(new byte[CELLS]);

    /** The letter of each colour code. */
    static final String LETTERS = ".ILOZTJSX";

    /** Numbered as the format numbers them: from the top left, row by row. */
    private final byte[] cells;

    /** Takes over the array. */
    Field(byte[] cells) {
        this.cells = cells;
    }

    /** Returns a playfield's filled cells in grey. */
    public static Field of(Playfield field) {
        Board board = Board.copyOf(field);
        if (!holds(board)) {
            throw new BadInputException("the board is " + board.width() + " wide and filled " + board.stackHeight()
                    + " rows high; a fumen is " + WIDTH + " wide and holds at most " + ROWS + " rows");
        }
        byte[] cells = new byte[CELLS];
        for (int y = 0; y < board.stackHeight(); y++) {
            for (int x = 0; x < WIDTH; x++) {
                cells[index(x, y)] = (byte) (board.isSolid(x, y) ? GREY : 0);
            }
        }
        return new Field(cells);
    }

    static boolean holds(Board board) {
        return board.width() == WIDTH && board.stackHeight() <= ROWS;
    }

    static boolean holds(Piece piece, int rows) {
        return piece.minX() >= 0 && piece.maxX() < WIDTH && piece.minY() >= 0 && piece.maxY() < rows;
    }

    static int index(int x, int y) {
        return (ROWS - 1 - y) * WIDTH + x;
    }

    static int colourOf(Tetromino type) {
        return LETTERS.indexOf(type.name());
    }

    private static int checkedIndex(int x, int y) {
        Limits.check("a fumen cell's x", x, 0, WIDTH - 1);
        Limits.check("a fumen cell's y", y, -1, ROWS - 1);
        return index(x, y);
    }

    int colour(int index) {
        return cells[index];
    }

    public int colour(int x, int y) {
        return cells[checkedIndex(x, y)];
    }

    public Field withColour(int x, int y, int colour) {
        byte[] changed = copyCells();
        changed[checkedIndex(x, y)] = (byte) colour;
        return new Field(changed);
    }

    byte[] copyCells() {
        return cells.clone();
    }

    public Board board() {
        long[] rows = new long[ROWS];
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0; x < WIDTH; x++) {
                rows[y] |= cells[index(x, y)] == 0 ? 0 : 1L << x;
            }
        }
        return PackedBoard.ofRows(WIDTH, Limits.STANDARD_HEIGHT, rows);
    }

    Field paint(Piece piece) {
        byte[] painted = copyCells();
        for (Cell cell : piece.cells()) {
            painted[index(cell.x(), cell.y())] = (byte) colourOf(piece.type());
        }
        return new Field(painted);
    }

    Field clearFullRows() {
        byte[] cleared = new byte[CELLS];
        int to = -1;
        for (int y = -1; y < ROWS; y++) {
            if (y < 0 || !isFull(y)) {
                System.arraycopy(cells, index(0, y), cleared, index(0, to++), WIDTH);
            }
        }
        return to == ROWS ? this : new Field(cleared);
    }

    private boolean isFull(int y) {
        for (int x = 0; x < WIDTH; x++) {
            if (cells[index(x, y)] == 0) {
                return false;
            }
        }
        return true;
    }

    /** Lifts the garbage row into a field of the given height, whose top row is lost. */
    Field rise(int rows) {
        byte[] risen = new byte[CELLS];
        System.arraycopy(cells, index(0, rows - 2), risen, index(0, rows - 1), rows * WIDTH);
        return new Field(risen);
    }

    Field mirror() {
        byte[] mirrored = copyCells();
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0; x < WIDTH; x++) {
                mirrored[index(x, y)] = cells[index(WIDTH - 1 - x, y)];
            }
        }
        return new Field(mirrored);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Field field && Arrays.equals(cells, field.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }
}
