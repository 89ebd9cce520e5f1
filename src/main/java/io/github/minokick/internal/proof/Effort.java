package io.github.minokick.internal.proof;

/** How hard a search tries. Budgets count questions to the field, not time, so they are the same on every machine. */
public enum Effort {
    /** For a verdict: every start, with a far larger budget than this for as long as a proof is possible. */
    PROOF(96_000_000),
    /** To confirm a guess about the cause: every start, with a budget that covers code that asks {@code fits}. */
    SURVEY(3_000_000),
    /** To confirm a guess about code that goes wrong at the edges: one start, away from them. */
    IN_THE_OPEN(1_200_000);

    /** The questions that the walks of first turns may ask in all. */
    final long budget;

    Effort(long budget) {
        this.budget = budget;
    }
}
