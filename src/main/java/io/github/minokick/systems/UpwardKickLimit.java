package io.github.minokick.systems;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Shapes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Allows a piece {@code left} more upward kicks. After that the inner system's later tests get their chance. */
record UpwardKickLimit(RotationSystem inner, int limit, int left) implements Wrapper {
    /** With no allowance there is no state, so a table can stay a table and keep its fast paths. */
    static RotationSystem of(RotationSystem system, int limit) {
        UpwardKickLimit wrapped = new UpwardKickLimit(system, limit, limit);
        if (limit > 0 || !(system instanceof KickTable table)) {
            return wrapped;
        }
        KickTableBuilder builder = table.toBuilder(wrapped.name(), YAxis.UP);
        for (Transition transition : Transition.all(table.turns())) {
            List<Offset> kicks = table.kicks(transition);
            List<Offset> kept = new ArrayList<>();
            List<Integer> upgrading = new ArrayList<>();
            for (int test = 0; test < kicks.size(); test++) {
                if (kicks.get(test).dy() <= 0) {
                    if (table.upgradesSpin(transition, test)) {
                        upgrading.add(kept.size());
                    }
                    kept.add(kicks.get(test));
                }
            }
            if (kept.isEmpty()) {
                return wrapped;
            }
            builder.kicks(transition, kept);
            upgrading.forEach(test -> builder.upgradeSpin(transition, test));
        }
        return builder.build();
    }

    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        Rotation rotation = inner.rotate(field, piece, turn);
        if (left > 0 || !kicksUpward(rotation)) {
            return rotation;
        }
        Set<Piece> refused = new HashSet<>();
        Playfield view = new Refusing(field, refused);
        // Code that reads single cells cannot be steered, and gives the same answer again.
        while (refused.add(rotation.piece())) {
            rotation = inner.rotate(view, piece, turn);
            if (!kicksUpward(rotation)) {
                return rotation;
            }
        }
        return Rotation.blocked(piece);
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
        return new UpwardKickLimit(inner.after(rotation), limit, left > 0 && kicksUpward(rotation) ? left - 1 : left);
    }

    @Override
    public RotationSystem afterMove() {
        return new UpwardKickLimit(inner.afterMove(), limit, left);
    }

    @Override
    public String name() {
        return inner.name() + (limit == 0 ? "+no-upward-kicks" : "+upward-kicks-" + limit);
    }

    @Override
    public String toString() {
        return name();
    }

    /** A field in which certain pieces are said not to fit. */
    private record Refusing(Playfield field, Set<Piece> refused) implements Playfield {
        @Override
        public int width() {
            return field.width();
        }

        @Override
        public int height() {
            return field.height();
        }

        @Override
        public boolean isSolid(int x, int y) {
            return field.isSolid(x, y);
        }

        @Override
        public boolean fits(Piece piece) {
            return !refused.contains(piece) && field.fits(piece);
        }
    }
}
