package io.github.minokick.internal.search;

import io.github.minokick.internal.kernel.BitSearch.Results;
import io.github.minokick.internal.kernel.PlacementSets;
import io.github.minokick.internal.kernel.RowPacking;
import io.github.minokick.spin.Spin;
import org.jspecify.annotations.Nullable;

/** Collects the resting {@linkplain Lanes positions} that a search reaches, and their spins. */
final class Landings {
    private final FitMap fits;
    private final long[] reached;
    private long @Nullable [] minis;
    private long @Nullable [] fulls;
    private int missing;

    Landings(FitMap fits) {
        this.fits = fits;
        reached = new long[fits.restingWords()];
        for (int word = 0; word < reached.length; word++) {
            missing += Long.bitCount(fits.resting(word));
        }
    }

    void add(int word, long resting) {
        missing -= Long.bitCount(resting & ~reached[word]);
        reached[word] |= resting;
    }

    void add(int position, Spin spin) {
        add(position >>> 6, 1L << position);
        if (spin != Spin.NONE) {
            if (minis == null || fulls == null) {
                minis = new long[reached.length];
                fulls = new long[reached.length];
            }
            (spin == Spin.FULL ? fulls : minis)[position >>> 6] |= 1L << position;
        }
    }

    /** Tells whether every position at which the piece could rest has been reached. */
    boolean isComplete() {
        return missing == 0;
    }

    <R> R toPlacements(Results<R> results) {
        int lowest = 0;
        int highest = reached.length - 1;
        while (highest > 0 && reached[highest] == 0) {
            highest--;
        }
        while (lowest < highest && reached[lowest] == 0) {
            lowest++;
        }
        RowPacking packing = RowPacking.of(fits.lanes.bitsPerLane());
        int base = fits.lanes.y(lowest << 6);
        int rows = fits.lanes.y(highest << 6) - base + 1;
        int words = packing.wordOf(rows - 1) + 1;
        long[] sets = new long[PlacementSets.length(minis != null, words)];
        sortByOrientation(reached, base, rows, sets, Spin.NONE, words);
        if (minis != null && fulls != null) {
            sortByOrientation(minis, base, rows, sets, Spin.MINI, words);
            sortByOrientation(fulls, base, rows, sets, Spin.FULL, words);
        }
        return results.of(fits.type, packing, base, words, PlacementSets.countDistinct(fits.type, sets, words), sets);
    }

    /** Copies some rows of a set into one group of {@link PlacementSets}, in which each row is as wide as a lane. */
    private void sortByOrientation(long[] set, int base, int rows, long[] sets, Spin group, int words) {
        Lanes lanes = fits.lanes;
        for (int row = 0; row < rows; row++) {
            int bit = row << lanes.shift();
            for (int orientation = 0; orientation < PlacementSets.ORIENTATIONS; orientation++) {
                sets[PlacementSets.index(group, orientation, words) + (bit >>> 6)] |=
                        lanes.read(set, base + row, orientation) << bit;
            }
        }
    }
}
