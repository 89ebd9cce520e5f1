package io.github.minokick.internal.search;

import io.github.minokick.Piece;
import io.github.minokick.Turn;
import io.github.minokick.internal.kernel.Footprints;
import java.util.Arrays;
import java.util.Set;

/**
 * Every way in which a system without state may move one type of piece in a turn, on any board. It does not say which
 * of them happens: a search uses it only to skip turns that cannot lead where it wants to go. It is immutable.
 */
final class TurnOutcomes {
    /** A turn between two orientations that moves a {@linkplain Lanes position}. */
    record Outcome(Turn turn, int from, int to, int dx, int dy) {
        static Outcome of(Turn turn, Piece start, Piece end) {
            return new Outcome(
                    turn,
                    start.orientation().ordinal(),
                    end.orientation().ordinal(),
                    end.minX() - start.minX(),
                    end.minY() - start.minY());
        }
    }

    /** No turn lowers a position further than this. */
    final int deepestFall;

    private final Outcome[][] into = new Outcome[4][];
    private final int[] falls = new int[4];

    /** By orientation, a bit for each that one or more turns may lead to, and for itself. */
    private final int[] connected = {1, 2, 4, 8};

    TurnOutcomes(Set<Outcome> outcomes) {
        for (int orientation = 0; orientation < into.length; orientation++) {
            int to = orientation;
            into[to] = outcomes.stream().filter(outcome -> outcome.to() == to).toArray(Outcome[]::new);
            for (Outcome outcome : outcomes) {
                connected[outcome.from()] |= connected[outcome.to()];
            }
        }
        for (Outcome outcome : outcomes) {
            falls[outcome.from()] = Math.max(falls[outcome.from()], -outcome.dy());
        }
        deepestFall = Math.max(Math.max(falls[0], falls[1]), Math.max(falls[2], falls[3]));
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

    /** Returns the set of positions from which a turn may end on the same cells as this position. */
    long[] sources(FitMap fits, int cells) {
        Lanes lanes = fits.lanes;
        long[] sources = new long[fits.words()];
        for (int to = lanes.orientation(cells); to < into.length; to += Footprints.count(fits.type)) {
            for (Outcome way : into[to]) {
                int x = lanes.x(cells) - way.dx();
                int y = lanes.y(cells) - way.dy();
                if ((x | y | (fits.width - 1 - x) | (fits.height - 1 - y)) >= 0) {
                    int source = lanes.position(x, y, way.from());
                    sources[source >>> 6] |= 1L << source;
                }
            }
        }
        return sources;
    }

    boolean contains(Outcome outcome) {
        return Arrays.asList(into[outcome.to()]).contains(outcome);
    }
}
