package io.github.minokick.benchmarks;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import java.util.Set;

/** Hides that a system is a table, so that a move generator has to take the plain search. */
record Opaque(RotationSystem system) implements RotationSystem {
    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        return system.rotate(field, piece, turn);
    }

    @Override
    public Set<Turn> turns() {
        return system.turns();
    }
}
