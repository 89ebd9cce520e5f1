package io.github.minokick.internal.model;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;

/** Moves a piece in a straight line for as long as it fits. */
public final class Slides {
    private Slides() {}

    public static Piece slide(Playfield field, Piece piece, int dx, int dy) {
        if (!field.fits(piece)) {
            return piece;
        }
        int steps = 0;
        while (field.fits(piece.move((steps + 1) * dx, (steps + 1) * dy))) {
            steps++;
        }
        return piece.move(steps * dx, steps * dy);
    }
}
