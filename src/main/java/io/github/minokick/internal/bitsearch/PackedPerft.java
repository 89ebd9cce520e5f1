package io.github.minokick.internal.bitsearch;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.bitsearch.Kernel.Origin;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.moves.DropRule;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The last two plies of a perft, which are nearly all of its work. It plays the first piece on packed words, with no
 * object made for a board or a placement. Each thread has its own.
 */
public final class PackedPerft {
    /** With four rows to a word, a piece lies in at most two words. */
    private static final int MAX_WIDTH = 16;

    private final BitSearch first;
    private final Piece firstStart;
    private final BitSearch last;
    private final Layout layout;
    private final ToLongFunction<Board> lastOnBoard;

    /** The highest stack on which the last piece is counted from the sky, by a kernel that sees all rows. */
    private final int highestStack;

    private final long[] masks = new long[4];
    private final long[] sets = new long[Kernel.MAX_WORDS];
    private final long[] unused = new long[4 * Kernel.MAX_WORDS];

    /** The placements of one word that have yet to be played. */
    private long left;

    /** The function counts the last piece's placements after a line clear, or wherever no kernel serves. */
    public PackedPerft(
            BitSearch first,
            Piece firstStart,
            BitSearch last,
            Piece lastStart,
            int height,
            ToLongFunction<Board> lastOnBoard) {
        this.first = first;
        this.firstStart = firstStart;
        this.last = last;
        this.lastOnBoard = lastOnBoard;
        layout = last.rules.layout;
        boolean serves = last.dropRule == DropRule.SOFT && layout.width <= MAX_WIDTH;
        // The highest word is left over for a piece that reaches into it.
        int rows = (Kernel.MAX_WORDS - 1) * layout.rowsPerWord;
        highestStack = serves ? Math.min(last.highestSkyStack(lastStart, height), rows - 1) : -1;
        for (int footprint = 0; serves && footprint < masks.length; footprint++) {
            masks[footprint] = Shapes.mask(first.rules.shape(footprint), layout.width);
        }
    }

    public long count(PackedBoard board) {
        return first.find(
                board,
                firstStart,
                (type, unusedLayout, base, words, size, found) -> playEach(board, type, base, words, found));
    }

    private long playEach(PackedBoard board, Tetromino type, int base, int words, long[] found) {
        boolean packs = base == 0 && board.fullRows() == 0 && board.stackHeight() <= highestStack;
        for (int word = 0; packs && word < Kernel.MAX_WORDS; word++) {
            sets[word] = layout.rowsFrom(board, word * layout.rowsPerWord);
        }
        long count = 0;
        for (int footprint = 0; footprint < Footprints.count(type); footprint++) {
            for (int word = 0; word < words; word++) {
                left = Footprints.merged(type, found, 0, words, footprint, word);
                count += packs && left != 0 ? playPacked(footprint, word, board.stackHeight()) : 0;
                for (; left != 0; left &= left - 1) {
                    int bit = Long.numberOfTrailingZeros(left);
                    Piece piece = Piece.ofBounds(
                            type, Footprints.orientation(footprint), layout.xOf(bit), base + layout.yOf(word, bit));
                    count += lastOnBoard.applyAsLong(board.place(piece).clearFullRows());
                }
            }
        }
        return count;
    }

    /** Plays the placements that are {@link #left}, but leaves those that fill a row or have no kernel. */
    private long playPacked(int footprint, int word, int stackBefore) {
        long mask = masks[footprint];
        long lowBefore = sets[word];
        long highBefore = sets[word + 1];
        int top = word * layout.rowsPerWord + Shapes.height(first.rules.shape(footprint));
        long count = 0;
        long skipped = 0;
        ToLongFunction<long[]> counter = last.kernels.get(Origin.SKY_TO_COUNT, 2);
        for (long placements = left; placements != 0; placements &= placements - 1) {
            int bit = Long.numberOfTrailingZeros(placements);
            long low = lowBefore | ((mask << bit) & layout.all);
            long high = highBefore | ((mask >>> 1) >>> (layout.lastBit - bit));
            int stack = Math.max(stackBefore, top + layout.rowOf(bit));
            sets[word] = low;
            sets[word + 1] = high;
            long placed = stack > highestStack || (fullRows(low) | fullRows(high)) != 0
                    ? Kernel.NOT_COUNTED
                    : countLast(counter, stack);
            if (placed == Kernel.NOT_COUNTED) {
                skipped |= 1L << bit;
            } else {
                count += placed;
            }
        }
        sets[word] = lowBefore;
        sets[word + 1] = highBefore;
        left = skipped;
        return count;
    }

    /** Tries the kernel that only counts, and then the full one. */
    private long countLast(@Nullable ToLongFunction<long[]> counter, int stack) {
        if (counter != null && stack < 2 * layout.rowsPerWord) {
            long count = counter.applyAsLong(sets);
            if (count != Kernel.NOT_COUNTED) {
                return count;
            }
        }
        ToLongFunction<long[]> kernel = last.kernels.get(Origin.SKY, layout.wordOf(stack) + 1);
        System.arraycopy(sets, 0, unused, 0, sets.length);
        return kernel == null ? Kernel.NOT_COUNTED : (int) kernel.applyAsLong(unused);
    }

    /** Marks the last cell of each full row: adding one to the other cells carries into it only if all are set. */
    private long fullRows(long word) {
        return ((word & ~layout.lastColumn) + layout.firstColumn) & word & layout.lastColumn;
    }
}
