package io.github.minokick.internal.bitsearch;

import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.bitsearch.Kernel.Origin;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.PieceAccess;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.moves.DropRule;
import java.util.Arrays;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The bit-parallel search for one type, width and set of rules. It runs a {@link Kernel} on the rows around the top of
 * the stack, on more rows if the piece leaves those, and the {@link LoopSearch} where there is no kernel. Threads may
 * share it.
 */
public final class BitSearch {
    /** Makes the caller's result. */
    public interface Results<R> {
        /**
         * Takes over packed sets of {@code words} words that start at row {@code base}, one for each orientation: the
         * resting positions and then, if spins were looked for, the minis and the full spins.
         */
        R of(Tetromino type, Layout layout, int base, int words, int size, long[] sets);
    }

    /** A piece seldom gets further into a stack. With the row above it, this makes two words on the standard width. */
    private static final int USUAL_DEPTH = 11;

    /** Turns and kicks seldom lift a piece further over the stack, or over a start above it. */
    private static final int USUAL_LIFT = 2;

    private static final long[] NO_SETS = {};

    /** A value of one of the library's own classes would keep its class loader alive for as long as the thread. */
    private static final ThreadLocal<long[]> SETS = ThreadLocal.withInitial(() -> Workspace.newSets(Kernel.MAX_WORDS));

    final PieceRules rules;
    final DropRule dropRule;
    final KernelCache kernels;
    private final Layout layout;
    private final OpenSky sky;
    private final @Nullable SpinFinder spins;

    BitSearch(SearchPlan plan, @Nullable SpinFinder spins) {
        this.rules = plan.rules;
        this.dropRule = plan.dropRule;
        this.kernels = plan.kernels;
        this.layout = rules.layout;
        this.sky = plan.sky;
        this.spins = spins;
    }

    public <R> R find(PackedBoard board, Piece start, Results<R> results) {
        int stack = board.stackHeight();
        boolean fromSky = stack <= highestSkyStack(start, board.height());
        if (fromSky && dropRule != DropRule.SONIC) {
            R found = inWindow(board, start, Origin.SKY, stack - USUAL_DEPTH, stack + 1, results);
            if (found != null) {
                return found;
            }
        }
        return findAnywhere(board, start, fromSky, results);
    }

    /** Returns the highest stack over which a search may begin from the sky; it is negative if there is none. */
    int highestSkyStack(Piece start, int height) {
        int shape = PieceAccess.shapeOf(start);
        int x = start.minX();
        int y = start.minY();
        int margins = x | (layout.width - x - Shapes.width(shape)) | (height - y - Shapes.height(shape));
        return margins < 0 ? -1 : sky.highestStack(shape & 3, y, height);
    }

    private <R> R findAnywhere(PackedBoard board, Piece start, boolean fromSky, Results<R> results) {
        if (!board.fits(start)) {
            return results.of(rules.type, layout, 0, 0, 0, NO_SETS);
        }
        int stack = board.stackHeight();
        int y = fromSky ? stack : startRow(board, start);
        boolean staysLow = dropRule == DropRule.INSTANT_GRAVITY || (fromSky && dropRule != DropRule.SONIC);
        // The usual window over an open sky has been tried.
        for (int scale = fromSky && staysLow ? 2 : 1; scale <= 4; scale *= 2) {
            int top = Math.max(stack, y) + 1;
            top = staysLow ? top : Math.max(top, Math.min(top + scale * USUAL_LIFT, highestTop(board)));
            int bottom = Math.min(Math.min(stack, y), top - scale * (USUAL_DEPTH + 1));
            R found = inWindow(board, start, fromSky ? Origin.SKY : Origin.START, bottom, top, results);
            if (found != null) {
                return found;
            }
        }
        LoopSearch search = fromSky && dropRule == DropRule.SOFT
                ? LoopSearch.fromSky(rules, board)
                : LoopSearch.fromStart(rules, dropRule, board, start);
        int words = search.space.words();
        long[] found = newResult(words);
        int size = search.collect(found);
        if (spins != null) {
            spins.judgeEach(board, search.space, found);
        }
        return results.of(rules.type, layout, 0, words, size, found);
    }

    /** Under 20G the piece falls at once, so it may as well start just above the stack. */
    private int startRow(PackedBoard board, Piece start) {
        return dropRule == DropRule.INSTANT_GRAVITY ? Math.min(start.minY(), board.stackHeight()) : start.minY();
    }

    /** Kernels know no ceiling, so an upright I in their top row has to be under it, and under 20G a kicked one. */
    private int highestTop(PackedBoard board) {
        return board.height() - (PieceRules.TALLEST - 1) - (dropRule == DropRule.INSTANT_GRAVITY ? rules.rise : 0);
    }

    /** Searches at least the rows from {@code bottom} up to {@code top}. Returns null if that settles nothing. */
    private <R> @Nullable R inWindow(
            PackedBoard board, Piece start, Origin origin, int bottom, int top, Results<R> results) {
        int words = layout.wordsFor(top - Math.max(bottom, 0));
        int base = Math.max(top - words * layout.rowsPerWord, 0);
        boolean mayMeetCeiling = origin == Origin.START || dropRule == DropRule.SONIC;
        if (mayMeetCeiling && base + words * layout.rowsPerWord > highestTop(board)) {
            return null;
        }
        ToLongBiFunction<long[], long[]> kernel = kernels.get(origin, words);
        if (kernel == null) {
            return null;
        }
        long[] sets = SETS.get();
        load(board, base, words, sets);
        if (origin == Origin.START) {
            int y = startRow(board, start) - base;
            int pending = Workspace.index(Workspace.PENDING, 0, words);
            Arrays.fill(sets, pending, pending + 4 * words, 0);
            sets[pending + rules.searched(start.orientation()) * words + layout.wordOf(y)] =
                    layout.bitOf(start.minX(), y);
        }
        long[] found = newResult(words);
        long answer = kernel.applyAsLong(sets, found);
        // There are no rows below the floor to sink into. A branch on that would often be mispredicted.
        if ((answer & (Kernel.CLIMBED_OUT | (Kernel.SANK & (-base >> 31)))) != 0) {
            return null;
        }
        if (spins != null && (origin == Origin.START || dropRule != DropRule.HARD)) {
            spins.find(board, origin, sets, base, words, found);
        }
        return results.of(rules.type, layout, base, words, (int) answer, found);
    }

    private void load(PackedBoard board, int base, int words, long[] sets) {
        int first = base * layout.width;
        int bits = layout.lastBit + 1;
        sets[1] = board.bitsFrom(first + bits) & layout.all;
        sets[0] = board.bitsFrom(first) & layout.all;
        for (int word = 2; word < words; word++) {
            sets[word] = board.bitsFrom(first + word * bits) & layout.all;
        }
    }

    /** An array of constant length is made faster. */
    private long[] newResult(int words) {
        if (spins == null) {
            return words == 2 ? new long[8] : new long[4 * words];
        }
        return words == 2 ? new long[24] : new long[12 * words];
    }

    /** Has each kernel compiled when it is first needed, for a caller that knows that it will search very often. */
    public void compileEagerly() {
        kernels.compileEagerly();
    }

    /** Lets tests tell that kernels ran. */
    public boolean hasKernels() {
        return !kernels.isEmpty();
    }

    public boolean hasSpinKernels() {
        return spins != null && spins.hasKernels();
    }
}
