package io.github.minokick.internal.search;

import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.kernel.Footprints;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.PieceAccess;
import io.github.minokick.internal.model.Shapes;

/** The {@linkplain Lanes positions} at which one type of piece fits on one board, and where shifts and drops take it. */
public final class FitMap {
    /** Stands for a piece that does not fit. */
    static final int NOWHERE = -1;

    final Tetromino type;
    final Lanes lanes;
    final int width;

    /** The field's height, or more if its top is open. */
    final int height;

    /** No position above this y is at rest. */
    final int stackHeight;

    /** What a position loses in falling by one cell. */
    private final int fall;

    private final long[] fits;
    private final int firstShape;
    private final int cellsMask;

    private FitMap(Tetromino type, int width, int height, int stackHeight, long[] fits) {
        this.type = type;
        this.lanes = Lanes.of(width);
        this.width = width;
        this.height = height;
        this.stackHeight = stackHeight;
        this.fits = fits;
        fall = lanes.fall();
        firstShape = Shapes.of(type, Orientation.NORTH);
        cellsMask = ~lanes.position(0, 0, 4 - Footprints.count(type));
    }

    /** Tells whether a field is no more than its cells. Another may have its own idea of walls, or of what fits. */
    public static boolean isPlain(Playfield field) {
        return field instanceof PackedBoard || field instanceof Grid;
    }

    static FitMap of(Playfield field, Piece start) {
        if (isPlain(field)) {
            return of(Board.copyOf(field), start.type());
        }
        long[] fits = AskedFits.of(field, start);
        int height = fits.length / Lanes.of(field.width()).words(1);
        return new FitMap(start.type(), field.width(), height, height, fits);
    }

    static FitMap of(Board board, Tetromino type) {
        long[] fits = BoardFits.of((PackedBoard) board, type);
        return new FitMap(type, board.width(), board.height(), board.stackHeight(), fits);
    }

    /** Returns the length of an array that holds a set of positions. */
    int words() {
        return fits.length;
    }

    /** Returns the positions of a word at which the piece fits. There are none below the floor. */
    long word(int word) {
        return word < 0 ? 0 : fits[word];
    }

    /** Returns how many words may hold a resting position. */
    int restingWords() {
        return Math.min(fits.length, lanes.words(stackHeight + 1));
    }

    long resting(int word) {
        return fits[word] & ~word(word - lanes.words(1));
    }

    /** Returns the position of a piece, or {@link #NOWHERE} if it is of another type or does not fit. */
    int positionOf(Piece piece) {
        return positionAt(piece.minX(), piece.minY(), PieceAccess.shapeOf(piece) - firstShape);
    }

    int positionAt(int x, int y, int orientation) {
        int position = lanes.position(x, y, orientation);
        boolean inside = (orientation & ~3) == 0 && x >= 0 && x < width && y >= 0 && y < height;
        return inside && fits(position) ? position : NOWHERE;
    }

    Piece piece(int position) {
        int shape = firstShape + lanes.orientation(position);
        return PieceAccess.unchecked(
                shape, lanes.x(position) - Shapes.minX(shape), lanes.y(position) - Shapes.minY(shape));
    }

    /** Returns the position on the same cells that a placement names. */
    int cells(int position) {
        return position & cellsMask;
    }

    private boolean fits(int position) {
        return (fits[position >>> 6] & 1L << position) != 0;
    }

    boolean isResting(int position) {
        return position < fall || !fits(position - fall);
    }

    /** Returns the position one row down, or this one if it is at rest. */
    int lowered(int position) {
        int below = position - fall;
        return position - (fall & -((int) (word(below >> 6) >>> below) & 1));
    }

    int landing(int position) {
        int landed = Math.min(position, stackHeight * fall | (position & (fall - 1)));
        while (!isResting(landed)) {
            landed -= fall;
        }
        return landed;
    }

    /** Returns how many columns the piece can move, to the left if {@code dx} is negative and else to the right. */
    int room(int position, int dx) {
        long word = fits[position >>> 6];
        // The shifts are split in two because Java would take a distance of 64 as 0.
        return dx < 0
                ? Long.numberOfLeadingZeros(~((word << 1) << ~position))
                : Long.numberOfTrailingZeros(~((word >>> 1) >>> position));
    }
}
