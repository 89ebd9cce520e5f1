package io.github.minokick.internal.search;

import io.github.minokick.Playfield;
import io.github.minokick.internal.kernel.SpinJudge;
import io.github.minokick.internal.model.TurnMoves;
import io.github.minokick.internal.model.TurnMoves.Move;
import org.jspecify.annotations.Nullable;

/**
 * Has a {@link FloodSearch} under soft drop try just the turns that, by the system's declaration, may lead to a new
 * position in or near the stack, or to a spin.
 */
final class PromisingTurns {
    private static final long[] NO_SPOTS = {};

    private final TurnMoves moves;
    private final boolean hasState;
    private final Playfield field;
    private final FitMap fits;
    private final Lanes lanes;
    private final int orientations;

    /** Whether the last pass saw a declared move from a reached position to a wanted one. */
    private boolean sawAWayIn;

    PromisingTurns(TurnMoves moves, boolean hasState, Playfield field, FitMap fits, int start) {
        this.moves = moves;
        this.hasState = hasState;
        this.field = field;
        this.fits = fits;
        this.lanes = fits.lanes;
        this.orientations = moves.orientationsAfter(lanes.orientation(start));
    }

    /**
     * Returns whether those were all the turns that matter. First, every position must be reached from which a turn can
     * come down to the stack, since a higher one can only lead to those. Second, no other state may have a way in that
     * this layer's did not take.
     */
    boolean tryAll(FloodSearch search, Layer layer, @Nullable SpinJudge spins) {
        long[] spinSpots = spins == null ? NO_SPOTS : SpinSpots.of(spins, field, fits);
        int words = Math.min(lanes.words(fits.stackHeight + moves.deepestFall() + 1), fits.words());
        boolean skyIsReached = false;
        for (boolean grew = true; grew && !search.isFinished(); ) {
            grew = false;
            skyIsReached = true;
            sawAWayIn = false;
            for (int word = words - 1; word >= 0; word--) {
                long unreached = fits.word(word) & ~layer.reached[word];
                long wanted = unreached | (word < spinSpots.length ? spinSpots[word] : 0);
                while (wanted != 0) {
                    int first = word << 6 | Long.numberOfTrailingZeros(wanted);
                    long lane = lanes.around(first);
                    int to = lanes.orientation(first);
                    int y = lanes.y(first);
                    if ((orientations >>> to & 1) != 0 && y <= fits.stackHeight + moves.fall(to)) {
                        skyIsReached &= (unreached & lane) == 0 || y < fits.stackHeight;
                        grew |= tryTurnsInto(search, layer, to, y, (wanted & lane) >>> lanes.position(0, y, to));
                    }
                    wanted &= ~lane;
                }
            }
        }
        return search.isFinished() || (skyIsReached && (hasState ? !sawAWayIn : search.hasOneState()));
    }

    /** Takes the wanted positions of one lane, with bit x for {@code minX}. Returns whether the layer may have grown. */
    private boolean tryTurnsInto(FloodSearch search, Layer layer, int to, int y, long wanted) {
        boolean grew = false;
        for (Move move : moves.into(to)) {
            int from = y - move.dy();
            if (from >= 0 && from < fits.height) {
                long sources = move.dx() < 0 ? wanted << -move.dx() : wanted >>> move.dx();
                sawAWayIn |= hasState && (sources & lanes.read(layer.reached, from, move.from())) != 0;
                long untried = sources & lanes.read(layer.untried, from, move.from());
                if (untried != 0) {
                    int lane = lanes.position(0, from, move.from());
                    grew |= search.tryTurnsIn(layer, lane >>> 6, untried << lane);
                }
            }
        }
        return grew;
    }
}
