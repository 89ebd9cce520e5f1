package io.github.minokick.systems;

/**
 * A multiplicative hash from a set of tests that fit, each a bit somewhere in a word, to a slot for the first of them.
 * Sets may share a slot only if they share their first test, and slot 0 is kept for the empty set.
 */
final class WinnerHash {
    static final int MAX_TESTS = 5;
    static final long NONE = 0;

    private static final int SLOT_BITS = 5;
    private static final int MAX_TRIES = 5_000;

    private WinnerHash() {}

    static int slot(long set, long multiplier) {
        return (int) ((set * multiplier) >>> (Long.SIZE - SLOT_BITS));
    }

    /** Searches a fixed sequence of multipliers. It may give {@link #NONE}, but never for a single test. */
    static long multiplierFor(long[] testBits) {
        long[] sets = subsets(testBits);
        long candidate = 1;
        for (int tries = 0; tries < MAX_TRIES; tries++) {
            candidate ^= candidate << 13;
            candidate ^= candidate >>> 7;
            candidate ^= candidate << 17;
            if (separates(sets, candidate)) {
                return candidate;
            }
        }
        return NONE;
    }

    /** Returns, by slot, the outcome of the winning test. The empty set's is 0, a blocked turn. */
    static long[] table(long[] testBits, long multiplier, long[] outcomes) {
        long[] table = new long[1 << SLOT_BITS];
        long[] sets = subsets(testBits);
        for (int set = 1; set < sets.length; set++) {
            table[slot(sets[set], multiplier)] = outcomes[Integer.numberOfTrailingZeros(set)];
        }
        return table;
    }

    /** Returns each set of tests as their bits, indexed by the same set with bit i for test i. */
    private static long[] subsets(long[] testBits) {
        long[] sets = new long[1 << testBits.length];
        for (int set = 1; set < sets.length; set++) {
            sets[set] = sets[set & (set - 1)] | testBits[Integer.numberOfTrailingZeros(set)];
        }
        return sets;
    }

    private static boolean separates(long[] sets, long multiplier) {
        int taken = 1;
        for (int winner = sets.length / 2; winner > 0; winner /= 2) {
            int slots = 0;
            for (int set = winner; set < sets.length; set += 2 * winner) {
                slots |= 1 << slot(sets[set], multiplier);
            }
            if ((slots & taken) != 0) {
                return false;
            }
            taken |= slots;
        }
        return true;
    }
}
