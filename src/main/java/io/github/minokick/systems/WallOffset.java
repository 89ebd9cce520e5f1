package io.github.minokick.systems;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;

/**
 * The rotation correction of the ActionScript Tetris series at bamboo-satellites.com: move the turning box out of the
 * wall, then test that one position. The stack never causes a shift.
 */
record WallOffset(String name, Edges edges) implements RotationSystem {
    /** No field reaches this far, and a turn from here could pass the limit on a piece's coordinates. */
    private static final int FAR_OUTSIDE = 9_872;

    /** The longest kick that a rotation can report. Only a start far outside the field would need more. */
    private static final int LONGEST_KICK = 64;

    /** What the box is moved out of. */
    enum Edges {
        WALLS,
        WALLS_AND_FLOOR
    }

    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        if (turn == Turn.HALF || Math.max(Math.abs(piece.x()), Math.abs(piece.y())) > FAR_OUTSIDE) {
            return Rotation.blocked(piece);
        }
        // 1. Find the box. Before or after a quarter turn, the piece touches each of its sides.
        Piece turned = piece.turnInBox(turn);
        int left = Math.min(piece.minX(), turned.minX());
        int right = Math.max(piece.maxX(), turned.maxX());
        int bottom = Math.min(piece.minY(), turned.minY());

        // 2. Move it inward by as much as it overhangs.
        int dx = Math.max(0, -left) - Math.max(0, right - (field.width() - 1));
        int dy = edges == Edges.WALLS_AND_FLOOR ? Math.max(0, -bottom) : 0;
        if (Math.max(Math.abs(dx), dy) > LONGEST_KICK) {
            return Rotation.blocked(piece);
        }

        // 3. Test that one position.
        Piece end = turned.move(dx, dy);
        return field.fits(end) ? Rotation.of(piece, end).withKick(0, new Offset(dx, dy)) : Rotation.blocked(piece);
    }

    @Override
    public Declaration declaration() {
        return edges == Edges.WALLS ? WallShifts.OFF_WALLS : WallShifts.OFF_WALLS_AND_FLOOR;
    }

    @Override
    public String toString() {
        return name;
    }
}
