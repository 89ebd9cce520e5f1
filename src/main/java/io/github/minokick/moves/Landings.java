package io.github.minokick.moves;

import io.github.minokick.spin.Spin;
import org.jspecify.annotations.Nullable;

/** Collects the resting {@linkplain FitMap positions} that a search reaches, and their spins. */
final class Landings {
    private final FitMap fits;
    private final long[] reached;
    private long @Nullable [] minis;
    private long @Nullable [] fulls;
    private int missing;

    Landings(FitMap fits) {
        this.fits = fits;
        reached = new long[fits.restingRows()];
        for (int row = 0; row < reached.length; row++) {
            missing += Long.bitCount(fits.resting(row));
        }
    }

    void add(int row, long resting) {
        missing -= Long.bitCount(resting & ~reached[row]);
        reached[row] |= resting;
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

    Placements toPlacements() {
        return Placements.ofRows(fits.type, reached.length / FitMap.ROWS_PER_Y, reached, minis, fulls);
    }
}
