package io.github.minokick.systems;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;

/** Allows another system only its unkicked turn. */
record NoKicks(RotationSystem inner) implements Wrapper {
    private static final Board OPEN_SPACE = Board.empty();

    static RotationSystem of(RotationSystem system) {
        return SkippedTests.asTable(new NoKicks(system), Offset.ZERO::equals);
    }

    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        Rotation rotation = SkippedTests.rotate(inner, field, piece, turn, answer -> isKicked(answer, turn));
        // Saying so spares an outer wrapper from working it out again.
        return rotation.turned() && rotation.kick().isEmpty() ? rotation.withKick(0, Offset.ZERO) : rotation;
    }

    private boolean isKicked(Rotation rotation, Turn turn) {
        if (rotation.kick().isPresent()) {
            return !rotation.kick().get().equals(Offset.ZERO);
        }
        Piece start = rotation.start();
        Rotation free = inner.rotate(OPEN_SPACE, Piece.of(start.type(), start.orientation(), 4, 10), turn);
        return !free.turned() || !movement(free).equals(movement(rotation));
    }

    private static Offset movement(Rotation rotation) {
        Piece start = rotation.start();
        Piece end = rotation.piece();
        return new Offset(end.x() - start.x(), end.y() - start.y());
    }

    @Override
    public RotationSystem after(Rotation rotation) {
        return new NoKicks(inner.after(rotation));
    }

    @Override
    public RotationSystem afterMove() {
        return new NoKicks(inner.afterMove());
    }

    @Override
    public Declaration declaration() {
        return inner.declaration();
    }

    @Override
    public String name() {
        return inner.name() + WrappedNames.NO_KICKS;
    }

    @Override
    public String toString() {
        return name();
    }
}
