package io.github.minokick.polyomino;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.GridAccess;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Polyomino} at a position: what a {@link Piece} is to a tetromino. Games share no centre for these shapes, so
 * the position is the smallest x and the smallest y among the cells. Methods that take a {@link Grid} use the game's
 * own columns and rows.
 *
 * <p>A piece may lie outside any playfield, but its position is within 10,000 cells of the origin on each axis. Every
 * method that would make one beyond that throws {@link BadInputException}.
 */
public final class PolyPiece {
    private static final int PARTS = 4;

    private final Polyomino shape;
    private final Orientation orientation;
    private final int minX;
    private final int minY;

    private PolyPiece(Polyomino shape, Orientation orientation, long minX, long minY) {
        this.shape = requireNonNull(shape, "shape");
        this.orientation = requireNonNull(orientation, "orientation");
        this.minX = Limits.coordinate("minX", minX);
        this.minY = Limits.coordinate("minY", minY);
    }

    /** Returns the piece whose leftmost cell is in column {@code minX} and whose lowest is in row {@code minY}. */
    public static PolyPiece ofBounds(Polyomino shape, Orientation orientation, int minX, int minY) {
        return new PolyPiece(shape, orientation, minX, minY);
    }

    /** Returns the piece whose squares have the given smallest column and row: on a y-down grid, their top left. */
    public static PolyPiece onGrid(Grid grid, Polyomino shape, Orientation orientation, int minColumn, int minRow) {
        int height = shape.facing(orientation).height();
        return new PolyPiece(shape, orientation, minColumn, GridAccess.flipSpan(grid, minRow, height));
    }

    /** Returns the piece whose shape's box has the given smallest column and row: on a y-down grid, its top left. */
    public static PolyPiece inBox(Grid grid, Polyomino shape, Orientation orientation, int boxColumn, int boxRow) {
        ShapeBox box = shape.facing(orientation);
        long bottom = GridAccess.flipSpan(grid, boxRow, box.side());
        return new PolyPiece(
                shape,
                orientation,
                (long) boxColumn + box.corner().dx(),
                bottom + box.corner().dy());
    }

    /** Returns a tetromino's piece as one of these, on the same cells. */
    static PolyPiece of(Piece piece) {
        return new PolyPiece(Polyomino.of(piece.type()), piece.orientation(), piece.minX(), piece.minY());
    }

    /**
     * Reads the form {@code U=X.X/XXX/...:north:3:20}: a {@linkplain Polyomino#parse shape}, an
     * {@linkplain Orientation#parse orientation}, minX and minY. Spaces around a part do not matter.
     *
     * @throws BadInputException if a part is missing, unreadable or past the limits
     */
    public static PolyPiece parse(String text) {
        String[] parts = DrawnShape.visible(text).split(":", PARTS + 1);
        if (parts.length != PARTS) {
            throw new BadInputException("piece " + Text.quote(text) + " does not have four parts; write"
                    + " shape:orientation:minX:minY, such as U=X.X/XXX/...:north:3:20");
        }
        return new PolyPiece(
                Polyomino.parse(parts[0]),
                Orientation.parse(parts[1]),
                coordinate("piece minX", parts[2]),
                coordinate("piece minY", parts[3]));
    }

