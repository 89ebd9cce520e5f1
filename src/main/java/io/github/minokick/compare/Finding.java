package io.github.minokick.compare;

import java.util.List;

/** A case that broke a claim on a real board, and whether it is known that none has fewer filled cells. */
record Finding(Step step, List<Call> calls, boolean smallest) {
    /** Returns the one with fewer filled cells, then the lower, and this one if they are alike. */
    Finding simpler(Finding other) {
        int cells = Integer.compare(step.filledCells(), other.step.filledCells());
        return cells < 0
                        || (cells == 0
                                && step.start().minY() <= other.step.start().minY())
                ? this
                : other;
    }
}
