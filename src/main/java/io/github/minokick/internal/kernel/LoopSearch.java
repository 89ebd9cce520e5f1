package io.github.minokick.internal.kernel;

import static io.github.minokick.internal.kernel.Workspace.FREE;
import static io.github.minokick.internal.kernel.Workspace.PENDING;
import static io.github.minokick.internal.kernel.Workspace.UNREACHED;

import io.github.minokick.Piece;
import io.github.minokick.internal.kernel.PieceRules.Turning;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.moves.DropRule;

/**
 * The bit-parallel search in ordinary loops: any table, size and drop rule, on any JVM. Every position is a bit, so
 * one operation moves them all. An instance searches once, and leaves its sets in the workspace.
 */
final class LoopSearch {
    final Workspace space;
    private final PieceRules rules;
    private final Layout layout;
    private final DropRule dropRule;
    private final long[] sets;
    private final int words;

    /** Positions that are about to be added to an orientation. */
    private final int arriving;

    /** Positions whose turn no test has taken yet. */
    private final int turning;

    /** A bit for each orientation that has gained positions since its turns were last tried. */
    private int changed;

    private LoopSearch(PieceRules rules, DropRule dropRule, PackedBoard board, int rows, boolean skyIsReached) {
        this.rules = rules;
        this.layout = rules.layout;
        this.dropRule = dropRule;
        words = layout.wordsFor(rows);
        sets = new long[Workspace.length(words)];
        space = new Workspace(sets, 0, words, skyIsReached);
        arriving = space.index(PENDING, 0);
        turning = space.index(PENDING, 1);
        findFree(board, rows);
    }

    /** Searches from a start at which the piece fits. */
    static LoopSearch fromStart(PieceRules rules, DropRule dropRule, PackedBoard board, Piece start) {
        // A lower ceiling means fewer words. If the piece comes near enough to feel it, search under a higher one.
        int margin = rules.rise + PieceRules.TALLEST;
        int y = start.minY();
        for (int rows = Math.max(board.stackHeight(), y) + rules.rise + margin; ; rows *= 2) {
            LoopSearch search = new LoopSearch(rules, dropRule, board, Math.min(rows, board.height()), false);
            search.sets[search.arriving + rules.layout.wordOf(y)] = rules.layout.bitOf(start.minX(), y);
            search.arrive(rules.searched(start.orientation()));
            search.turnUntilSettled();
            if (rows >= board.height() || search.highestReached() + margin <= rows) {
                return search;
            }
        }
    }

    /** Searches under soft drop where {@link OpenSky} applies. */
    static LoopSearch fromSky(PieceRules rules, PackedBoard board) {
        int rows = board.stackHeight() + rules.fall + rules.rise + PieceRules.TALLEST;
        LoopSearch search = new LoopSearch(rules, DropRule.SOFT, board, rows, true);
        for (int orientation = 0; orientation < rules.orientations; orientation++) {
            for (int word = 0; word < search.words; word++) {
                int stackRows = board.stackHeight() - word * rules.layout.rowsPerWord;
                search.sets[search.arriving + word] = ~rules.layout.lowestRows(stackRows);
            }
            search.arrive(orientation);
        }
        search.turnUntilSettled();
        return search;
    }

    private void findFree(PackedBoard board, int rows) {
        // The board's words borrow the place of a set that is not needed yet.
        int cells = space.index(PENDING, 2);
        int boardWords = layout.wordsFor(board.stackHeight());
        for (int word = 0; word < boardWords; word++) {
            sets[cells + word] = layout.rowsFrom(board, word * layout.rowsPerWord);
        }
        for (int orientation = 0; orientation < rules.orientations; orientation++) {
            int positionRows = rows - Shapes.height(rules.shape(orientation)) + 1;
            long betweenWalls = rules.betweenWalls(orientation);
            for (int word = 0; word < words; word++) {
                long free = betweenWalls & layout.lowestRows(positionRows - word * layout.rowsPerWord);
                for (int cell = 0; cell < Shapes.CELLS && word < boardWords; cell++) {
                    free &= ~rules.cell(orientation, cell).word(sets, cells, boardWords, word);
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
                reached |= space.reached(orientation, word);
            }
            if (reached != 0) {
                return layout.yOf(word, Long.SIZE - 1 - Long.numberOfLeadingZeros(reached));
            }
        }
        return 0;
    }

    /** Lets every reached position fall, which adds to them only under HARD, and returns how many rest. */
    int collect(long[] found) {
        for (int facing = 0; facing < 4; facing++) {
            int orientation = rules.searched(facing);
            int free = space.index(FREE, orientation);
            long fromAbove = 0;
            for (int word = words - 1; word >= 0; word--) {
                long open = sets[free + word];
                long fallen = fallThrough(space.reached(orientation, word) | (fromAbove & open), open);
                found[facing * words + word] = fallen & ~rules.up.word(sets, free, words, word);
                fromAbove = intoWordBelow(fallen);
            }
        }
        return Footprints.countDistinct(rules.type, found, words);
    }
}
