package io.github.minokick.internal.search;

import io.github.minokick.spin.Spin;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The goal of a way to each set of cells: the first that earns their best spin. */
final class EveryTarget implements KeySearch.Goal {
    /** Indexed by {@link FitMap#cells}. */
    final @Nullable Way[] best;

    final Landings landings;
    private final FitMap fits;

    EveryTarget(FitMap fits) {
        this.fits = fits;
        best = new Way[Long.SIZE * fits.restingWords()];
        landings = new Landings(fits);
    }

    @Override
    public int lastKeys(int position) {
        return Controls.ANY_KEY;
    }

    @Override
    public boolean offer(int way, int position, Spin spin) {
        landings.add(position, spin);
        Way known = best[fits.cells(position)];
        if (known == null || spin.compareTo(known.spin()) > 0) {
            best[fits.cells(position)] = new Way(way, position, spin);
        }
        return false;
    }

    /** What was reached stays true, but there may be shorter ways. */
    @Override
    public void reset() {
        Arrays.fill(best, null);
    }
}
