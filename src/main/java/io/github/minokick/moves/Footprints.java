package io.github.minokick.moves;

import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;

/** A footprint is a way that a type can lie, whatever it is called: O has one, I, S and Z two, and the rest four. */
final class Footprints {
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

    static int count(Tetromino type) {
        return COUNTS[type.ordinal()];
    }

    static int of(Tetromino type, int orientation) {
        return orientation & (count(type) - 1);
    }

    static int of(Piece piece) {
        return of(piece.type(), piece.orientation().ordinal());
    }

    /** Returns the first orientation with this footprint. */
    static Orientation orientation(int footprint) {
        return ORIENTATIONS[footprint];
    }

    /** Returns the piece on the same cells that a {@link Placement} names. */
    static Piece canonical(Piece piece) {
        return Piece.ofBounds(piece.type(), orientation(of(piece)), piece.minX(), piece.minY());
    }
}
