package io.github.minokick.internal.bitsearch;

import static io.github.minokick.internal.bitsearch.Workspace.FOUND;
import static io.github.minokick.internal.bitsearch.Workspace.FREE;
import static io.github.minokick.internal.bitsearch.Workspace.SPARE;
import static io.github.minokick.internal.bitsearch.Workspace.UNREACHED;

import io.github.minokick.internal.bitsearch.PieceRules.Turning;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.moves.DropRule;

/**
 * The bit-parallel search in ordinary loops: any table, size and drop rule, on any JVM. Every position is a bit, so
 * one operation moves them all. An instance searches once, and leaves its sets in the workspace.
 */
final class LoopSearch {
    private static final int TALLEST_PIECE = 4;

    private final PieceRules rules;
    private final Layout layout;
    private final DropRule dropRule;
    private final Workspace space;
    private final long[] sets;
    private final int words;

    /** Positions that are about to be added to an orientation. */
    private final int arriving;

    /** Positions whose turn no test has taken yet. */
    private final int turning;

    /** A bit for each orientation that has gained positions since its turns were last tried. */
    private int changed;

    private LoopSearch(PieceRules rules, DropRule dropRule, Workspace space, int rows) {
        this.rules = rules;
        this.layout = rules.layout;
        this.dropRule = dropRule;
        this.space = space;
        space.clearSets(layout.wordsFor(rows));
        sets = space.sets;
        words = space.words;
        arriving = space.index(SPARE, 0);
        turning = space.index(SPARE, 1);
        findFree(rows);
    }

    /** Returns the number of placements from a start at which the piece fits. */
    static int fromStart(PieceRules rules, DropRule dropRule, Workspace space, int orientation, int x, int y) {
        // A lower ceiling means fewer words. If the piece comes near enough to feel it, search under a higher one.
        int margin = rules.rise + TALLEST_PIECE;
        for (int rows = Math.max(space.stackHeight, y) + rules.rise + margin; ; rows *= 2) {
            LoopSearch search = new LoopSearch(rules, dropRule, space, Math.min(rows, space.height));
            search.sets[search.arriving + rules.layout.wordOf(y)] = rules.layout.bitOf(x, y);
            search.arrive(orientation);
            search.turnUntilSettled();
            if (rows >= space.height || search.highestReached() + margin <= rows) {
                return search.collect();
            }
        }
    }

    /** Returns the number of placements where {@link OpenSky} applies. */
    static int fromSky(PieceRules rules, Workspace space) {
        int rows = space.stackHeight + rules.fall + rules.rise + TALLEST_PIECE;
        LoopSearch search = new LoopSearch(rules, DropRule.SOFT, space, rows);
        for (int orientation = 0; orientation < rules.orientations; orientation++) {
            for (int word = 0; word < search.words; word++) {
                int stackRows = space.stackHeight - word * rules.layout.rowsPerWord;
                search.sets[search.arriving + word] = ~rules.layout.lowestRows(stackRows);
            }
            search.arrive(orientation);
        }
        search.turnUntilSettled();
        return search.collect();
    }

    private void findFree(int rows) {
        int boardWords = layout.wordsFor(space.stackHeight);
        for (int orientation = 0; orientation < rules.orientations; orientation++) {
            int positionRows = rows - Shapes.height(rules.shape(orientation)) + 1;
            long betweenWalls = rules.betweenWalls(orientation);
            for (int word = 0; word < words; word++) {
                long free = betweenWalls & layout.lowestRows(positionRows - word * layout.rowsPerWord);
                for (int cell = 0; cell < Shapes.CELLS && word < boardWords; cell++) {
                    free &= ~rules.cell(orientation, cell).word(space.board, 0, boardWords, word);
                }
                sets[space.index(FREE, orientation) + word] = free;
                sets[space.index(UNREACHED, orientation) + word] = free;
            }
        }
    }

    private void turnUntilSettled() {
        while (changed != 0 && rules.orientations > 1) {
            int sources = changed;
            changed = 0;
            for (Turning next : rules.turnings) {
                if ((sources & (1 << next.from())) != 0 && hasUnreached(next.to())) {
                    turn(next);
                }
            }
        }
    }

    private boolean hasUnreached(int orientation) {
        long unreached = 0;
        for (int word = 0; word < words; word++) {
            unreached |= sets[space.index(UNREACHED, orientation) + word];
        }
        return unreached != 0;
    }

