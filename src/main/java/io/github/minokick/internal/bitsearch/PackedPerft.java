package io.github.minokick.internal.bitsearch;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.bitsearch.Kernel.Origin;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.moves.DropRule;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;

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
    private final long[] sets = Workspace.newSets(Kernel.MAX_WORDS);
    private final long[] unused = new long[4 * Kernel.MAX_WORDS];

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
        for (int word = 0; word < Kernel.MAX_WORDS; word++) {
            sets[word] = layout.word(board, word);
        }
        long count = 0;
        for (int footprint = 0; footprint < Footprints.count(type); footprint++) {
            for (int word = 0; word < words; word++) {
                long placements = Footprints.merged(type, found, 0, words, footprint, word);
                count += playWord(board, footprint, base + word * layout.rowsPerWord, placements);
            }
        }
        return count;
    }

    private long playWord(PackedBoard board, int footprint, int firstRow, long placements) {
        int pieceHeight = Shapes.height(first.rules.shape(footprint));
        int highest = board.fullRows() == 0 ? highestStack : -1;
        long count = 0;
        for (long left = placements; left != 0; left &= left - 1) {
            int x = layout.xOf(Long.numberOfTrailingZeros(left));
            int y = firstRow + layout.rowOf(Long.numberOfTrailingZeros(left));
            int stack = Math.max(board.stackHeight(), y + pieceHeight);
            int counted = stack <= highest ? countPacked(masks[footprint], x, y, stack) : -1;
            count += counted >= 0 ? counted : countOnBoard(board, footprint, x, y);
        }
        return count;
    }

    /** Returns -1 if the piece fills a row, or there is no kernel. */
    private int countPacked(long mask, int x, int y, int stack) {
        int word = layout.wordOf(y);
        int bit = (y - word * layout.rowsPerWord) * layout.width + x;
        long lowBefore = sets[word];
        long highBefore = sets[word + 1];
        long low = lowBefore | ((mask << bit) & layout.all);
        long high = highBefore | ((mask >>> 1) >>> (layout.lastBit - bit));
        ToLongBiFunction<long[], long[]> kernel = last.kernels.get(Origin.SKY, layout.wordOf(stack) + 1);
        if (kernel == null || (fullRows(low) | fullRows(high)) != 0) {
            return -1;
        }
        sets[word] = low;
        sets[word + 1] = high;
        int count = (int) kernel.applyAsLong(sets, unused);
        sets[word] = lowBefore;
        sets[word + 1] = highBefore;
        return count;
    }

    /** Marks the last cell of each full row: adding one to the other cells carries into it only if all are set. */
    private long fullRows(long word) {
        return ((word & ~layout.lastColumn) + layout.firstColumn) & word & layout.lastColumn;
    }

    private long countOnBoard(Board board, int footprint, int x, int y) {
        Piece piece = Piece.ofBounds(first.rules.type, Footprints.orientation(footprint), x, y);
        return lastOnBoard.applyAsLong(board.place(piece).clearFullRows());
    }
}
