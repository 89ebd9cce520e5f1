package io.github.minokick.internal.kernel;

import static io.github.minokick.internal.kernel.PlacementSets.ORIENTATIONS;

import io.github.minokick.internal.model.Shapes;
import java.util.function.ToLongFunction;

/**
 * Counts the placements of a perft's last piece, which is nearly all of its work, on boards of two words.
 *
 * <p>It fits on a board with one more piece just where it fits both on that board and beside that piece alone, and the
 * same holds for falling from the sky. So these sets are worked out once for each board and for each position of the
 * piece before, and a kernel begins by intersecting two such <em>entries</em>. Each thread has its own.
 */
final class LastPly {
    static final int WORDS = 2;

    /** An entry has the cells, and for each footprint the free positions and those that are open to the sky. */
    static final int ENTRY = WORDS * (1 + 2 * ORIENTATIONS);

    /** In the kernel's array the board's entry comes first, and then this word, which says where the piece's starts. */
    static final int PIECE_ENTRY = ENTRY;

    /** A word for each orientation follows for the kernel's own use, and then the entries of the piece before. */
    static final int UNREACHED = PIECE_ENTRY + 1;

    private final ToLongFunction<long[]> fits;
    private final ToLongFunction<long[]> counter;
    private final PieceRules before;
    private final RowPacking packing;
    private final int highestStack;
    private final long[] entries;
    private final long[] scratch = new long[ENTRY];

    /** For each footprint and word of the piece before, the positions that have an entry. */
    private final long[] known = new long[ORIENTATIONS * WORDS];

    /** For each footprint and word, the positions that keep the stack low enough. */
    private final long[] low = new long[ORIENTATIONS * WORDS];

    private long total;

    LastPly(ToLongFunction<long[]> fits, ToLongFunction<long[]> counter, PieceRules before, int highestSkyStack) {
        this.fits = fits;
        this.counter = counter;
        this.before = before;
        packing = before.packing;
        highestStack = Math.min(highestSkyStack, WORDS * packing.rowsPerWord - 1);
        entries = new long[entryOf(Footprints.count(before.type) * WORDS, 0)];
        for (int set = 0; set < low.length; set++) {
            int rows = highestStack - Shapes.height(before.shape(set / WORDS)) + 1;
            low[set] = packing.lowestRows(rows - set % WORDS * packing.rowsPerWord);
        }
    }

    private static int entryOf(int set, int bit) {
        return UNREACHED + ORIENTATIONS + (set * Long.SIZE + bit) * ENTRY;
    }

    /** Takes the board on which the piece before is to be placed. Returns false if that is too high. */
    boolean begin(long[] board, int stack) {
        if (stack > highestStack) {
            return false;
        }
        entries[0] = board[0];
        entries[1] = board[1];
        complete(entries);
        return true;
    }

    /** Adds the counts after these placements to the total. Returns those that it leaves, such as line clears. */
    long countEach(long positions, int footprint, int word) {
        int set = footprint * WORDS + word;
        long served = positions & low[set];
        if ((served & ~known[set]) != 0) {
            makeEntries(served & ~known[set], footprint, word);
        }
        long left = positions & ~served;
        long sum = 0;
        for (; served != 0; served &= served - 1) {
            entries[PIECE_ENTRY] = entryOf(set, Long.numberOfTrailingZeros(served));
            long count = counter.applyAsLong(entries);
            if (count == Kernel.NOT_COUNTED) {
                left |= Long.lowestOneBit(served);
            } else {
                sum += count;
            }
        }
        total += sum;
        return left;
    }

    /** Returns the total, and starts it afresh. */
    long takeTotal() {
        long taken = total;
        total = 0;
        return taken;
    }

    /** Fills in the entry whose cells open the array. */
    @SuppressWarnings("ReturnValueIgnored") // This kernel answers in its array alone.
    private void complete(long[] entry) {
        fits.applyAsLong(entry);
    }

    private void makeEntries(long positions, int footprint, int word) {
        long cells = Shapes.mask(before.shape(footprint), packing.width);
        for (long left = positions; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            scratch[0] = 0;
            scratch[word] = (cells << bit) & packing.all;
            scratch[word + 1] = (cells >>> 1) >>> (packing.lastBit - bit);
            complete(scratch);
            System.arraycopy(scratch, 0, entries, entryOf(footprint * WORDS + word, bit), ENTRY);
        }
        known[footprint * WORDS + word] |= positions;
    }
}