    /** Stored pieces may hold the digits of any script, which {@link Text#integer} refuses. */
    private static int coordinate(String what, String text) {
        StringBuilder ascii = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            ascii.append(Character.isDigit(c) ? (char) ('0' + Character.digit(c, 10)) : c);
        }
        return Text.integer(what, ascii.toString(), -Limits.MAX_COORDINATE, Limits.MAX_COORDINATE);
    }

    /** Returns the shape. */
    public Polyomino shape() {
        return shape;
    }

    /** Returns the way it faces. All four exist, even for a shape that looks alike in some. */
    public Orientation orientation() {
        return orientation;
    }

    /** Returns the x of the leftmost cell, which is also its column on a grid. */
    public int minX() {
        return minX;
    }

    /** Returns the y of the lowest cell. */
    public int minY() {
        return minY;
    }

    /** Returns the cells in reading order: top row first, left to right. */
    public List<Cell> cells() {
        return ShapeBox.moved(box().cells(), minX, minY);
    }

    /** Returns the {@linkplain #cells cells} in the game's own columns and rows, to draw or to lock. */
    public List<Grid.Square> squares(Grid grid) {
        List<Grid.Square> squares = new ArrayList<>();
        for (Cell cell : cells()) {
            squares.add(new Grid.Square(cell.x(), GridAccess.rowOf(grid, cell.y())));
        }
        return List.copyOf(squares);
    }

    /** Returns the smallest row among the squares: on a y-down grid, the top one. */
    public int minRow(Grid grid) {
        return (int) GridAccess.flipSpan(grid, minY, box().height());
    }

    /** Returns the smallest column of the shape's box. */
    public int boxColumn() {
        return minX - box().corner().dx();
    }

    /** Returns the smallest row of the shape's box: on a y-down grid, its top. */
    public int boxRow(Grid grid) {
        return (int) GridAccess.flipSpan(grid, minY - box().corner().dy(), box().side());
    }

    /** Returns this piece moved right by {@code dx} and up by {@code dy}, whether or not it fits there. */
    public PolyPiece move(int dx, int dy) {
        return new PolyPiece(shape, orientation, (long) minX + dx, (long) minY + dy);
    }

    /**
     * Returns this piece with {@code columns} added to each square's column and {@code rows} to its row, whether or not
     * it fits there. On a y-down grid, {@code move(grid, 0, 1)} is one row of falling.
     */
    public PolyPiece move(Grid grid, int columns, int rows) {
        long dy = (long) rows * GridAccess.upward(grid);
        return new PolyPiece(shape, orientation, (long) minX + columns, minY + dy);
    }

    /** Tells whether none of the cells is solid. */
    public boolean fits(Playfield field) {
        return fitsMoved(field, 0, 0);
    }

    /** Tells whether the piece cannot move one cell left, right, up or down: the usual test for a spin of any shape. */
    public boolean isImmobile(Playfield field) {
        return !(fitsMoved(field, -1, 0)
                || fitsMoved(field, 1, 0)
                || fitsMoved(field, 0, 1)
                || fitsMoved(field, 0, -1));
    }

    /** Returns where the piece lands if it falls straight down: the ghost piece. One that does not fit stays put. */
    public PolyPiece drop(Playfield field) {
        PolyPiece landed = this;
        if (fits(field)) {
            while (landed.fitsMoved(field, 0, -1)) {
                landed = landed.move(0, -1);
            }
        }
        return landed;
    }

    /**
     * Returns the board with this piece's cells filled. The piece does not fall, and full rows stay.
     *
     * @throws BadInputException if the piece does not fit
     */
    public Board placeOn(Board board) {
        Board placed = board;
        for (Cell cell : cells()) {
            if (board.isSolid(cell.x(), cell.y())) {
                throw new BadInputException("cannot place " + brief() + ": cell " + cell
                        + " is filled or outside the board; check fits first");
            }
            placed = placed.withFilled(cell.x(), cell.y());
        }
        return placed;
    }

    /** Returns the same piece as a {@link Piece}, if its shape is one from {@link Polyomino#of(Tetromino)}. */
    Optional<Piece> toPiece() {
        return shape.tetromino().map(type -> Piece.ofBounds(type, orientation, minX, minY));
    }

    private boolean fitsMoved(Playfield field, int dx, int dy) {
        return box().fits(field, minX + dx, minY + dy);
    }

    private ShapeBox box() {
        return shape.facing(orientation);
    }

    /** Returns the text form with the shape's name alone, for messages. */
    String brief() {
        return shape.name() + ":" + position();
    }

    String position() {
        return Text.keyword(orientation.name()) + ":" + minX + ":" + minY;
    }

    /** Tells whether shape, orientation and position are the same. Unequal pieces can still cover the same cells. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PolyPiece piece
                && shape.equals(piece.shape)
                && orientation == piece.orientation
                && minX == piece.minX
                && minY == piece.minY;
    }

    @Override
    public int hashCode() {
        return ((shape.hashCode() * 31 + minY) * 67 + minX) * 4 + orientation.ordinal();
    }

    /** Returns the form {@code U=X.X/XXX/...:north:3:20}, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return shape + ":" + position();
    }
}
