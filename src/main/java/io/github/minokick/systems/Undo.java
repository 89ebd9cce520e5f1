package io.github.minokick.systems;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.PackedRotation;
import org.jspecify.annotations.Nullable;

/** Remembers a piece's last successful turn, so that the opposite turn can take it back. */
record Undo(RotationSystem inner, @Nullable WayBack wayBack) implements Wrapper {
    record WayBack(Piece from, Turn turn, Piece to) {
        boolean isOpen(Playfield field, Piece piece, Turn asked) {
            return asked == turn && piece.equals(from) && field.fits(to);
        }

        boolean wasForced(Rotation rotation) {
            return rotation.kick().isEmpty()
                    && rotation.start().equals(from)
                    && rotation.piece().equals(to);
        }
    }

    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        Rotation rotation = inner.rotate(field, piece, turn);
        if (wayBack != null && wayBack.isOpen(field, piece, turn)) {
            // Where the inner system goes back by itself, its answer says more: the test, the kick, the spin upgrade.
            boolean goesBack = rotation.turned() && rotation.piece().equals(wayBack.to());
            rotation = goesBack ? rotation : Rotation.of(piece, wayBack.to());
        }
        return PackedRotation.answering(turn, rotation);
    }

    @Override
    public RotationSystem after(Rotation rotation) {
        // The inner system would misread a turn that it never made, such as a base shift for an upward kick.
        RotationSystem next = wayBack != null && wayBack.wasForced(rotation) ? inner : inner.after(rotation);
        if (!rotation.turned()) {
            return new Undo(next, wayBack);
        }
        Turn turn = PackedRotation.turnOf(rotation);
        return new Undo(next, turn == null ? null : new WayBack(rotation.piece(), turn.opposite(), rotation.start()));
    }

    @Override
    public RotationSystem afterMove() {
        return new Undo(inner.afterMove(), null);
    }

    @Override
    public Declaration declaration() {
        // A way back that is already open may be a move that the inner system no longer declares.
        return wayBack == null ? inner.declaration().withUndo() : Wrapper.super.declaration();
    }

    @Override
    public String name() {
        return inner.name() + WrappedNames.UNDO;
    }

    @Override
    public String toString() {
        return name();
    }
}
