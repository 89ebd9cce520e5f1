package io.github.minokick.internal.kernel;

import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.kernel.Kernel.Origin;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.PieceAccess;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.moves.DropRule;
import io.github.minokick.spin.SpinDeclaration;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The bit-parallel search for one type, width and set of rules. It runs a {@link Kernel} on the rows around the top of
 * the stack, and on more rows if the piece leaves those. It refers to no object of a user's. Threads may share it: their
 * races only decide which of two equal searches runs.
 */
public final class BitSearch {
    /** Makes the caller's result. */
    public interface Results<R> {
        /** Takes over {@link PlacementSets} that start at row {@code base}. */
        R of(Tetromino type, RowPacking packing, int base, int words, int size, long[] sets);
    }

    /** A piece seldom gets further into a stack. With the row above it, this makes two words on the standard width. */
    private static final int USUAL_DEPTH = 11;

    private static final int USUAL_WORDS = 2;

    /** A window that proves too small is doubled, up to this many times its usual size. */
    private static final int LARGEST_SCALE = 4;

    /** Turns and kicks seldom lift a piece further over the stack, or over a start above it. */
    private static final int USUAL_LIFT = 2;

    private static final long[] NO_SETS = {};

    final PieceRules rules;
    final DropRule dropRule;
    final KernelCache kernels;
    private final RowPacking packing;
    private final OpenSky sky;
    private final boolean forSpins;

    /** The kernel for two words under an open sky, once there is one. It is all that most boards need. */
    private @Nullable ToLongFunction<long[]> usual;

    BitSearch(PieceRules rules, DropRule dropRule, @Nullable SpinDeclaration spins, int compileAfter) {
        this.rules = rules;
        this.dropRule = dropRule;
        packing = rules.packing;
        forSpins = spins != null;
        sky = new OpenSky(rules, dropRule, forSpins);
        // A kernel cannot ask a rule that has verdicts of its own.
        kernels = new KernelCache(
                (origin, words) -> new Kernel(rules, dropRule, sky, origin, words, spins),
                spins == null || spins.isExact() ? compileAfter : TableSearches.NEVER);
    }

    /** Returns null where no kernel serves, which leaves the board to the search for any system. */
    public <R> @Nullable R find(PackedBoard board, Piece start, Results<R> results) {
        int stack = board.stackHeight();
        if (stack > highestSkyStack(start, board.height())) {
            if (!board.fits(start)) {
                return results.of(rules.type, packing, 0, 0, 0, NO_SETS);
            }
            if (!climbsToTheSky(board, start)) {
                return findInAnyWindow(board, start, Origin.START, results);
            }
        }
        // A quarter of a search would go on choosing its window, so the usual one is tried without asking.
        ToLongFunction<long[]> kernel = usual;
        if (kernel != null && isFarFromCeiling(board)) {
            int base = Math.max(stack + 1 - USUAL_WORDS * packing.rowsPerWord, 0);
            long[] sets = load(board, base, USUAL_WORDS, newUsualSets());
            long answer = kernel.applyAsLong(sets);
            if (isWhole(answer, base)) {
                return results.of(rules.type, packing, base, USUAL_WORDS, (int) answer, sets);
            }
        }
        return findInAnyWindow(board, start, Origin.SKY, results);
    }

    /** Returns the highest stack over which a search may begin from the sky; it is negative if there is none. */
    int highestSkyStack(Piece start, int height) {
        int shape = PieceAccess.shapeOf(start);
        int x = start.minX();
        int y = start.minY();
        int margins = x | (packing.width - x - Shapes.width(shape)) | (height - y - Shapes.height(shape));
        return margins < 0 ? -1 : sky.highestStack(shape & (PlacementSets.ORIENTATIONS - 1), y, height);
    }

    /** Tells whether a piece that fits beside the top of the stack is known to get above it by its kicks. */
    public boolean climbsToTheSky(PackedBoard board, Piece start) {
        int stack = board.stackHeight();
        int base = stack + 1 - packing.rowsPerWord;
        int y = Math.min(start.minY(), stack) - base;
        if (base < 0 || y < rules.fall || !sky.mayBeClimbedTo(stack, board.height())) {
            return false;
        }
        ToLongFunction<long[]> kernel = kernels.get(Origin.CLIMB, 1);
        return kernel != null
                && kernel.applyAsLong(
                                withStart(load(board, base, 1, new long[PlacementSets.length(false, 1)]), 1, start, y))
                        != 0;
    }

