package io.github.minokick.systems;

import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.PackedRotation;
import io.github.minokick.internal.model.RotationBits;

/**
 * A table under the conditions of Arika's games. Each condition strikes out either all of a list's kicks or its last,
 * so it is enough to let the table pick a kick and then refuse it.
 */
record ArikaKicks(KickTable table, FloorKick floorKick) implements RotationSystem {
    /** The state that one piece carries: whether it has a floor kick left. */
    enum FloorKick {
        LEFT,
        NONE
    }

    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        long outcome = table.resolve(field, piece, turn);
        if (RotationBits.test(outcome) > 0 && !allowsKick(field, piece, turn, outcome)) {
            outcome = RotationBits.BLOCKED;
        }
        return new PackedRotation(piece, outcome);
    }

    private boolean allowsKick(Playfield field, Piece piece, Turn turn, long outcome) {
        Offset kick = RotationBits.kick(outcome);
        if (kick.dy() > 0) {
            return floorKick == FloorKick.LEFT && !field.fits(piece.move(0, -1));
        }
        if (piece.type() == Tetromino.I) {
            return !field.fits(piece.move(-1, 0)) || !field.fits(piece.move(1, 0));
        }
        if (!hasCentreColumnRule(piece)) {
            return true;
        }
        int x = piece.x() + RotationBits.dx(outcome) - kick.dx();
        int y = piece.y() + RotationBits.dy(outcome) - kick.dy();
        return !isStoppedInCentreColumn(
                field, Piece.of(piece.type(), piece.orientation().turn(turn), x, y));
    }

    private static boolean hasCentreColumnRule(Piece piece) {
        return (piece.type() == Tetromino.J || piece.type() == Tetromino.L || piece.type() == Tetromino.T)
                && (piece.orientation() == Orientation.NORTH || piece.orientation() == Orientation.SOUTH);
    }

    /** Only the first solid cell in reading order counts. */
    private static boolean isStoppedInCentreColumn(Playfield field, Piece unkicked) {
        for (Cell cell : unkicked.cells()) {
            if (field.isSolid(cell.x(), cell.y())) {
                return cell.x() == unkicked.x();
            }
        }
        return false;
    }

    @Override
    public RotationSystem after(Rotation rotation) {
        boolean kickedUp = rotation.kick().orElse(Offset.ZERO).dy() > 0;
        return kickedUp ? new ArikaKicks(table, FloorKick.NONE) : this;
    }

    @Override
    public Declaration declaration() {
        return floorKick == FloorKick.LEFT ? table.declaration().withState() : table.declaration();
    }

    @Override
    public String name() {
        return table.name();
    }

    @Override
    public Piece spawn(Tetromino type, Playfield field) {
        return table.spawn(type, field);
    }

    @Override
    public String toString() {
        return name();
    }
}
