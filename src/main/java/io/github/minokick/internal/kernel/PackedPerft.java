package io.github.minokick.internal.kernel;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.internal.kernel.Kernel.Origin;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.moves.DropRule;
import io.github.minokick.spin.Spin;
import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One ply of a perft on low boards, played on packed words with no object made for a board or a placement. Each thread
 * has its own chain of them, which share one board that they change and restore.
 */
public final class PackedPerft {
    /** Says that the board is not one for this class. */
    public static final long NOT_COUNTED = Kernel.NOT_COUNTED;

    /** With four rows to a word, a piece lies in at most two words. */
    private static final int MAX_WIDTH = 16;

    private final KernelCache kernels;
    private final PieceRules rules;
    private final RowPacking packing;
    private final int height;
    private final @Nullable PackedPerft next;
    private final ToLongFunction<Board> onBoard;
    private final Runnable checkInterrupt;

    /** The highest stack on which the piece is searched from the sky, by a kernel that sees all rows. */
    private final int highestStack;

    private final long[] masks = new long[PlacementSets.ORIENTATIONS];
    private final long[] board;
    private final long[] beforeClear = new long[Kernel.MAX_WORDS];
    private final long[] found =
            new long[PlacementSets.length(false, Kernel.MAX_WORDS) + Workspace.length(Kernel.MAX_WORDS)];
    private @Nullable LastPly lastPly;

    /**
     * Makes the ply before {@code next}, or the last if that is null.
     *
     * @param onBoard counts from this ply on, wherever no kernel serves
     */
    public PackedPerft(
            BitSearch search,
            Piece start,
            int height,
            @Nullable PackedPerft next,
            ToLongFunction<Board> onBoard,
            Runnable checkInterrupt) {
        kernels = search.kernels;
        rules = search.rules;
        packing = rules.packing;
        this.height = height;
        this.next = next;
        this.onBoard = onBoard;
        this.checkInterrupt = checkInterrupt;
        board = next == null ? new long[Kernel.MAX_WORDS] : next.board;
        boolean serves = search.dropRule == DropRule.SOFT && packing.width <= MAX_WIDTH;
        // The highest word is left over for a piece that reaches into it.
        int rows = (Kernel.MAX_WORDS - 1) * packing.rowsPerWord;
        highestStack = serves ? Math.min(search.highestSkyStack(start, height), rows - 1) : -1;
        for (int footprint = 0; serves && footprint < masks.length; footprint++) {
            masks[footprint] = Shapes.mask(rules.shape(footprint), packing.width);
        }
    }

    /** Counts the ways to place the pieces from this ply on, or returns {@link #NOT_COUNTED}. */
    public long count(PackedBoard from) {
        // One search alone would not repay the packing.
        if (next == null || from.fullRows() != 0 || from.stackHeight() > highestStack) {
            return NOT_COUNTED;
        }
        // An earlier ply may be in the middle of its placements.
        long[] earlier = board.clone();
        for (int word = 0; word < board.length; word++) {
            board[word] = packing.rowsFrom(from, word * packing.rowsPerWord);
        }
        long count = countFrom(from.stackHeight());
        System.arraycopy(earlier, 0, board, 0, board.length);
        return count;
    }

    private long countFrom(int stack) {
        int words = Math.max(packing.wordOf(stack) + 1, 2);
        ToLongFunction<long[]> kernel = stack > highestStack ? null : kernels.get(Origin.SKY_IN_PLACE, words);
        if (kernel == null) {
            return NOT_COUNTED;
        }
        System.arraycopy(board, 0, found, 0, words);
        int placements = (int) kernel.applyAsLong(found);
        if (next == null) {
            return placements;
        }
        checkInterrupt.run();
        LastPly last = next.next == null && words == LastPly.WORDS ? lastPly(next) : null;
        boolean isLow = last != null && last.begin(board, stack);
        long count = 0;
        for (int footprint = 0; footprint < Footprints.count(rules.type); footprint++) {
            for (int word = 0; word < words; word++) {
                long positions = PlacementSets.merged(rules.type, found, Spin.NONE, words, footprint, word);
                if (last != null && isLow) {
                    positions = last.countEach(positions, footprint, word);
                }
                count += positions == 0 ? 0 : playEach(next, positions, footprint, word, stack);
            }
        }
        return last == null ? count : count + last.takeTotal();
    }

    private @Nullable LastPly lastPly(PackedPerft last) {
        if (lastPly == null) {
            ToLongFunction<long[]> fits = last.kernels.get(Origin.FITS, LastPly.WORDS);
            ToLongFunction<long[]> counter = last.kernels.get(Origin.SKY_TO_COUNT, LastPly.WORDS);
            lastPly = fits == null || counter == null ? null : new LastPly(fits, counter, rules, last.highestStack);
        }
        return lastPly;
    }

    private long playEach(PackedPerft after, long positions, int footprint, int word, int stackBefore) {
        long mask = masks[footprint];
        long lowBefore = board[word];
        long highBefore = board[word + 1];
        int top = word * packing.rowsPerWord + Shapes.height(rules.shape(footprint));
        long count = 0;
        for (long left = positions; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            long low = lowBefore | ((mask << bit) & packing.all);
            long high = highBefore | ((mask >>> 1) >>> (packing.lastBit - bit));
            int stack = Math.max(stackBefore, top + packing.rowOf(bit));
            board[word] = low;
            board[word + 1] = high;
            count += (fullRows(low) | fullRows(high)) == 0 ? after.countAnyhow(stack) : clearAndCount(after, stack);
        }
        board[word] = lowBefore;
        board[word + 1] = highBefore;
        return count;
    }

    private long clearAndCount(PackedPerft after, int stack) {
        System.arraycopy(board, 0, beforeClear, 0, board.length);
        Arrays.fill(board, 0);
        int kept = 0;
        for (int y = 0; y < stack; y++) {
            long row = row(beforeClear, y);
            if (row != packing.bottomRow) {
                board[packing.wordOf(kept)] |= row * packing.bitOf(0, kept);
                kept++;
            }
        }
        long count = after.countAnyhow(kept);
        System.arraycopy(beforeClear, 0, board, 0, board.length);
        return count;
    }

    private long countAnyhow(int stack) {
        long count = countFrom(stack);
        return count == NOT_COUNTED ? onBoard.applyAsLong(unpacked(stack)) : count;
    }

    private long row(long[] words, int y) {
        return words[packing.wordOf(y)] >>> Long.numberOfTrailingZeros(packing.bitOf(0, y)) & packing.bottomRow;
    }

    /** Marks the last cell of each full row: adding one to the other cells carries into it only if all are set. */
    private long fullRows(long word) {
        return ((word & ~packing.lastColumn) + packing.firstColumn) & word & packing.lastColumn;
    }

    private Board unpacked(int stack) {
        long[] rows = new long[stack];
        for (int y = 0; y < stack; y++) {
            rows[y] = row(board, y);
        }
        return PackedBoard.ofRows(packing.width, height, rows);
    }
}
