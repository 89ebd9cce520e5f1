package io.github.minokick.internal.diagnosis;

import java.util.Collection;
import java.util.List;

/**
 * What a report says of one fault. Each stage of a turn pairs its faults with what they change.
 *
 * @param words the sentence, with <code>{}</code> for the pieces or transitions that have the fault
 * @param cost what it adds to a model; the cheapest model wins
 */
record Fault(List<Cause> causes, String words, int cost) {
    static final int PLAIN = 10;

    /** A fault with a number taken from the answers fits more, so it loses to a plain one where both fit. */
    static final int WITH_A_NUMBER = PLAIN + 1;

    /** One with a whole list taken from them loses to that, but still beats two plain ones. */
    static final int WITH_A_LIST = PLAIN + PLAIN / 2;

    /** One that takes every list from them loses to two. */
    static final int WITH_EVERY_LIST = 2 * PLAIN + PLAIN / 2;

    Fault costing(int other) {
        return new Fault(causes, words, other);
    }

    boolean is(Cause cause) {
        return causes.contains(cause);
    }

    static int costOf(Collection<Fault> faults) {
        return faults.stream().mapToInt(Fault::cost).sum();
    }
}
