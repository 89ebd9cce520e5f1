package io.github.minokick.internal.bitsearch;

import io.github.minokick.internal.bitsearch.PieceRules.Turning;
import io.github.minokick.internal.model.Shapes;
import java.util.Arrays;

/**
 * Decides when a search may begin from everything that is open to the sky, and skip the way down from the start.
 *
 * <p>That is sound if the piece is sure to reach, whatever the stack looks like, every position just above the stack
 * and every higher one from which a kick can enter it. It depends on the table, so it is worked out from the table.
 * Heights here count from the top of the stack.
 */
final class OpenSky {
    private static final int HIGHEST_TRIED = 8;
    private static final int NEVER = Integer.MAX_VALUE;
    private static final int TALLEST_PIECE = 4;

    private final PieceRules rules;

    /** For each orientation at the start, how far above the stack the piece has to start. */
    private final int[] clearance = new int[4];

    /** With this many rows between stack and ceiling, the ceiling decides no turn that matters. */
    private final int headroom;

    OpenSky(PieceRules rules) {
        this.rules = rules;
        int highest = rules.fall;
        for (int orientation = 0; orientation < clearance.length; orientation++) {
            clearance[orientation] = NEVER;
            for (int y = 0; y <= HIGHEST_TRIED && rules.fall <= HIGHEST_TRIED; y++) {
                if (reachesAllThatMatters(rules.searched(orientation), y)) {
                    clearance[orientation] = y;
                    highest = Math.max(highest, y);
                    break;
                }
            }
        }
        headroom = highest + rules.rise + TALLEST_PIECE;
    }

    /** Returns the highest stack over which a search may begin from the sky; it is negative if there is none. */
    int highestStack(int orientation, int startY, int height) {
        return Math.min(startY - clearance[orientation], height - headroom);
    }

    /** Above the stack a piece can slide and fall freely, so each orientation's highest row says all. */
    private boolean reachesAllThatMatters(int start, int startY) {
        int cap = Math.max(startY, rules.fall);
        int[] reached = new int[rules.orientations];
        int[] needed = new int[rules.orientations];
        Arrays.fill(reached, -1);
        reached[start] = startY;
        int[] before = {};
        while (rules.orientations > 1 && !Arrays.equals(before, reached)) {
            before = reached.clone();
            for (Turning turning : rules.turnings) {
                for (int y = 0; y <= cap; y++) {
                    for (int x = 0; isBetweenWalls(turning.from(), x); x++) {
                        int landing = firstLanding(turning, x, y);
                        if (landing < 0) {
                            needed[turning.from()] = Math.max(needed[turning.from()], y);
                        } else if (landing != NEVER && y <= reached[turning.from()]) {
                            reached[turning.to()] = Math.max(reached[turning.to()], Math.min(landing, cap));
                        }
                    }
                }
            }
        }
        for (int orientation = 0; orientation < reached.length; orientation++) {
            if (reached[orientation] < needed[orientation]) {
                return false;
            }
        }
        return true;
    }

    /** Returns the height of the first test between the walls. If that is not in the stack, it is sure to win. */
    private int firstLanding(Turning turning, int x, int y) {
        for (Shift test : turning.forward()) {
            if (isBetweenWalls(turning.to(), x + test.dx())) {
                return y + test.dy();
            }
        }
        return NEVER;
    }

    private boolean isBetweenWalls(int orientation, int x) {
        return x >= 0 && x + Shapes.width(rules.shape(orientation)) <= rules.layout.width;
    }
}
