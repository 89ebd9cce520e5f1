package io.github.minokick.internal.proof;

import java.util.List;

/** A case that broke a claim on a real board, and whether it is known that none has fewer filled cells. */
public record Finding(Step step, List<Call> calls, boolean smallest) {
    /** Returns the one with fewer filled cells, then the lower, and this one if they are alike. */
    Finding simpler(Finding other) {
        int cells = Integer.compare(step.filledCells(), other.step.filledCells());
        boolean noHigher = step.start().minY() <= other.step.start().minY();
        return cells < 0 || (cells == 0 && noHigher) ? this : other;
    }
}
