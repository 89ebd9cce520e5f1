package io.github.minokick.internal.model;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.internal.text.BoardText;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A board as one string of bits, in which cell (x, y) is bit {@code y * width + x}. Rows are not padded, so that on
 * the standard width any 64 bits in a row hold all that an SRS turn can touch, and placing copies only a few words.
 */
public final class PackedBoard implements Board {
    /** A read may start this many bits under the floor. */
    public static final int FLOOR_BITS = Long.SIZE;

    /** Up to this width a piece's cells lie within 64 bits, so one read tests them all. */
    private static final int MAX_MASKED_WIDTH = 20;

    /** Up to this width one read also holds the whole of each row that a piece touches. */
    private static final int MAX_FOUR_ROW_WIDTH = 16;

    /** The rows of the standard width that {@link #lowBitsFrom} reaches. */
    private static final int LOW_ROWS = 32;

    /** By width, then shape. */
    private static final long[] MASKS = new long[(MAX_MASKED_WIDTH + 1) * Shapes.COUNT];

    /** By width: the first cell of each of four rows. */
    private static final long[] FIRST_CELLS = new long[MAX_FOUR_ROW_WIDTH + 1];

    static {
        for (int width = Limits.MIN_SIZE; width <= MAX_MASKED_WIDTH; width++) {
            for (int shape = 0; shape < Shapes.COUNT; shape++) {
                MASKS[width * Shapes.COUNT + shape] = Shapes.mask(shape, width);
            }
        }
        for (int width = Limits.MIN_SIZE; width <= MAX_FOUR_ROW_WIDTH; width++) {
            FIRST_CELLS[width] = 1 | 1L << width | 1L << (2 * width) | 1L << (3 * width);
        }
    }

    private final long[] words;
    private final short width;
    private final short height;
    private final short stackHeight;
    private final short fullRows;

    private PackedBoard(int width, int height, int stackHeight, int fullRows, long[] words) {
        this.width = (short) width;
        this.height = (short) height;
        this.stackHeight = (short) stackHeight;
        this.fullRows = (short) fullRows;
        this.words = words;
    }

    /** Builds a board from its lowest rows, bottom first, in which bit x is column x. */
    public static PackedBoard ofRows(int width, int height, long[] rows) {
        Limits.checkSize(width, height);
        Limits.check("number of rows", rows.length, 0, height);
        int stackHeight = rows.length;
        while (stackHeight > 0 && rows[stackHeight - 1] == 0) {
            stackHeight--;
        }
        long[] words = BitString.empty(width * stackHeight);
        int fullRows = 0;
        for (int y = 0; y < stackHeight; y++) {
            if ((rows[y] & ~fullRow(width)) != 0) {
                throw new BadInputException("row " + y + " has bit " + (63 - Long.numberOfLeadingZeros(rows[y]))
                        + " set; on a board " + width + " wide use bits 0 to " + (width - 1));
            }
            BitString.fill(words, y * width, rows[y]);
            fullRows += rows[y] == fullRow(width) ? 1 : 0;
        }
        return new PackedBoard(width, height, stackHeight, fullRows, words);
    }

