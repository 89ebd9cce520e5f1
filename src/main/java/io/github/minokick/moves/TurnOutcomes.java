package io.github.minokick.moves;

import io.github.minokick.Piece;
import io.github.minokick.Turn;
import java.util.Set;

/**
 * Every way in which a system without state may move one type of piece in a turn, on any board. It does not say which
 * of them happens: a search uses it only to skip turns that cannot lead where it wants to go. It is immutable.
 */
final class TurnOutcomes {
    /** A turn between two orientations that moves a {@linkplain Lanes position}. {@code key} is a set of one key. */
    record Outcome(int key, int from, int to, int dx, int dy) {
        static Outcome of(Turn turn, Piece start, Piece end) {
            return new Outcome(
                    Controls.keysOf(Set.of(turn)),
                    start.orientation().ordinal(),
                    end.orientation().ordinal(),
                    end.minX() - start.minX(),
                    end.minY() - start.minY());
        }
    }

    /** No turn moves a position further than this on either axis. */
    final int reach;

    private final int side;
    private final byte[] keys;
    private final Outcome[][] into = new Outcome[4][];
    private final int[] falls = new int[4];

    /** By orientation, a bit for each that one or more turns may lead to, and for itself. */
    private final int[] connected = {1, 2, 4, 8};

    TurnOutcomes(Set<Outcome> outcomes) {
        int furthest = 0;
        for (int orientation = 0; orientation < into.length; orientation++) {
            int to = orientation;
            into[to] = outcomes.stream().filter(outcome -> outcome.to() == to).toArray(Outcome[]::new);
            for (Outcome outcome : outcomes) {
                connected[outcome.from()] |= connected[outcome.to()];
            }
        }
        for (Outcome outcome : outcomes) {
            falls[outcome.from()] = Math.max(falls[outcome.from()], -outcome.dy());
            furthest = Math.max(furthest, Math.max(Math.abs(outcome.dx()), Math.abs(outcome.dy())));
        }
        reach = furthest;
        side = 2 * reach + 1;
        keys = new byte[16 * side * side];
        for (Outcome outcome : outcomes) {
            keys[index(outcome.from(), outcome.to(), outcome.dx(), outcome.dy())] |= (byte) outcome.key();
        }
    }

    /** The caller must not change the array. */
    Outcome[] into(int orientation) {
        return into[orientation];
    }

    /** Returns how far a turn from an orientation can lower a position. */
    int fall(int orientation) {
        return falls[orientation];
    }

    /** Returns a bit for each orientation that a piece may ever take after this one. */
    int orientationsAfter(int orientation) {
        return connected[orientation];
    }

    /** Returns the keys that may turn the piece from one position to another. */
    int keysBetween(Lanes lanes, int position, int end) {
        int dx = lanes.x(end) - lanes.x(position);
        int dy = lanes.y(end) - lanes.y(position);
        return Math.max(Math.abs(dx), Math.abs(dy)) > reach
                ? 0
                : keys[index(lanes.orientation(position), lanes.orientation(end), dx, dy)];
    }

    private int index(int from, int to, int dx, int dy) {
        return ((4 * from + to) * side + dy + reach) * side + dx + reach;
    }
}