    private <R> @Nullable R findInAnyWindow(PackedBoard board, Piece start, Origin origin, Results<R> results) {
        int stack = board.stackHeight();
        int y = origin == Origin.SKY ? stack : startRow(board, start);
        for (int scale = 1; scale <= LARGEST_SCALE; scale *= 2) {
            int top = Math.max(stack, y) + 1;
            if (mayRise(origin) && dropRule != DropRule.INSTANT_GRAVITY) {
                top = Math.max(top, Math.min(top + scale * USUAL_LIFT, highestTop(board)));
            }
            int bottom = Math.min(Math.min(stack, y), top - scale * (USUAL_DEPTH + 1));
            R found = inWindow(board, start, origin, bottom, top, results);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Tells whether it matters where turns take the piece above the stack. */
    private boolean mayRise(Origin origin) {
        return origin == Origin.START || dropRule == DropRule.SONIC;
    }

    /** Under 20G the piece falls at once, so it may as well start just above the stack. */
    private int startRow(PackedBoard board, Piece start) {
        return dropRule == DropRule.INSTANT_GRAVITY ? Math.min(start.minY(), board.stackHeight()) : start.minY();
    }

    /** Kernels know no ceiling, so an upright I in their top row has to be under it, and under 20G a kicked one. */
    private int highestTop(PackedBoard board) {
        return board.height() - (PieceRules.TALLEST - 1) - (dropRule == DropRule.INSTANT_GRAVITY ? rules.rise : 0);
    }

    /** Otherwise the ceiling may be a corner of a spin. */
    private static boolean isFarFromCeiling(PackedBoard board) {
        return board.stackHeight() + PieceRules.TALLEST < board.height();
    }

    /** Searches at least the rows from {@code bottom} up to {@code top}. Returns null if that settles nothing. */
    private <R> @Nullable R inWindow(
            PackedBoard board, Piece start, Origin origin, int bottom, int top, Results<R> results) {
        int words = packing.wordsFor(top - Math.max(bottom, 0));
        int base = Math.max(top - words * packing.rowsPerWord, 0);
        if (mayRise(origin) && base + words * packing.rowsPerWord > highestTop(board)) {
            return null;
        }
        ToLongFunction<long[]> kernel = forSpins && !isFarFromCeiling(board) ? null : kernels.get(origin, words);
        if (kernel == null) {
            return null;
        }
        if (words == USUAL_WORDS && !mayRise(origin) && packing.wordsFor(USUAL_DEPTH + 1) == USUAL_WORDS) {
            usual = kernel;
        }
        long[] sets = load(board, base, words, new long[PlacementSets.length(forSpins, words)]);
        if (origin == Origin.START) {
            withStart(sets, words, start, startRow(board, start) - base);
        }
        long answer = kernel.applyAsLong(sets);
        return isWhole(answer, base) ? results.of(rules.type, packing, base, words, (int) answer, sets) : null;
    }

    /** There are no rows below the floor to sink into. A branch on that would often be mispredicted. */
    private static boolean isWhole(long answer, int base) {
        return (answer & (Kernel.CLIMBED_OUT | (Kernel.SANK & (-base >> 31)))) == 0;
    }

    private long[] load(PackedBoard board, int base, int words, long[] sets) {
        for (int word = 0; word < words; word++) {
            sets[word] = packing.rowsFrom(board, base + word * packing.rowsPerWord);
        }
        return sets;
    }

    private long[] withStart(long[] sets, int words, Piece start, int y) {
        sets[words + Kernel.START_BIT] = packing.bitOf(start.minX(), y);
        sets[words + Kernel.START_WORD] =
                1L << (rules.searched(start.orientation().ordinal()) * words + packing.wordOf(y));
        return sets;
    }

    /** An array of constant length is made faster. */
    private long[] newUsualSets() {
        return forSpins
                ? new long[PlacementSets.length(true, USUAL_WORDS)]
                : new long[PlacementSets.length(false, USUAL_WORDS)];
    }

    /** Has each kernel compiled when it is first needed, for a caller that knows that it will search very often. */
    public void compileEagerly() {
        kernels.compileEagerly();
    }

    /** Lets tests tell that kernels ran. */
    public boolean hasKernels() {
        return !kernels.isEmpty();
    }
}