    public static PackedBoard copyOf(Playfield field) {
        int width = field.width();
        int height = field.height();
        Limits.checkSize(width, height);
        long[] rows = new long[height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                rows[y] |= field.isSolid(x, y) ? 1L << x : 0;
            }
        }
        return ofRows(width, height, rows);
    }

    public static long fullRow(int width) {
        return -1L >>> -width;
    }

    /** Returns 64 cells from the given bit on. The floor reads as solid, and all above the stack as empty. */
    public long bitsFrom(int bit) {
        return BitString.read(words, bit);
    }

    /** Tells whether the cell with the given bit, which is 0 or more, is filled. */
    public boolean isSet(int bit) {
        return BitString.isSet(words, bit);
    }

    /** Returns the row at a height of 0 or more. Bots read rows most of all, so the usual ones take constant shifts. */
    public long rowBits(int y) {
        return width == Limits.STANDARD_WIDTH && y < LOW_ROWS
                ? lowBitsFrom(y * Limits.STANDARD_WIDTH) & fullRow(Limits.STANDARD_WIDTH)
                : bitsFrom(y * width) & fullRow(width);
    }

    /** Like {@link #bitsFrom(int)} for the first 320 bits, which every board stores. */
    public long lowBitsFrom(int bit) {
        return BitString.readLow(words, bit);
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
    public int stackHeight() {
        return stackHeight;
    }

    @Override
    public int fullRows() {
        return fullRows;
    }

    @Override
    public int filledCells() {
        return BitString.count(words);
    }

    @Override
    public boolean isSolid(int x, int y) {
        return !contains(x, y) || BitString.isSet(words, y * width + x);
    }

    private boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    @Override
    public boolean fits(Piece piece) {
        int shape = PieceAccess.shapeOf(piece);
        int minX = piece.minX();
        int minY = piece.minY();
        if (!Shapes.isWithin(shape, minX, minY, width, height)) {
            return false;
        }
        if (width <= MAX_MASKED_WIDTH) {
            return (bitsFrom(minY * width + minX) & MASKS[width * Shapes.COUNT + shape]) == 0;
        }
        int centre = piece.y() * width + piece.x();
        return isFree(shape, 3, centre)
                && isFree(shape, 2, centre)
                && isFree(shape, 1, centre)
                && isFree(shape, 0, centre);
    }

    private boolean isFree(int shape, int cell, int centre) {
        return !BitString.isSet(words, centre + Shapes.cellY(shape, cell) * width + Shapes.cellX(shape, cell));
    }

    @Override
    public Board place(Piece piece) {
        int shape = PieceAccess.shapeOf(piece);
        int minX = piece.x() + Shapes.minX(shape);
        int minY = piece.y() + Shapes.minY(shape);
        if (width > MAX_FOUR_ROW_WIDTH || !Shapes.isWithin(shape, minX, minY, width, height)) {
            return placeCellByCell(piece);
        }
        long cells = MASKS[width * Shapes.COUNT + shape] << minX;
        long before = bitsFrom(minY * width);
        if ((before & cells) != 0) {
            throw doesNotFit(piece);
        }
        int completed = Long.bitCount(markFullRows(before | cells) & ~markFullRows(before));
        int newStackHeight = Math.max(stackHeight, minY + Shapes.height(shape));
        long[] placed = BitString.grown(words, width * newStackHeight);
        BitString.fill(placed, minY * width, cells);
        return new PackedBoard(width, height, newStackHeight, fullRows + completed, placed);
    }

    /** Marks the last cell of each full row among four: adding one to the others carries into it only if all are set. */
    private long markFullRows(long rows) {
        long lastCells = FIRST_CELLS[width] << (width - 1);
        return ((rows & ~lastCells) + FIRST_CELLS[width]) & rows & lastCells;
    }

    private Board placeCellByCell(Piece piece) {
        if (!fits(piece)) {
            throw doesNotFit(piece);
        }
        long[] rows = rowsThrough(piece.x(), piece.maxY());
        for (Cell cell : piece.cells()) {
            rows[cell.y()] |= 1L << cell.x();
        }
        return ofRows(width, height, rows);
    }

    private BadInputException doesNotFit(Piece piece) {
        Cell cell = piece.cells().stream()
                .filter(candidate -> isSolid(candidate.x(), candidate.y()))
                .findFirst()
                .get();
        String fault =
                contains(cell.x(), cell.y()) ? "already filled" : "outside the " + width + "x" + height + " board";
        return new BadInputException("cannot place " + piece + ": its cell " + cell + " is " + fault
                + "; place only a piece for which fits(piece) is true");
    }

    @Override
    public Board clearFullRows() {
        return fullRows == 0 ? this : withoutFullRows();
    }

    /** Copies each run of rows between full ones. */
    private Board withoutFullRows() {
        int newStackHeight = stackHeight - fullRows;
        for (int y = stackHeight - 1; y >= 0 && (isRowFull(y) || row(y) == 0); y--) {
            newStackHeight -= row(y) == 0 ? 1 : 0;
        }
        long[] kept = BitString.empty(width * newStackHeight);
        int from = 0;
        for (int cleared = 0; from - cleared < newStackHeight; cleared++) {
            int end = cleared < fullRows ? from : newStackHeight + cleared;
            while (end - cleared < newStackHeight && !isRowFull(end)) {
                end++;
            }
            BitString.copy(words, from * width, kept, (from - cleared) * width, (end - from) * width);
            from = end + 1;
        }
        return new PackedBoard(width, height, newStackHeight, 0, kept);
    }

    @Override
    public Board withFilled(int x, int y) {
        long[] rows = rowsThrough(x, y);
        rows[y] |= 1L << x;
        return ofRows(width, height, rows);
    }

    @Override
    public Board withEmpty(int x, int y) {
        long[] rows = rowsThrough(x, y);
        rows[y] &= ~(1L << x);
        return ofRows(width, height, rows);
    }

    private long[] rowsThrough(int x, int y) {
        if (!contains(x, y)) {
            throw new BadInputException("cell " + new Cell(x, y) + " is outside the board; use x from 0 to "
                    + (width - 1) + " and y from 0 to " + (height - 1));
        }
        long[] rows = new long[Math.max(stackHeight, y + 1)];
        for (int row = 0; row < stackHeight; row++) {
            rows[row] = row(row);
        }
        return rows;
    }

    @Override
    public Board mirror() {
        long[] rows = new long[stackHeight];
        for (int y = 0; y < stackHeight; y++) {
            rows[y] = Long.reverse(row(y)) >>> -width;
        }
        return ofRows(width, height, rows);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PackedBoard board
                && width == board.width
                && height == board.height
                && Arrays.equals(words, board.words);
    }

    /** Returns {@link #longHash}. */
    public long hashOfWords() {
        return BitString.hash(words, width << Short.SIZE | height);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hashOfWords());
    }

    @Override
    public String toString() {
        return BoardText.print(this);
    }
}