    private void turn(Turning next) {
        int sourceFree = space.index(FREE, next.from());
        int sourceUnreached = space.index(UNREACHED, next.from());
        int targetFree = space.index(FREE, next.to());
        long left = 0;
        for (int word = 0; word < words; word++) {
            sets[turning + word] = sets[sourceFree + word] & ~sets[sourceUnreached + word];
            left |= sets[turning + word];
        }
        for (int test = 0; test < next.forward().size() && left != 0; test++) {
            Shift forward = next.forward().get(test);
            Shift backward = next.backward().get(test);
            for (int word = 0; word < words; word++) {
                sets[arriving + word] |= forward.word(sets, turning, words, word);
            }
            left = 0;
            for (int word = 0; word < words; word++) {
                sets[turning + word] &= ~backward.word(sets, targetFree, words, word);
                left |= sets[turning + word];
            }
        }
        arrive(next.to());
    }

    /**
     * Adds the arriving positions that are free, and all that they can slide and fall to, and empties that set.
     * Nothing moves upward, so one pass from the top word down is complete.
     */
    private void arrive(int orientation) {
        int free = space.index(FREE, orientation);
        int unreached = space.index(UNREACHED, orientation);
        long fromAbove = 0;
        for (int word = words - 1; word >= 0; word--) {
            long open = sets[free + word];
            long entering = sets[arriving + word] & open;
            sets[arriving + word] = 0;
            if ((entering | fromAbove) != 0) {
                long resting = open & ~rules.up.word(sets, free, words, word);
                fromAbove = flood(unreached + word, open, resting, entering, fromAbove & open, orientation);
            }
        }
    }

    /** Settles one word, and returns the falling positions that pass into the top row of the word below. */
    private long flood(int unreached, long open, long resting, long entering, long fromAbove, int orientation) {
        long falling = fromAbove;
        long fallen = 0;
        long fresh = entering;
        while ((fresh | falling) != 0) {
            if (dropRule == DropRule.INSTANT_GRAVITY) {
                falling |= fresh;
                fresh = 0;
            }
            falling = fallThrough(falling, open);
            fallen |= falling;
            fresh = (fresh | (dropRule == DropRule.SOFT ? falling : falling & resting)) & sets[unreached];
            sets[unreached] &= ~fresh;
            changed |= fresh == 0 ? 0 : 1 << orientation;
            falling = dropRule == DropRule.HARD ? 0 : fresh & ~fallen;
            fresh = layout.sideways(fresh) & sets[unreached];
        }
        return intoWordBelow(fallen);
    }

    /** Returns the positions with all that they fall through inside their word, doubling the distance at each step. */
    private long fallThrough(long positions, long open) {
        long fallen = positions;
        long through = open;
        for (int rows = 1; rows < layout.rowsPerWord; rows *= 2) {
            fallen |= (fallen >>> (rows * layout.width)) & through;
            through &= through >>> (rows * layout.width);
        }
        return fallen;
    }

    private long intoWordBelow(long positions) {
        return (positions & layout.bottomRow) << ((layout.rowsPerWord - 1) * layout.width);
    }

    private int highestReached() {
        for (int word = words - 1; word >= 0; word--) {
            long reached = 0;
            for (int orientation = 0; orientation < rules.orientations; orientation++) {
                reached |= reached(orientation, word);
            }
            if (reached != 0) {
                return layout.yOf(word, Long.SIZE - 1 - Long.numberOfLeadingZeros(reached));
            }
        }
        return 0;
    }

    private long reached(int orientation, int word) {
        return sets[space.index(FREE, orientation) + word] & ~sets[space.index(UNREACHED, orientation) + word];
    }

    /** Lets every reached position fall, which adds to them only under HARD, and keeps those at rest. */
    private int collect() {
        for (int facing = 0; facing < 4; facing++) {
            int orientation = rules.searched(facing);
            int free = space.index(FREE, orientation);
            int found = space.index(FOUND, facing);
            long fromAbove = 0;
            for (int word = words - 1; word >= 0; word--) {
                long open = sets[free + word];
                long fallen = fallThrough(reached(orientation, word) | (fromAbove & open), open);
                sets[found + word] = fallen & ~rules.up.word(sets, free, words, word);
                fromAbove = intoWordBelow(fallen);
            }
        }
        return Footprints.countDistinct(rules.type, sets, words);
    }
}
