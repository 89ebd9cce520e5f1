package io.github.minokick.internal.search;

import io.github.minokick.internal.kernel.Footprints;
import io.github.minokick.internal.model.TurnMoves;
import io.github.minokick.internal.model.TurnMoves.Move;
import io.github.minokick.moves.DropRule;
import io.github.minokick.spin.Spin;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The goal of the first way to one set of cells that earns a given spin. */
final class OneTarget implements KeySearch.Goal {
    private final FitMap fits;
    private final int cells;
    private final Spin wanted;
    private final boolean fallsAtOnce;

    /** The positions from which a turn may end on the target. */
    private final long[] turnSources;

    /** The bits in which a position is like the target if a drop can take it there, and if a shift can. */
    private final int sameColumn;

    private final int sameRow;

    @Nullable
    Way found;

    OneTarget(FitMap fits, int target, Spin wanted, DropRule dropRule, @Nullable TurnMoves declared) {
        this.fits = fits;
        this.cells = fits.cells(target);
        this.wanted = wanted;
        fallsAtOnce = dropRule == DropRule.INSTANT_GRAVITY;
        sameColumn = fits.cells(fits.lanes.fall() - 1);
        sameRow = fits.cells(-fits.lanes.bitsPerLane());
        turnSources = new long[fits.words()];
        if (declared == null) {
            Arrays.fill(turnSources, -1L);
        } else {
            markTurnSources(declared);
        }
    }

    private void markTurnSources(TurnMoves declared) {
        Lanes lanes = fits.lanes;
        for (int to = lanes.orientation(cells); to < Lanes.ORIENTATIONS; to += Footprints.count(fits.type)) {
            for (Move move : declared.into(to)) {
                int source = fits.positionAt(lanes.x(cells) - move.dx(), lanes.y(cells) - move.dy(), move.from());
                if (source != FitMap.NOWHERE) {
                    turnSources[source >>> 6] |= 1L << source;
                }
            }
        }
    }

    @Override
    public int lastKeys(int position) {
        if (fallsAtOnce) {
            return Controls.ANY_KEY;
        }
        int turns = Controls.TURNS & -((int) (turnSources[position >>> 6] >>> position) & 1);
        if (wanted != Spin.NONE) {
            return turns;
        }
        int apart = position ^ cells;
        return turns
                | (Controls.LOWERING & allIfZero(apart & sameColumn))
                | (Controls.SHIFTS & allIfZero(apart & sameRow));
    }

    /** This is asked of every node, and a branch would often be mispredicted. */
    private static int allIfZero(int positive) {
        return (positive - 1) >> 31;
    }

    @Override
    public boolean offer(int way, int position, Spin spin) {
        if (fits.cells(position) == cells && spin == wanted) {
            found = new Way(way, position, spin);
        }
        return found != null;
    }

    @Override
    public void reset() {
        found = null;
    }
}
