package io.github.minokick.internal.kernel;

import io.github.minokick.spin.Spin;

/**
 * The array in which a search returns placements. It has a group of sets for each {@link Spin}, and in each group a set
 * of {@code words} words for each orientation. The group of {@link Spin#NONE} holds all resting positions, and stands
 * alone where there are no spins.
 */
public final class PlacementSets {
    public static final int ORIENTATIONS = 4;

    private static final int GROUPS = 3;

    private PlacementSets() {}

    public static int length(boolean withSpins, int words) {
        return (withSpins ? GROUPS : 1) * ORIENTATIONS * words;
    }

    /** Returns where a set starts. */
    public static int index(Spin group, int orientation, int words) {
        return (group.ordinal() * ORIENTATIONS + orientation) * words;
    }
}
