package io.github.minokick.moves;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.bitsearch.Footprints;
import io.github.minokick.internal.model.PieceAccess;
import io.github.minokick.internal.model.Shapes;
import java.util.Comparator;

/**
 * Where one type of piece fits on one board, and where shifts and drops take it.
 *
 * <p>A position is an int: {@code minY << 8 | orientation << 6 | minX}. So in a set of positions held as an array of
 * longs, {@code position >>> 6} is the index, called a row here, and {@code 1L << position} is the bit.
 */
final class FitMap {
    /** What a position loses in falling by one cell. */
    static final int FALL = 1 << 8;

    /** What the index of a row loses in that fall. */
    static final int ROWS_PER_Y = 4;

    /** Stands for a piece that does not fit. */
    static final int NOWHERE = -1;

    /** The order of {@link Placements}, for positions that {@link #cells} has given. */
    static final Comparator<Integer> PLACEMENT_ORDER =
            Comparator.comparingInt(FitMap::orientation).thenComparingInt(position -> position);

    private static final int TALLEST_PIECE = 4;
    private static final Orientation[] ORIENTATIONS = Orientation.values();

    final Tetromino type;
    final int width;

    /** The field's height, or more if its top is open. */
    final int height;

    /** No position above this y is at rest. */
    final int stackHeight;

    private final long[] fits;
    private final int firstShape;
    private final int cellsMask;

    private FitMap(Tetromino type, int width, int stackHeight, long[] fits) {
        this.type = type;
        this.width = width;
        this.height = fits.length / ROWS_PER_Y;
        this.stackHeight = stackHeight;
        this.fits = fits;
        firstShape = Shapes.of(type, Orientation.NORTH);
        cellsMask = ~((ROWS_PER_Y - Footprints.count(type)) << 6);
    }

    static FitMap of(Playfield field, Piece start) {
        if (TableMoves.serves(field)) {
            return of(Board.copyOf(field), start.type());
        }
        long[] fits = AskedFits.of(field, start);
        return new FitMap(start.type(), field.width(), fits.length / ROWS_PER_Y, fits);
    }

    static FitMap of(Board board, Tetromino type) {
        FitMap map = new FitMap(type, board.width(), board.stackHeight(), new long[ROWS_PER_Y * board.height()]);
        long[] cells = new long[board.stackHeight() + TALLEST_PIECE];
        for (int y = 0; y < board.stackHeight(); y++) {
            cells[y] = board.row(y);
        }
        map.findFits(cells);
        return map;
    }

    /** Works out the rows up to the first that is above the stack, and repeats that one up to the ceiling. */
    private void findFits(long[] cells) {
        int known = restingRows();
        int distinct = Math.max(Footprints.count(type), 2);
        for (int orientation = 0; orientation < distinct; orientation++) {
            int sameCells = (orientation + distinct) % ROWS_PER_Y;
            int shape = Shapes.of(type, ORIENTATIONS[orientation]);
            long betweenWalls = -1L >>> -(width - Shapes.width(shape) + 1);
            for (int y = 0; y < known / ROWS_PER_Y; y++) {
                long hit = (hits(cells, shape, 0, y) | hits(cells, shape, 1, y))
                        | (hits(cells, shape, 2, y) | hits(cells, shape, 3, y));
                fits[ROWS_PER_Y * y + orientation] = betweenWalls & ~hit;
                fits[ROWS_PER_Y * y + sameCells] = betweenWalls & ~hit;
            }
        }
        for (int sky = known - ROWS_PER_Y; known < fits.length; known += known - sky) {
            System.arraycopy(fits, sky, fits, known, Math.min(known - sky, fits.length - known));
        }
        for (Orientation orientation : ORIENTATIONS) {
            for (int y = height - Shapes.height(Shapes.of(type, orientation)) + 1; y < height; y++) {
                fits[ROWS_PER_Y * y + orientation.ordinal()] = 0;
            }
        }
    }

    private static long hits(long[] cells, int shape, int cell, int y) {
        return cells[y + Shapes.cellY(shape, cell) - Shapes.minY(shape)]
                >>> (Shapes.cellX(shape, cell) - Shapes.minX(shape));
    }

    static int x(int position) {
        return position & 63;
    }

    static int y(int position) {
        return position >> 8;
    }

    static int orientation(int position) {
        return (position >>> 6) & 3;
    }

    /** Returns the length of an array that holds a set of positions. */
    int rows() {
        return fits.length;
    }

    /** Returns the positions of a row at which the piece fits. There are none below the floor. */
    long row(int row) {
        return row < 0 ? 0 : fits[row];
    }

    /** Returns how many rows may hold a resting position. */
    int restingRows() {
        return Math.min(fits.length, ROWS_PER_Y * (stackHeight + 1));
    }

    long resting(int row) {
        return fits[row] & ~row(row - ROWS_PER_Y);
    }

    /** Returns the position of a piece, or {@link #NOWHERE} if it is of another type or does not fit. */
    int positionOf(Piece piece) {
        int x = piece.minX();
        int y = piece.minY();
        int orientation = PieceAccess.shapeOf(piece) - firstShape;
        int position = y << 8 | orientation << 6 | x;
        boolean inside = (orientation & ~3) == 0 && x >= 0 && x < Long.SIZE && y >= 0 && y < height;
        return inside && fits(position) ? position : NOWHERE;
    }

    Piece piece(int position) {
        int shape = firstShape + orientation(position);
        return PieceAccess.unchecked(shape, x(position) - Shapes.minX(shape), y(position) - Shapes.minY(shape));
    }

    /** Returns the position on the same cells that a {@link Placement} names. */
    int cells(int position) {
        return position & cellsMask;
    }

    /** Returns what to add to a position for the next orientation that covers the same cells. */
    int sameCellsStep() {
        return Footprints.count(type) << 6;
    }

    private boolean fits(int position) {
        return (fits[position >>> 6] & 1L << position) != 0;
    }

    boolean isResting(int position) {
        return position < FALL || !fits(position - FALL);
    }

    int landing(int position) {
        int landed = Math.min(position, stackHeight << 8 | (position & (FALL - 1)));
        while (!isResting(landed)) {
            landed -= FALL;
        }
        return landed;
    }

    /** Returns how many columns the piece can move, to the left if {@code dx} is negative and else to the right. */
    int room(int position, int dx) {
        long row = fits[position >>> 6];
        // The shifts are split in two because Java would take a distance of 64 as 0.
        return dx < 0
                ? Long.numberOfLeadingZeros(~((row << 1) << ~position))
                : Long.numberOfTrailingZeros(~((row >>> 1) >>> position));
    }
}
