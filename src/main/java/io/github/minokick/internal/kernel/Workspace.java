package io.github.minokick.internal.kernel;

/** The groups of sets that a {@link Kernel} keeps while it searches. Each has one set for every orientation. */
enum Workspace {
    /** Positions at which the piece fits. */
    FREE,
    /** Free positions that the piece has not been brought to. */
    UNREACHED,
    /** Positions that the search has yet to take up. */
    PENDING;

    /** Returns where one of this group's sets starts. */
    int index(int orientation, int words) {
        return (ordinal() * PlacementSets.ORIENTATIONS + orientation) * words;
    }

    static int length(int words) {
        return PENDING.index(PlacementSets.ORIENTATIONS, words);
    }
}
