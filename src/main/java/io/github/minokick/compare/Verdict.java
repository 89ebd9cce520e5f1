package io.github.minokick.compare;

/** What a search established. Sampling is never called proof. */
public enum Verdict {
    /**
     * True on every board of the field's size: every branch that the code can take was walked. It assumes that the code
     * is deterministic, and that it answers a {@code Board} as it does any other playfield; both are spot-checked.
     */
    PROVED,
    /** Nothing was found, but not every board was covered. The report says what was. */
    UNREFUTED,
    /** The law speaks of something that the system lacks. A comparison never has this verdict. */
    NOT_APPLICABLE,
    /** False, and the report shows where. */
    REFUTED;

    /** Returns the verdict on two claims together. */
    Verdict and(Verdict other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
