package io.github.minokick.internal.bitsearch;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.moves.DropRule;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One ply of a perft that plays its moves on packed words, with no object made for a board or a placement. Each thread
 * has its own chain of plies.
 */
public final class PackedPerft {
    /** With four rows to a word, a piece lies in at most two words. */
    private static final int MAX_WIDTH = 16;

    private final BitSearch search;
    private final Layout layout;
    private final DropRule dropRule;
    private final Workspace space = new Workspace();
    private final int orientation;
    private final int x;
    private final int y;
    private final boolean startsInside;
    private final int highestSkyStack;
    private final long[] masks;
    private final int[] heights;
    private final @Nullable PackedPerft next;

    private PackedPerft(BitSearch search, DropRule dropRule, Board board, Piece start, @Nullable PackedPerft next) {
        this.search = search;
        this.layout = search.rules.layout;
        this.dropRule = dropRule;
        this.next = next;
        orientation = start.orientation().ordinal();
        x = start.minX();
        y = start.minY();
        startsInside = Board.empty(board.width(), board.height()).fits(start);
        highestSkyStack = startsInside ? search.highestSkyStack(dropRule, orientation, y, board.height()) : -1;
        masks = new long[Footprints.count(start.type())];
        heights = new int[masks.length];
        for (int footprint = 0; footprint < masks.length; footprint++) {
            masks[footprint] = Shapes.mask(search.rules.shape(footprint), layout.width);
            heights[footprint] = Shapes.height(search.rules.shape(footprint));
        }
        space.height = board.height();
        space.board = new long[Math.max(Kernel.MAX_WORDS, layout.wordsFor(board.height())) + 1];
    }

    /** Returns the first ply, or null if the board is too wide. */
    public static @Nullable PackedPerft of(
            Function<Tetromino, BitSearch> searches, DropRule dropRule, Board board, List<Piece> queue) {
        PackedPerft first = null;
        for (int ply = queue.size() - 1; ply >= 0 && board.width() <= MAX_WIDTH; ply--) {
            first = new PackedPerft(searches.apply(queue.get(ply).type()), dropRule, board, queue.get(ply), first);
        }
        return first;
    }

    public long count(PackedBoard board) {
        for (int word = 0; word < space.board.length; word++) {
            space.board[word] = layout.word(board, word);
        }
        space.stackHeight = board.stackHeight();
        return count();
    }

    private long count() {
        int placements = countPlacements();
        return next == null || placements == 0 ? placements : playEach(next);
    }

    private int countPlacements() {
        if (space.stackHeight <= highestSkyStack) {
            return search.searchFromSky(space);
        }
        return startsInside && !isStartBlocked() ? search.searchFromStart(space, dropRule, orientation, x, y) : 0;
    }

    private boolean isStartBlocked() {
        long mask = masks[Footprints.of(search.rules.type, orientation)];
        int word = layout.wordOf(y);
        int bit = Long.numberOfTrailingZeros(layout.bitOf(x, y));
        return ((space.board[word] & lowPart(mask, bit)) | (space.board[word + 1] & highPart(mask, bit))) != 0;
    }

    private long lowPart(long mask, int bit) {
        return (mask << bit) & layout.all;
    }

    private long highPart(long mask, int bit) {
        return (mask >>> 1) >>> (layout.lastBit - bit);
    }

    private long playEach(PackedPerft child) {
        long[] board = space.board;
        System.arraycopy(board, 0, child.space.board, 0, board.length);
        long fullBefore = 0;
        for (long word : board) {
            fullBefore |= fullRows(word);
        }
        long count = 0;
        for (int footprint = 0; footprint < masks.length; footprint++) {
            for (int word = 0; word < space.words; word++) {
                long found = Footprints.merged(search.rules.type, space.sets, 0, space.words, footprint, word);
                if (found != 0) {
                    count += playWord(child, footprint, word, found, fullBefore);
                }
            }
        }
        return count;
    }

    /** Plays the placements of one word. The child's board equals this one before and after. */
    private long playWord(PackedPerft child, int footprint, int word, long placements, long fullBefore) {
        long[] played = child.space.board;
        long mask = masks[footprint];
        long lowBefore = played[word];
        long highBefore = played[word + 1];
        int top = word * layout.rowsPerWord + heights[footprint];
        long count = 0;
        for (long left = placements; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            long low = lowBefore | lowPart(mask, bit);
            long high = highBefore | highPart(mask, bit);
            played[word] = low;
            played[word + 1] = high;
            child.space.stackHeight = Math.max(space.stackHeight, top + layout.rowOf(bit));
            boolean clears = (fullBefore | fullRows(low) | fullRows(high)) != 0;
            if (clears) {
                child.clearFullRows();
            }
            // Each further call of the child would be inlined with all its recursion, and hold up the compiler.
            count += child.count();
            if (clears) {
                System.arraycopy(space.board, 0, played, 0, played.length);
            }
        }
        played[word] = lowBefore;
        played[word + 1] = highBefore;
        return count;
    }

    /** Marks the last cell of each full row: adding one to the other cells carries into it only if all are set. */
    private long fullRows(long word) {
        return ((word & ~layout.lastColumn) + layout.firstColumn) & word & layout.lastColumn;
    }

    private void clearFullRows() {
        long[] board = space.board;
        int kept = 0;
        int rows = space.stackHeight;
        space.stackHeight = 0;
        for (int row = 0; row < rows; row++) {
            long first = layout.bitOf(0, row);
            long cells = (board[layout.wordOf(row)] >>> Long.numberOfTrailingZeros(first)) & layout.bottomRow;
            board[layout.wordOf(row)] &= ~(layout.bottomRow * first);
            if (cells != layout.bottomRow) {
                board[layout.wordOf(kept)] |= cells * layout.bitOf(0, kept);
                kept++;
                space.stackHeight = cells == 0 ? space.stackHeight : kept;
            }
        }
    }
}
