package io.github.minokick;

import static java.util.Objects.requireNonNull;

import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PieceAccess;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.internal.text.PieceText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tetromino at a position: an immutable value that covers the same four cells under every rotation system.
 *
 * <p>{@link #x()} and {@link #y()} are its centre cell as the Tetris Bot Protocol defines it. To convert by the
 * bounds of its cells, use {@link #ofBounds}, {@link #minX()} and {@link #minY()}. A {@link Grid} converts in a game's
 * own coordinates, and also by a box, a matrix or four squares.
 *
 * <p>A piece may lie outside any playfield, but its centre is within 10,000 cells of the origin on each axis. Every
 * method that would make one beyond that throws {@link BadInputException}.
 */
public final class Piece {
    private static final Tetromino[] TYPES = Tetromino.values();

    static {
        PieceAccess.supply(new PieceAccess() {
            @Override
            protected int shape(Piece piece) {
                return piece.shape;
            }

            @Override
            protected Piece piece(int shape, int x, int y) {
                return new Piece(shape, x, y);
            }
        });
    }

    private final int shape;
    private final int x;
    private final int y;

    private Piece(int shape, int x, int y) {
        this.shape = shape;
        this.x = x;
        this.y = y;
    }

    private static Piece checked(int shape, long x, long y) {
        return new Piece(shape, Limits.coordinate("x", x), Limits.coordinate("y", y));
    }

    private static int shapeOf(Tetromino type, Orientation orientation) {
        return Shapes.of(requireNonNull(type, "type"), requireNonNull(orientation, "orientation"));
    }

    /** Returns the piece whose centre cell is (x, y). */
    public static Piece of(Tetromino type, Orientation orientation, int x, int y) {
        return checked(shapeOf(type, orientation), x, y);
    }

    /** Returns the piece whose leftmost cell is in column {@code minX} and whose lowest is in row {@code minY}. */
    public static Piece ofBounds(Tetromino type, Orientation orientation, int minX, int minY) {
        int shape = shapeOf(type, orientation);
        return checked(shape, (long) minX - Shapes.minX(shape), (long) minY - Shapes.minY(shape));
    }

    /**
     * Reads the form {@code T:north:4:1}: type, orientation, x and y. Case and spaces around a part do not matter.
     *
     * @throws BadInputException if a part is missing, unknown or past the limits
     * @see Orientation#parse
     */
    public static Piece parse(String text) {
        return PieceText.parse(text);
    }

    /** Returns which of the seven it is. */
    public Tetromino type() {
        return TYPES[shape >> 2];
    }

    /** Returns the way it faces. */
    public Orientation orientation() {
        return Orientation.ofQuarterTurns(shape);
    }

    /** Returns the x of the centre cell. The centres of I and O move when they turn, even without a kick. */
    public int x() {
        return x;
    }

    /** Returns the y of the centre cell. */
    public int y() {
        return y;
    }

    /** Returns the x of the leftmost cell. */
    public int minX() {
        return x + Shapes.minX(shape);
    }

    /** Returns the y of the lowest cell. */
    public int minY() {
        return y + Shapes.minY(shape);
    }

    /** Returns the x of the rightmost cell. */
    public int maxX() {
        return minX() + Shapes.width(shape) - 1;
    }

    /** Returns the y of the highest cell. */
    public int maxY() {
        return minY() + Shapes.height(shape) - 1;
    }

    /**
     * Returns the four cells in reading order: top row first, left to right. So two pieces cover the same cells
     * exactly when these lists are equal.
     */
    public List<Cell> cells() {
        return List.of(cell(0), cell(1), cell(2), cell(3));
    }

    /** Returns this piece moved right by {@code dx} and up by {@code dy}, whether or not it fits there. */
    public Piece move(int dx, int dy) {
        return checked(shape, (long) x + dx, (long) y + dy);
    }

    /** Returns this piece moved by an offset, whether or not it fits there. */
    public Piece move(Offset offset) {
        return move(offset.dx(), offset.dy());
    }

    /**
     * Returns this piece turned inside its SRS box (4x4 for I, 2x2 for O, else 3x3), whether or not it fits there.
     * This is the unkicked turn that published SRS kicks are added to. To turn a piece in play, ask a
     * {@link RotationSystem}.
     */
    public Piece turnInBox(Turn turn) {
        int to = Shapes.turned(shape, turn.quarters);
        return checked(
                to,
                (long) x + Shapes.xInBox(to) - Shapes.xInBox(shape),
                (long) y + Shapes.yInBox(to) - Shapes.yInBox(shape));
    }

    /** Returns the piece that covers this one's cells once the playfield is flipped left to right. */
    public Piece mirror(Playfield field) {
        return ofBounds(type().mirror(), orientation().mirror(), field.width() - 1 - maxX(), minY());
    }

    private Cell cell(int index) {
        return new Cell(x + Shapes.cellX(shape, index), y + Shapes.cellY(shape, index));
    }

    /** Tells whether type, orientation and centre are the same. Unequal pieces can still cover the same cells. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Piece piece && shape == piece.shape && x == piece.x && y == piece.y;
    }

    @Override
    public int hashCode() {
        return (y * 67 + x) * 29 + shape;
    }

    /** Returns the form {@code T:north:4:1}, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return PieceText.print(this);
    }
}
