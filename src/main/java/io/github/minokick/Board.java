package io.github.minokick;

import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.Skyline;
import io.github.minokick.internal.text.BoardText;
import io.github.minokick.internal.text.TextPicture;

/**
 * The immutable bitboard, and the fastest {@link Playfield}. It records which cells are filled; colours stay with the
 * game. Two boards are equal when their sizes and filled cells are.
 *
 * <p>A board is 4 to 64 cells wide and 4 to 4,096 high, and 10x40 unless told otherwise. A size past those limits
 * gets a {@link BadInputException}.
 */
public sealed interface Board extends Playfield permits PackedBoard {
    /** Returns the empty 10x40 board. */
    static Board empty() {
        return empty(Limits.STANDARD_WIDTH, Limits.STANDARD_HEIGHT);
    }

    /** Returns an empty board of the given size. */
    static Board empty(int width, int height) {
        return ofRows(width, height);
    }

    /**
     * Returns a board from its lowest rows, bottom first, each as {@link #row} gives it. The rows above are empty.
     *
     * @throws BadInputException if there are more rows than the height, or a row has a bit set beyond the width
     */
    static Board ofRows(int width, int height, long... rows) {
        return PackedBoard.ofRows(width, height, rows);
    }

    /** Returns a snapshot of any playfield. */
    static Board copyOf(Playfield field) {
        return field instanceof Board board ? board : PackedBoard.copyOf(field);
    }

    /**
     * Reads rows from the top down, such as {@code XXX...XXXX/XXXX.XXXXX}. The last row is y = 0 and the rows above
     * the first are empty. The rows give the width. The height is 40, or the number of rows if that is more, unless
     * the text starts with a size, as in {@code 6x12:XX..XX}.
     *
     * <p>An empty cell is {@code .}, {@code _} or {@code 0}, or a space in a drawing that has none of those. A filled
     * one is {@code X}, {@code #}, {@code G}, a piece letter or a digit from 1 to 9. Rows are separated by {@code /} or
     * line breaks. Array literals, quoted rows, CSV, block characters and emoji are read too, and walls, row numbers and
     * comments are ignored; docs/formats.md has the grammar.
     *
     * @throws BadInputException if the rows are ragged, a character is unknown, the drawing is ambiguous, a size is past
     *     the limits or the text is longer than 1,000,000 characters
     */
    static Board parse(String text) {
        return BoardText.parse(text);
    }

    /** Returns the number of rows up to and including the highest filled cell; 0 for an empty board. */
    int stackHeight();

    /** Returns the number of filled cells. */
    int filledCells();

    /** Returns the number of full rows, which {@link #clearFullRows} would remove. */
    int fullRows();

    /**
     * Returns a row as bits: bit x is set if cell (x, y) is filled, so the lowest bit is the leftmost cell.
     *
     * @throws BadInputException if the row is outside the board
     */
    default long row(int y) {
        Limits.check("row", y, 0, height() - 1);
        return ((PackedBoard) this).rowBits(y);
    }

    /**
     * Tells whether every cell of a row is filled.
     *
     * @throws BadInputException if the row is outside the board
     */
    default boolean isRowFull(int y) {
        return row(y) == PackedBoard.fullRow(width());
    }

    /**
     * Returns, for each x, the number of rows up to and including that column's highest filled cell. The array is new,
     * and the caller's to keep.
     */
    default int[] columnHeights() {
        return Skyline.heights((PackedBoard) this);
    }

    /** Returns the number of empty cells that have a filled cell anywhere above them in their column. */
    default int holes() {
        return Skyline.holes((PackedBoard) this);
    }

    /**
     * Returns a 64-bit hash of the size and the cells, for a transposition table. Equal boards have equal hashes, on
     * every platform and in every run, and any subset of the bits can index a table. It is not cryptographic.
     */
    default long longHash() {
        return ((PackedBoard) this).hashOfWords();
    }

    /**
     * Returns this board with one cell filled.
     *
     * @throws BadInputException if the cell is outside the board
     */
    Board withFilled(int x, int y);

    /**
     * Returns this board with one cell empty.
     *
     * @throws BadInputException if the cell is outside the board
     */
    Board withEmpty(int x, int y);

    /**
     * Returns this board with the piece's cells filled. The piece does not fall, and full rows stay.
     *
     * @throws BadInputException if the piece does not {@linkplain #fits fit}
     */
    Board place(Piece piece);

    /** Returns this board without its full rows, the rows above them moved down. */
    Board clearFullRows();

    /**
     * Returns this board raised by rows of garbage, which are full but for column {@code holeX}. No cell is ever
     * pushed off the top: a game has topped out when {@code stackHeight() + rows > height()}.
     *
     * @throws BadInputException in that case, or if {@code rows} is negative or the hole is outside the board
     */
    default Board withGarbage(int rows, int holeX) {
        Limits.check("garbage hole x", holeX, 0, width() - 1);
        int room = height() - stackHeight();
        if (rows < 0 || rows > room) {
            throw new BadInputException("cannot raise a stack " + stackHeight() + " high by " + rows
                    + " rows of garbage on a board " + height() + " high; use 0 to " + room);
        }
        long[] raised = new long[stackHeight() + rows];
        for (int y = 0; y < raised.length; y++) {
            raised[y] = y < rows ? PackedBoard.fullRow(width()) ^ (1L << holeX) : row(y - rows);
        }
        return ofRows(width(), height(), raised);
    }

    /** Returns this board flipped left to right. */
    Board mirror();

    /** Draws the stack on several lines, with walls and a floor, and each given piece in its letter. */
    default String draw(Piece... pieces) {
        TextPicture picture = new TextPicture(this);
        for (Piece piece : pieces) {
            picture.piece(piece);
        }
        return picture.toString();
    }

    /** Returns the board on one line, which {@link #parse} reads back to an equal board. */
    @Override
    String toString();
}
