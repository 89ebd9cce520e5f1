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
    /** One solid word lies below row 0, so that a read may start this many bits under the floor. */
    public static final int FLOOR_BITS = Long.SIZE;

    /** At least two empty words lie above the stack, and stand for all that is higher. */
    private static final int SKY_WORDS = 2;

    /** A usual stack always gets this many words, so that copying it is a few moves and no call. */
    private static final int FEWEST_WORDS = 7;

    /** Up to this width four rows are at most 64 bits, so one read holds every row that a piece touches. */
    private static final int MAX_MASKED_WIDTH = 16;

    /** By width, then shape. */
    private static final long[] MASKS = new long[(MAX_MASKED_WIDTH + 1) * Shapes.COUNT];

    /** By width: the first cell of each of four rows. */
    private static final long[] FIRST_CELLS = new long[MAX_MASKED_WIDTH + 1];

    static {
        for (int width = Limits.MIN_SIZE; width <= MAX_MASKED_WIDTH; width++) {
            for (int shape = 0; shape < Shapes.COUNT; shape++) {
                MASKS[width * Shapes.COUNT + shape] = Shapes.mask(shape, width);
            }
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
        int stackHeight = rows.length;
        while (stackHeight > 0 && rows[stackHeight - 1] == 0) {
            stackHeight--;
        }
        long[] words = new long[wordCount(width, stackHeight)];
        words[0] = -1;
        int fullRows = 0;
        for (int y = 0; y < stackHeight; y++) {
            fill(words, y * width, rows[y]);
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

    private static int wordCount(int width, int stackHeight) {
        return Math.max(FEWEST_WORDS, ((FLOOR_BITS + width * stackHeight + Long.SIZE - 1) >>> 6) + SKY_WORDS);
    }

    private static long fullRow(int width) {
        return -1L >>> -width;
    }

    // Here and in bitsFrom, the second shift is split in two because Java would take a distance of 64 as 0.
    private static void fill(long[] words, int bit, long bits) {
        int word = (bit + FLOOR_BITS) >>> 6;
        words[word] |= bits << bit;
        words[word + 1] |= (bits >>> 1) >>> ~bit;
    }

    /** Returns 64 cells from the given bit on. The floor reads as solid, and all above the stack as empty. */
    public long bitsFrom(int bit) {
        return bitsFrom(Math.min((bit + FLOOR_BITS) >>> 6, words.length - SKY_WORDS), bit);
    }

    /** Like {@link #bitsFrom(int)} for the first 320 bits, which every board stores. */
    public long lowBitsFrom(int bit) {
        return bitsFrom((bit + FLOOR_BITS) >>> 6, bit);
    }

    private long bitsFrom(int word, int bit) {
        return (words[word] >>> bit) | ((words[word + 1] << 1) << ~bit);
    }

    /** Returns the row at a height of 0 or more, with bit x for column x. */
    public long row(int y) {
        return bitsFrom(y * width) & fullRow(width);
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
        int count = 0;
        for (int word = 1; word < words.length; word++) {
            count += Long.bitCount(words[word]);
        }
        return count;
    }

    @Override
    public boolean isSolid(int x, int y) {
        return !contains(x, y) || (bitsFrom(y * width + x) & 1) != 0;
    }

    private boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    @Override
    public boolean fits(Piece piece) {
        if (width > MAX_MASKED_WIDTH) {
            return Board.super.fits(piece);
        }
        int shape = Shapes.of(piece.type(), piece.orientation());
        int minX = piece.x() + Shapes.minX(shape);
        int minY = piece.y() + Shapes.minY(shape);
        int margins = minX | minY | (width - minX - Shapes.width(shape)) | (height - minY - Shapes.height(shape));
        return margins >= 0 && (bitsFrom(minY * width + minX) & MASKS[width * Shapes.COUNT + shape]) == 0;
    }

    @Override
    public Board place(Piece piece) {
        if (!fits(piece)) {
            throw doesNotFit(piece);
        }
        if (width > MAX_MASKED_WIDTH) {
            return placeCellByCell(piece);
        }
        int shape = Shapes.of(piece.type(), piece.orientation());
        int minY = piece.minY();
        int newStackHeight = Math.max(stackHeight, minY + Shapes.height(shape));
        long cells = MASKS[width * Shapes.COUNT + shape] << piece.minX();
        long before = bitsFrom(minY * width);
        int completed = Long.bitCount(markFullRows(before | cells) & ~markFullRows(before));
        long[] placed = copyOfWords(wordCount(width, newStackHeight));
        fill(placed, minY * width, cells);
        return new PackedBoard(width, height, newStackHeight, fullRows + completed, placed);
    }

    /** Marks the last cell of each full row among four: adding one to the others carries into it only if all are set. */
    private long markFullRows(long rows) {
        long lastCells = FIRST_CELLS[width] << (width - 1);
        return ((rows & ~lastCells) + FIRST_CELLS[width]) & rows & lastCells;
    }

    private long[] copyOfWords(int length) {
        return length == FEWEST_WORDS
                ? new long[] {-1, words[1], words[2], words[3], words[4], 0, 0}
                : Arrays.copyOf(words, length);
    }

    private Board placeCellByCell(Piece piece) {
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
        if (fullRows == 0) {
            return this;
        }
        long[] kept = new long[stackHeight - fullRows];
        int next = 0;
        for (int y = 0; y < stackHeight; y++) {
            long row = row(y);
            if (row != fullRow(width)) {
                kept[next++] = row;
            }
        }
        return ofRows(width, height, kept);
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

    @Override
    public int hashCode() {
        return (Arrays.hashCode(words) * 31 + width) * 31 + height;
    }

    @Override
    public String toString() {
        return BoardText.print(this);
    }
}
