package io.github.minokick.internal.kernel;

import io.github.minokick.Tetromino;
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

    /** Returns a word of one footprint's positions, in whichever orientation. */
    public static long merged(Tetromino type, long[] sets, Spin group, int words, int footprint, int word) {
        long positions = 0;
        for (int orientation = footprint; orientation < ORIENTATIONS; orientation += Footprints.count(type)) {
            positions |= sets[index(group, orientation, words) + word];
        }
        return positions;
    }

    /** Counts the placements, each set of cells once. */
    public static int countDistinct(Tetromino type, long[] sets, int words) {
        int count = 0;
        for (int footprint = 0; footprint < Footprints.count(type); footprint++) {
            for (int word = 0; word < words; word++) {
                count += Long.bitCount(merged(type, sets, Spin.NONE, words, footprint, word));
            }
        }
        return count;
    }
}
