package io.github.minokick.internal.diagnosis;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import java.util.ArrayList;
import java.util.List;

/**
 * A push in from the edges, made before any test.
 *
 * @param ofBox whether it brings the whole turning box inside, rather than the piece's cells
 * @param most the furthest that it pushes
 */
record Nudge(List<Side> sides, boolean ofBox, int most) {
    static final Nudge NONE = new Nudge(List.of(), false, 0);

    /** Returns the usual ones, those that claim least first. */
    static List<Nudge> usual() {
        List<Nudge> nudges = new ArrayList<>();
        for (List<Side> sides : List.of(
                List.of(Side.LEFT),
                List.of(Side.RIGHT),
                List.of(Side.FLOOR),
                List.of(Side.LEFT, Side.RIGHT),
                List.of(Side.LEFT, Side.RIGHT, Side.FLOOR),
                List.of(Side.LEFT, Side.RIGHT, Side.TOP),
                Side.ALL)) {
            nudges.add(new Nudge(sides, false, Collision.NO_LIMIT));
            nudges.add(new Nudge(sides, true, Collision.NO_LIMIT));
            nudges.add(new Nudge(sides, false, 1));
        }
        return nudges;
    }

    Offset of(Piece turned, Playfield field, Collision collision) {
        Offset push = Offset.ZERO;
        for (Side side : sides) {
            int overhang = ofBox ? side.overhangOfBox(turned, field) : side.overhang(turned, field);
            // Code that keeps away from an edge, or lets a piece past it, may still push only to the true one.
            int room =
                    collision.room(side) == -1 || collision.room(side) == Collision.NO_LIMIT ? 0 : collision.room(side);
            push = push.plus(side.inward(Math.max(0, Math.min(most, overhang - room))));
        }
        return push;
    }

    /** {@code isAlone} if the code tests no position but the one that the push gives. */
    Fault fault(boolean isAlone) {
        return Cause.EDGE_NUDGE.fault("a nudge off the edges for {}; the code pushes a piece back in from "
                + Side.words(sides) + " by a rule of its own, not by a list of kicks"
                + (isAlone ? ", and makes no kick among filled cells" : ""));
    }
}
