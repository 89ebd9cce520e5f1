package io.github.minokick.systems;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedRotation;
import io.github.minokick.internal.model.RotationBits;
import io.github.minokick.internal.model.Shapes;

/**
 * The rotation correction of the ActionScript Tetris series at bamboo-satellites.com: move the turning box out of the
 * wall, then test that one position. The stack never causes a shift.
 */
record WallOffset(String name, Edges edges) implements RotationSystem {
    /** What the box is moved out of. */
    enum Edges {
        WALLS,
        WALLS_AND_FLOOR
    }

    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        return new PackedRotation(piece, decide(field, piece, turn));
    }

    private long decide(Playfield field, Piece piece, Turn turn) {
        if (turn == Turn.HALF || Limits.isOutOfReach(piece.x(), piece.y())) {
            return RotationBits.BLOCKED;
        }
        int shape = Shapes.of(piece.type(), piece.orientation());
        int left = piece.x() - Shapes.xInBox(shape);
        int bottom = piece.y() - Shapes.yInBox(shape);
        int dx = Math.max(0, -left) - Math.max(0, left + Shapes.boxSize(piece.type()) - field.width());
        int dy = edges == Edges.WALLS_AND_FLOOR ? Math.max(0, -bottom) : 0;
        // Only a start far outside the field can ask for more than a kick may be.
        if (Math.max(Math.abs(dx), dy) > Limits.MAX_OFFSET) {
            return RotationBits.BLOCKED;
        }
        Piece turned = piece.turnInBox(turn).move(dx, dy);
        return field.fits(turned)
                ? RotationBits.withKick(RotationBits.between(piece, turned), 0, dx, dy)
                : RotationBits.BLOCKED;
    }

    @Override
    public String toString() {
        return name;
    }
}
