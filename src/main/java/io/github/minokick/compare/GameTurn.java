package io.github.minokick.compare;

import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;

/**
 * One turn that a {@link GameAdapter} asks of a game: the piece, the direction and the field, all in the game's own
 * columns and rows. A state is a count of clockwise quarter turns from the SRS spawn state, and any count will do.
 *
 * <p>A piece is placed either by its {@linkplain Grid#pieceInBox SRS box} or by the {@linkplain Grid#piece bounds of its
 * squares}. Code that asks {@link #fitsInBox}, {@link #fitsAt} or {@link #isSolid} can be proved right. Code that takes
 * {@link #cells} can only be sampled.
 */
public final class GameTurn {
    private final Grid axes;
    private final boolean rowZeroIsTop;
    private final Playfield field;
    private final Piece start;
    private final Turn turn;

    GameTurn(Grid axes, boolean rowZeroIsTop, Playfield field, Piece start, Turn turn) {
        this.axes = axes;
        this.rowZeroIsTop = rowZeroIsTop;
        this.field = field;
        this.start = start;
        this.turn = turn;
    }

    /** Returns the type of the piece. */
    public Tetromino type() {
        return start.type();
    }

    /** Returns the piece's state before the turn, from 0 to 3. */
    public int state() {
        return start.orientation().ordinal();
    }

    /**
     * Returns 1 for clockwise and -1 for counter-clockwise. It is 2 for a half turn, which is asked for only if the
     * reference has one or {@link Comparison#withTurns} names it.
     */
    public int direction() {
        return switch (turn) {
            case CLOCKWISE -> 1;
            case COUNTERCLOCKWISE -> -1;
            case HALF -> 2;
        };
    }

    /** Returns the smallest column of the piece's SRS box, which is 4x4 for I, 2x2 for O and 3x3 for the rest. */
    public int boxColumn() {
        return axes.boxColumn(start);
    }

    /** Returns the smallest row of the piece's SRS box: in a y-down game, its top. */
    public int boxRow() {
        return axes.boxRow(start);
    }

    /** Returns the smallest column among the piece's squares. */
    public int minColumn() {
        return axes.minColumn(start);
    }

    /** Returns the smallest row among the piece's squares: in a y-down game, its top. */
    public int minRow() {
        return axes.minRow(start);
    }

    /** Returns the column of the piece's square 0, 1, 2 or 3. */
    public int column(int square) {
        return axes.squares(start).get(square).column();
    }

    /** Returns the row of the piece's square 0, 1, 2 or 3. */
    public int row(int square) {
        return axes.squares(start).get(square).row();
    }

    /** Tells whether a square stops a piece: it is filled, or lies outside the field. */
    public boolean isSolid(int column, int row) {
        return field.isSolid(column, rowZeroIsTop ? axes.height() - 1 - row : row);
    }

    /** Returns a new array of the game's size, by row and then column, with 1 for a filled square and else 0. */
    public int[][] cells() {
        int[][] cells = new int[axes.height()][axes.width()];
        for (int row = 0; row < cells.length; row++) {
            for (int column = 0; column < cells[row].length; column++) {
                cells[row][column] = isSolid(column, row) ? 1 : 0;
            }
        }
        return cells;
    }

    /** Gives the column and row of each filled square of {@link #cells}, to copy into an array of any kind. */
    public void forEachFilled(BiConsumer<Integer, Integer> square) {
        int[][] cells = cells();
        for (int row = 0; row < cells.length; row++) {
            for (int column = 0; column < cells[row].length; column++) {
                if (cells[row][column] != 0) {
                    square.accept(column, row);
                }
            }
        }
    }

    /** Tells whether the piece fits in a state, with its box at the given smallest column and row. */
    public boolean fitsInBox(int state, int boxColumn, int boxRow) {
        return field.fits(inBox(state, boxColumn, boxRow));
    }

    /** Tells whether the piece fits in a state, with its squares at the given smallest column and row. */
    public boolean fitsAt(int state, int minColumn, int minRow) {
        return field.fits(at(state, minColumn, minRow));
    }

    /** Returns the answer that leaves the piece in a state with its box here. If nothing changed, it was blocked. */
    public Rotation endInBox(int state, int boxColumn, int boxRow) {
        return end(inBox(state, boxColumn, boxRow));
    }

    /** Returns the answer that leaves the piece in a state with its squares here. If nothing changed, it was blocked. */
    public Rotation endAt(int state, int minColumn, int minRow) {
        return end(at(state, minColumn, minRow));
    }

    /**
     * Returns the answer that leaves the piece on four squares, in any order. If they are those that it had, it was
     * blocked, unless it is an O. Such a game names no states, so compare it {@linkplain Comparison#byCells by cells}.
     */
    public Rotation endOnSquares(IntUnaryOperator column, IntUnaryOperator row) {
        Piece end = axes.pieceOfSquares(start.orientation().turn(turn), column, row);
        return type() != Tetromino.O && end.cells().equals(start.cells()) ? blocked() : end(end);
    }

    /** Returns the answer that the turn is blocked. */
    public Rotation blocked() {
        return Rotation.blocked(start);
    }

    private Piece inBox(int state, int column, int row) {
        return axes.pieceInBox(type(), Orientation.ofQuarterTurns(state), column, row);
    }

    private Piece at(int state, int column, int row) {
        return axes.piece(type(), Orientation.ofQuarterTurns(state), column, row);
    }

    private Rotation end(Piece end) {
        return end.equals(start) ? blocked() : Rotation.of(start, end);
    }
}
