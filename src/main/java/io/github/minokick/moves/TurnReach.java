package io.github.minokick.moves;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;

/** How far one turn can move the lower left corner of a piece's bounds, on either axis. Only a table says. */
final class TurnReach {
    private final RotationSystem system;

    /** By type, and 0 until it is needed. Threads that race work out the same number. */
    private final int[] known = new int[Tetromino.values().length];

    TurnReach(RotationSystem system) {
        this.system = system;
    }

    int of(Tetromino type) {
        if (known[type.ordinal()] == 0) {
            known[type.ordinal()] = system instanceof KickTable table ? measure(table, type) : Integer.MAX_VALUE;
        }
        return known[type.ordinal()];
    }

    private static int measure(KickTable table, Tetromino type) {
        int reach = 1;
        for (Transition transition : Transition.all(table.turns())) {
            if (transition.type() == type) {
                Piece start = Piece.ofBounds(type, transition.from(), 0, 0);
                Piece unkicked =
                        Piece.of(type, transition.to(), start.x(), start.y()).move(table.baseShift(transition));
                for (Offset kick : table.kicks(transition)) {
                    Piece kicked = unkicked.move(kick);
                    reach = Math.max(reach, Math.max(Math.abs(kicked.minX()), Math.abs(kicked.minY())));
                }
            }
        }
        return reach;
    }
}
