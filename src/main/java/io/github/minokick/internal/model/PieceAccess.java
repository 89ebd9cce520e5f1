package io.github.minokick.internal.model;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import org.jspecify.annotations.Nullable;

/**
 * Lets the library's other packages use a piece's {@linkplain Shapes shape number}, which is no part of the API. Going
 * through its type and orientation instead would slow every turn. {@link Piece} supplies the one instance.
 */
public abstract class PieceAccess {
    private static @Nullable PieceAccess supplied;

    /** A constant, so that the JIT compiler inlines calls to it. */
    private static final class Holder {
        static final PieceAccess INSTANCE;

        static {
            Piece.of(Tetromino.T, Orientation.NORTH, 0, 0); // Initialises Piece, if nothing has yet.
            INSTANCE = requireNonNull(supplied);
        }
    }

    public static void supply(PieceAccess access) {
        supplied = access;
    }

    public static int shapeOf(Piece piece) {
        return Holder.INSTANCE.shape(piece);
    }

    /** Makes a piece whose centre is known to be within the limits. */
    public static Piece unchecked(int shape, int x, int y) {
        return Holder.INSTANCE.piece(shape, x, y);
    }

    protected abstract int shape(Piece piece);

    protected abstract Piece piece(int shape, int x, int y);
}
