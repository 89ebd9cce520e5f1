package io.github.minokick.internal.proof;

import org.jspecify.annotations.Nullable;

/** The transitions that share one counterexample, and the best that has been found for them. */
final class Target {
    @Nullable
    Finding best;

    /** No first turn that breaks the claim was missed on a board of at most this many filled cells. */
    int searchedCells = HittingSets.NO_LIMIT;

    void offer(Finding finding) {
        best = best == null ? finding : best.simpler(finding);
    }

    /** Returns the most filled cells with which a turn after the given ones would improve on the best. */
    int cellsToBeat(@Nullable Step before) {
        if (best == null) {
            return HittingSets.NO_LIMIT;
        }
        Step known = best.step();
        if (before == null) {
            // As many cells will do, if it is lower in the field.
            return known.filledCells();
        }
        return known.length() <= before.length() ? -1 : known.filledCells() - before.filledCells() - 1;
    }
}
