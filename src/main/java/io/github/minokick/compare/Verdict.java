package io.github.minokick.compare;

import io.github.minokick.internal.proof.Prover;
import io.github.minokick.systems.Transition;

/** What a search established. Sampling is never called proof. */
public enum Verdict {
    /**
     * True on every board of the field's size: every branch that the code can take was walked. It assumes that the code
     * is deterministic, and that it answers every kind of playfield alike: a {@code Board}, a {@code Grid} of either
     * axis with spare rows or without, and any other. Both are spot-checked.
     */
    PROVED,
    /** Nothing was found, but not every board was covered. The report says what was. */
    UNREFUTED,
    /** The law speaks of something that the system lacks. A comparison never has this verdict. */
    NOT_APPLICABLE,
    /** False, and the report shows where. */
    REFUTED;

    static Verdict of(Prover prover, Transition transition) {
        if (prover.isRefuted(transition)) {
            return REFUTED;
        }
        return prover.isProved(transition) ? PROVED : UNREFUTED;
    }

    /** Returns the verdict on two claims together. */
    Verdict and(Verdict other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
