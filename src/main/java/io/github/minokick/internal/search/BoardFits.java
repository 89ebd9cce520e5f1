package io.github.minokick.internal.search;

import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.Shapes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Works out the set of a {@link FitMap} from a board's rows, for one type and width. It is immutable. */
final class BoardFits {
    private static final int USUAL_HEIGHT = 40;
    private static final int TYPES = Tetromino.values().length;
    private static final @Nullable BoardFits[] KNOWN = new BoardFits[(Limits.MAX_WIDTH + 1) * TYPES];

    private final Lanes lanes;

    /** Multiplying a row by this copies it into each lane of a word. */
    private final long everyLane;

    /** The positions between the walls, up to the usual height. */
    private final long[] betweenWalls;

    /** For each word of a height, at {@code 4 * dy + dx}: the lanes whose piece has a cell that far from its position. */
    private final long[][] covering;

    private BoardFits(Tetromino type, int width) {
        lanes = Lanes.of(width);
        everyLane = Long.divideUnsigned(-1L, lanes.around(0));
        betweenWalls = new long[lanes.words(USUAL_HEIGHT)];
        covering = new long[lanes.words(1)][16];
        for (Orientation orientation : Orientation.values()) {
            int shape = Shapes.of(type, orientation);
            int first = lanes.position(0, 0, orientation.ordinal());
            for (int word = first >>> 6; word < betweenWalls.length; word += covering.length) {
                betweenWalls[word] |= PackedBoard.fullRow(width - Shapes.width(shape) + 1) << first;
            }
            for (long cells = Shapes.mask(shape, 4); cells != 0; cells &= cells - 1) {
                covering[first >>> 6][Long.numberOfTrailingZeros(cells)] |= lanes.around(first);
            }
        }
    }

    static long[] of(PackedBoard board, Tetromino type) {
        // All fields are final, so a race between threads costs at most a second copy.
        int slot = board.width() * TYPES + type.ordinal();
        BoardFits known = KNOWN[slot];
        if (known == null) {
            known = new BoardFits(type, board.width());
            KNOWN[slot] = known;
        }
        long[] fits = known.emptyField(board.height());
        for (int part = 0; part < known.covering.length; part++) {
            known.fill(fits, part, board);
        }
        return fits;
    }

    /** Returns the positions between the walls, doubling the rows at each step. */
    private long[] emptyField(int height) {
        long[] fits = Arrays.copyOf(betweenWalls, lanes.words(height));
        for (int known = betweenWalls.length; known < fits.length; known *= 2) {
            System.arraycopy(fits, 0, fits, known, Math.min(known, fits.length - known));
        }
        return fits;
    }

    /** Takes the stack and the ceiling out of one word of each height. No cell of a tetromino is more than three steps from its position. */
    private void fill(long[] fits, int part, PackedBoard board) {
        long[] cover = covering[part];
        long walls = betweenWalls[part];
        int step = covering.length;
        long up1 = 0;
        long up2 = 0;
        long up3 = 0;
        for (int y = board.stackHeight() - 1; y >= 0; y--) {
            long row = board.rowBits(y) * everyLane;
            long hit = (row & cover[0]) | (row >>> 1 & cover[1]) | (row >>> 2 & cover[2]) | (row >>> 3 & cover[3]);
            hit |= (up1 & cover[4]) | (up1 >>> 1 & cover[5]) | (up1 >>> 2 & cover[6]);
            hit |= (up2 & cover[8]) | (up2 >>> 1 & cover[9]) | (up3 & cover[12]);
            fits[y * step + part] = walls & ~hit;
            up3 = up2;
            up2 = up1;
            up1 = row;
        }
        int top = fits.length - step + part;
        fits[top] &= ~(cover[4] | cover[5] | cover[6]);
        fits[top - step] &= ~(cover[8] | cover[9]);
        fits[top - 2 * step] &= ~cover[12];
    }
}
