package io.github.minokick.internal.kernel;

import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;

/** A footprint is a way that a type can lie, whatever it is called: O has one, I, S and Z two, and the rest four. */
public final class Footprints {
    private static final Orientation[] ORIENTATIONS = Orientation.values();
    private static final int[] COUNTS = new int[Tetromino.values().length];

    static {
        for (Tetromino type : Tetromino.values()) {
            COUNTS[type.ordinal()] = switch (type) {
                case O -> 1;
                case I, S, Z -> 2;
                case T, L, J -> 4;
            };
        }
    }

    private Footprints() {}

    public static int count(Tetromino type) {
        return COUNTS[type.ordinal()];
    }

    public static int of(Tetromino type, int orientation) {
        return orientation & (count(type) - 1);
    }

    public static int of(Piece piece) {
        return of(piece.type(), piece.orientation().ordinal());
    }

    /** Returns the first orientation with this footprint. */
    public static Orientation orientation(int footprint) {
        return ORIENTATIONS[footprint];
    }

    /** Returns the piece on the same cells that a placement names. */
    public static Piece canonical(Piece piece) {
        return Piece.ofBounds(piece.type(), orientation(of(piece)), piece.minX(), piece.minY());
    }
}
