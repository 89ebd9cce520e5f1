package io.github.minokick.systems;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.Shapes;

/** Allows a piece {@code left} more upward kicks. */
record UpwardKickLimit(RotationSystem inner, WhenSpent whenSpent, int limit, int left) implements Wrapper {
    /** What becomes of a turn that would take one upward kick too many. */
    enum WhenSpent {
        SKIP_THE_TEST,
        BLOCK_THE_TURN
    }

    static RotationSystem of(RotationSystem system, int limit, WhenSpent whenSpent) {
        Limits.check("the limit on upward kicks", limit, 0, Integer.MAX_VALUE);
        UpwardKickLimit wrapped = new UpwardKickLimit(system, whenSpent, limit, limit);
        return wrapped.onlySkips() ? SkippedTests.asTable(wrapped, kick -> kick.dy() <= 0) : wrapped;
    }

    /** Tells whether this is no more than the inner system with its upward tests taken out. */
    private boolean onlySkips() {
        return limit == 0 && whenSpent == WhenSpent.SKIP_THE_TEST;
    }

    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        if (left == 0 && whenSpent == WhenSpent.SKIP_THE_TEST) {
            return SkippedTests.rotate(inner, field, piece, turn, UpwardKickLimit::kicksUpward);
        }
        Rotation rotation = inner.rotate(field, piece, turn);
        return left == 0 && kicksUpward(rotation) ? Rotation.blocked(piece) : rotation;
    }

    /** Where the system does not name its kick, it is measured from the turn inside the SRS box. */
    private static boolean kicksUpward(Rotation rotation) {
        return rotation.kick().map(Offset::dy).orElseGet(() -> boxY(rotation.piece()) - boxY(rotation.start())) > 0;
    }

    private static int boxY(Piece piece) {
        return piece.y() - Shapes.yInBox(Shapes.of(piece.type(), piece.orientation()));
    }

    @Override
    public RotationSystem after(Rotation rotation) {
        int stillLeft = left > 0 && kicksUpward(rotation) ? left - 1 : left;
        return new UpwardKickLimit(inner.after(rotation), whenSpent, limit, stillLeft);
    }

    @Override
    public RotationSystem afterMove() {
        return new UpwardKickLimit(inner.afterMove(), whenSpent, limit, left);
    }

    @Override
    public Declaration declaration() {
        return inner.declaration().withState();
    }

    @Override
    public String name() {
        String kind = whenSpent == WhenSpent.SKIP_THE_TEST ? WrappedNames.LIMIT : WrappedNames.STRICT_LIMIT;
        return inner.name() + (onlySkips() ? WrappedNames.NO_UPWARD_KICKS : kind + limit);
    }

    @Override
    public String toString() {
        return name();
    }
}
