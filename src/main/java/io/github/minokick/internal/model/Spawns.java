package io.github.minokick.internal.model;

import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;

/** Carries a spawn position, stated for the standard field, over to a field of any size. */
public final class Spawns {
    private Spawns() {}

    public static Piece guideline(Tetromino type) {
        return Piece.of(type, Orientation.NORTH, 4, 20);
    }

    public static Piece adapt(Piece standard, Playfield field) {
        int pieceWidth = Shapes.width(Shapes.of(standard.type(), standard.orientation()));
        // The gap on the left less the gap on the right: a piece that cannot be centred leans the same way at any
        // width.
        int lean = 2 * standard.minX() + pieceWidth - Limits.STANDARD_WIDTH;
        int spare = field.width() - pieceWidth;
        int minX = Math.max(0, Math.min(spare, (spare + lean + (lean < 0 ? 1 : 0)) / 2));
        return standard.move(minX - standard.minX(), Math.min(0, field.height() - 1 - standard.maxY()));
    }
}
