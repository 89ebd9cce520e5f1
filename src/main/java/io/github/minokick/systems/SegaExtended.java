package io.github.minokick.systems;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;

/** Kicks only off the walls: the unkicked turn chooses between two tables that have the same frame. */
record SegaExtended(KickTable betweenWalls, KickTable throughAWall) implements RotationSystem {
    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        boolean kicks = turn != Turn.HALF && crossesAWall(field, piece, turn);
        return (kicks ? throughAWall : betweenWalls).rotate(field, piece, turn);
    }

    private boolean crossesAWall(Playfield field, Piece piece, Turn turn) {
        Transition transition = new Transition(piece.type(), piece.orientation(), turn);
        Offset shift = betweenWalls.baseShift(transition);
        Piece fromOrigin = Piece.of(piece.type(), transition.to(), shift.dx(), shift.dy());
        return piece.x() + fromOrigin.minX() < 0 || piece.x() + fromOrigin.maxX() >= field.width();
    }

    @Override
    public Declaration declaration() {
        // Its lists start with the unkicked turn, which is all that the other table has.
        return throughAWall.declaration();
    }

    @Override
    public String name() {
        return "sega-extended";
    }

    @Override
    public Piece spawn(Tetromino type, Playfield field) {
        return betweenWalls.spawn(type, field);
    }

    @Override
    public String toString() {
        return name();
    }
}
