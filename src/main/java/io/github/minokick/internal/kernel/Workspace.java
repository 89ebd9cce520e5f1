package io.github.minokick.internal.kernel;

/**
 * The memory of one bit-parallel search. {@code sets} holds packed sets of {@code words} words each, one for every
 * orientation in each of the groups named here.
 *
 * @param base the row of the board at which every set starts
 * @param skyIsReached whether all above the stack counts as reached, in which case the sets may stop short of that
 */
public record Workspace(
        @SuppressWarnings("ArrayRecordComponent") long[] sets, int base, int words, boolean skyIsReached) {
    /** Positions at which the piece fits. */
    public static final int FREE = 0;

    /** Free positions that the piece has not been brought to. */
    public static final int UNREACHED = 1;

    /** Positions that the search has yet to take up. */
    public static final int PENDING = 2;

    private static final int GROUPS = 3;

    public static int index(int group, int orientation, int words) {
        return (group * 4 + orientation) * words;
    }

    int index(int group, int orientation) {
        return index(group, orientation, words);
    }

    public static int length(int words) {
        return index(GROUPS, 0, words);
    }

    long reached(int orientation, int word) {
        return sets[index(FREE, orientation) + word] & ~sets[index(UNREACHED, orientation) + word];
    }
}
