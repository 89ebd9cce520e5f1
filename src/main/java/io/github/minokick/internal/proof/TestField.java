package io.github.minokick.internal.proof;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The boards that a claim speaks of: their size, the rows that may be filled, and where a piece may start. */
public final class TestField {
    public static final TestField STANDARD = new TestField(Limits.STANDARD_WIDTH, Limits.STANDARD_HEIGHT, false);

    /** An open top is this many rows that are always empty: four to start in, and room to kick above those. */
    public static final int ROWS_OF_SKY = 12;

    private static final int STARTING_ROWS_OF_SKY = 4;

    private final Board empty;
    private final int rows;
    private final boolean openTop;

    public TestField(int width, int rows, boolean openTop) {
        this(width, rows, openTop ? ROWS_OF_SKY : 0, openTop);
    }

    private TestField(int width, int rows, int emptyRows, boolean openTop) {
        Limits.checkSize(width, rows);
        if (openTop) {
            Limits.check(
                    "the height of a field with an open top", rows, Limits.MIN_SIZE, Limits.MAX_HEIGHT - ROWS_OF_SKY);
        }
        Limits.check("the number of spare rows", emptyRows, 0, Limits.MAX_HEIGHT - rows);
        this.empty = Board.empty(width, rows + emptyRows);
        this.rows = rows;
        this.openTop = openTop;
    }

    /** Returns a field of another size, with the same above its top. */
    TestField resized(int width, int otherRows) {
        return new TestField(width, otherRows, empty.height() - rows, openTop);
    }

    /** Returns this field with rows above it that are always empty, and a ceiling above those. */
    TestField withSpareRows(int count) {
        return new TestField(width(), rows, count, false);
    }

    public int spareRows() {
        return openTop ? 0 : empty.height() - rows;
    }

    public Board empty() {
        return empty;
    }

    public int width() {
        return empty.width();
    }

    /** Returns the number of rows that may be filled, which is the height unless some above them are always empty. */
    public int rows() {
        return rows;
    }

    public int cells() {
        return width() * rows;
    }

    public boolean hasOpenTop() {
        return openTop;
    }

    /** Returns every position that a piece may turn from, lowest first, so that the first counterexample is low. */
    public List<Piece> starts(Transition transition) {
        return startsNearFloorOrTop(transition, rows);
    }

    /** Returns the starts but for those further than {@code margin} rows from both the floor and the top. */
    List<Piece> startsNearFloorOrTop(Transition transition, int margin) {
        Piece corner = Piece.ofBounds(transition.type(), transition.from(), 0, 0);
        int top = openTop ? rows + STARTING_ROWS_OF_SKY : empty.height();
        List<Piece> starts = new ArrayList<>();
        for (int y = 0; corner.maxY() + y < top; y++) {
            if (isNearFloorOrTop(corner.move(0, y), margin)) {
                for (int x = 0; corner.maxX() + x < width(); x++) {
                    starts.add(corner.move(x, y));
                }
            }
        }
        return starts;
    }

    boolean isNearFloorOrTop(Piece piece, int margin) {
        return piece.minY() < margin || piece.maxY() >= rows - margin;
    }

    /** Returns a start with room to kick on every side, yet low enough for short board text. */
    public Piece openStart(Transition transition) {
        Piece corner = Piece.ofBounds(transition.type(), transition.from(), 0, 0);
        return corner.move((width() - 1 - corner.maxX()) / 2, Math.min(6, (rows - 1 - corner.maxY()) / 2));
    }

    /** Returns the board that has these rows, bottom first, less the cells of some pieces and any row of the sky. */
    public Board boardWithRoomFor(List<Piece> pieces, long[] filled) {
        long[] bits = Arrays.copyOf(filled, Math.min(rows, filled.length));
        for (int y = 0; y < bits.length; y++) {
            bits[y] &= -1L >>> -width();
        }
        for (Piece piece : pieces) {
            for (Cell cell : piece.cells()) {
                if (cell.y() < bits.length && !empty.isSolid(cell.x(), cell.y())) {
                    bits[cell.y()] &= ~(1L << cell.x());
                }
            }
        }
        return PackedBoard.ofRows(width(), empty.height(), bits);
    }

    /** Returns the board that is solid up to a height, but for the cells of some pieces. */
    public Board solidWithRoomFor(List<Piece> pieces, int height) {
        long[] filled = new long[height];
        Arrays.fill(filled, -1);
        return boardWithRoomFor(pieces, filled);
    }

    /** Returns the form {@code 10x40}. */
    @Override
    public String toString() {
        return width() + "x" + rows;
    }
}
