package io.github.minokick.internal.kernel;

import static io.github.minokick.internal.kernel.PlacementSets.ORIENTATIONS;

import io.github.minokick.Offset;
import io.github.minokick.internal.kernel.PieceRules.Turning;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.moves.DropRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Decides when a search may begin from everything that is open to the sky, and skip the way down from the start. It
 * depends on the table, so it is worked out from the table.
 *
 * <p>Under soft drop the piece must be sure to reach, whatever the stack looks like, every position just above the
 * stack and every higher one from which a kick can enter it. Under hard and sonic drop it must reach every orientation
 * before it is dropped, and never touch the stack by turning.
 */
final class OpenSky {
    private static final int HIGHEST_TRIED = 8;

    /** With this many rows between the start and the ceiling, more make no difference. */
    private static final int AMPLE_ROOM = HIGHEST_TRIED + PieceRules.TALLEST;

    private static final int NEVER = Integer.MAX_VALUE / 2;

    private record Level(int orientation, int y) {}

    private final PieceRules rules;

    /** How far above the stack the piece has to start, by its room under the ceiling and its orientation. */
    private final int[] clearance = new int[ORIENTATIONS * (AMPLE_ROOM + 1)];

    /** With this many rows between stack and ceiling, the ceiling decides no turn that matters. */
    private final int headroom;

    /** A turn onto the very top of the stack finds no new placement, but may be a spin. */
    private final int margin;

    private final boolean isClimbable;

    OpenSky(PieceRules rules, DropRule dropRule, boolean forSpins) {
        this.rules = rules;
        margin = forSpins ? 1 : 0;
        Arrays.fill(clearance, NEVER);
        int highest = rules.fall;
        for (int orientation = 0; orientation < ORIENTATIONS && dropRule != DropRule.INSTANT_GRAVITY; orientation++) {
            int start = rules.searched(orientation);
            int soft = dropRule == DropRule.SOFT ? lowestSoftStart(start) : NEVER;
            highest = soft == NEVER ? highest : Math.max(highest, soft);
            for (int room = 1; room <= AMPLE_ROOM; room++) {
                clearance[ORIENTATIONS * room + orientation] =
                        dropRule == DropRule.SOFT ? soft : droppingClearance(start, room);
            }
        }
        headroom = dropRule == DropRule.SOFT ? highest + rules.rise + PieceRules.TALLEST : 0;
        isClimbable = dropRule == DropRule.SOFT
                && rules.orientations > 1
                && IntStream.range(0, ORIENTATIONS).anyMatch(orientation -> softClearance(orientation) <= rules.rise);
    }

    /** Returns the highest stack over which a search may begin from the sky, for a start under the ceiling. */
    int highestStack(int orientation, int startY, int height) {
        int room = Math.min(height - startY, AMPLE_ROOM);
        return Math.min(startY - clearance[ORIENTATIONS * room + orientation], height - headroom);
    }

    /** Returns how far above the stack a piece has to be, under soft drop, for a search to begin from the sky. */
    int softClearance(int orientation) {
        return clearance[ORIENTATIONS * AMPLE_ROOM + orientation];
    }

    /** Tells whether a piece that starts too low for {@link #highestStack} might yet be kicked high enough. */
    boolean mayBeClimbedTo(int stack, int height) {
        return isClimbable && stack <= height - headroom;
    }

    private int lowestSoftStart(int start) {
        for (int y = 0; y <= HIGHEST_TRIED && rules.fall <= HIGHEST_TRIED; y++) {
            if (reachesAllThatMatters(start, y)) {
                return y;
            }
        }
        return NEVER;
    }

    /** Heights count from the top of the stack. Above it a piece slides and falls freely, so the highest says all. */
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
                        int landing = firstLanding(turning, x, y, NEVER);
                        if (landing < margin) {
                            needed[turning.from()] = Math.max(needed[turning.from()], y);
                        }
                        if (landing != NEVER && y <= reached[turning.from()]) {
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

    /** Heights count from the start. Finds every height that turns can take the piece to on an empty field. */
    private int droppingClearance(int start, int room) {
        List<Level> levels = new ArrayList<>(List.of(new Level(start, 0)));
        int lowest = 0;
        int faced = 0;
        for (int next = 0; next < levels.size(); next++) {
            Level level = levels.get(next);
            if (Math.abs(level.y()) > HIGHEST_TRIED) {
                return NEVER;
            }
            lowest = Math.min(lowest, level.y());
            faced |= 1 << level.orientation();
            for (Turning turning : rules.turnings) {
                boolean applies = rules.orientations > 1 && turning.from() == level.orientation();
                for (int x = 0; applies && isBetweenWalls(turning.from(), x); x++) {
                    int y = firstLanding(turning, x, level.y(), room < AMPLE_ROOM ? room : NEVER);
                    if (y != NEVER && !levels.contains(new Level(turning.to(), y))) {
                        levels.add(new Level(turning.to(), y));
                    }
                }
            }
        }
        return Integer.bitCount(faced) == rules.orientations ? margin - lowest : NEVER;
    }

    /** Returns the height of the first test inside walls and ceiling. If that is above the stack, it is sure to win. */
    private int firstLanding(Turning turning, int x, int y, int ceiling) {
        for (Offset test : turning.moves()) {
            if (isBetweenWalls(turning.to(), x + test.dx())
                    && y + test.dy() + Shapes.height(rules.shape(turning.to())) <= ceiling) {
                return y + test.dy();
            }
        }
        return NEVER;
    }

    private boolean isBetweenWalls(int orientation, int x) {
        return x >= 0 && x + Shapes.width(rules.shape(orientation)) <= rules.packing.width;
    }
}
