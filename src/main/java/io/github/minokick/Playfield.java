package io.github.minokick;

import io.github.minokick.internal.model.PieceAccess;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.internal.model.Slides;

/**
 * The read-only view of a field that a {@link RotationSystem} sees. All four sides are solid: a game that lets pieces
 * stick out on top declares {@linkplain Grid#withSpareRows spare rows} there.
 *
 * <p>Use a {@link Board}, or wrap a game's own array with {@link Grid#yUp} or {@link Grid#yDown}. A view that wraps another
 * playfield should forward {@link #fits} as well as {@link #isSolid}, because proofs branch on it.
 */
public interface Playfield {
    /** Is {@link Grid#yUp}, for a game that has a class called Grid of its own. */
    static Grid yUp(int width, int height, Grid.Filled filled) {
        return Grid.yUp(width, height, filled);
    }

    /** Is {@link Grid#yDown}, for a game that has a class called Grid of its own. */
    static Grid yDown(int width, int height, Grid.Filled filled) {
        return Grid.yDown(width, height, filled);
    }

    /** Returns the number of columns. */
    int width();

    /** Returns the number of rows. */
    int height();

    /** Tells whether a cell stops a piece: it is filled, or lies outside the field. y = 0 is the bottom row. */
    boolean isSolid(int x, int y);

    /** Tells whether none of the piece's cells is solid. */
    default boolean fits(Piece piece) {
        int shape = PieceAccess.shapeOf(piece);
        for (int cell = 0; cell < Shapes.CELLS; cell++) {
            if (isSolid(piece.x() + Shapes.cellX(shape, cell), piece.y() + Shapes.cellY(shape, cell))) {
                return false;
            }
        }
        return true;
    }

    /** Returns where the piece lands if it falls straight down: the ghost piece. One that does not fit stays put. */
    default Piece drop(Piece piece) {
        return Slides.slide(this, piece, 0, -1);
    }

    /** Returns the piece slid left until a wall or the stack stops it. One that does not fit stays put. */
    default Piece slideLeft(Piece piece) {
        return Slides.slide(this, piece, -1, 0);
    }

    /** Returns the piece slid right until a wall or the stack stops it. One that does not fit stays put. */
    default Piece slideRight(Piece piece) {
        return Slides.slide(this, piece, 1, 0);
    }
}
