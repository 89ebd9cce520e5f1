package io.github.minokick.internal.diagnosis;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;

/**
 * A system that is handed the field and the piece upside down, and whose answer is turned back.
 *
 * @param turnsSwapped whether it is asked for the opposite turn, which makes up for the reflection
 */
record UpsideDown(RotationSystem system, boolean turnsSwapped) implements RotationSystem {
    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        Playfield view = Playfield.yDown(field.width(), field.height(), field::isSolid);
        Rotation rotation = system.rotate(
                field instanceof Board ? Board.copyOf(view) : view,
                flip(piece, field),
                turnsSwapped ? turn.opposite() : turn);
        return rotation.turned() ? Rotation.of(piece, flip(rotation.piece(), field)) : Rotation.blocked(piece);
    }

    private static Piece flip(Piece piece, Playfield field) {
        Orientation facing = piece.orientation().mirror().turn(Turn.HALF);
        return Piece.ofBounds(piece.type().mirror(), facing, piece.minX(), field.height() - 1 - piece.maxY());
    }
}
