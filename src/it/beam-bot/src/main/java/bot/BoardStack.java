package bot;

import io.github.minokick.Board;
import io.github.minokick.Piece;

/** Judges a stack by what its {@link Board} tells. */
public record BoardStack(Board board) implements Stack {
    private static final int HOLE = 40;
    private static final int EDGE = 6;
    private static final int STEP = 2;
    private static final int SAFE_HEIGHT = 8;

    @Override
    public Stack place(Piece piece) {
        return new BoardStack(board.place(piece));
    }

    @Override
    public Stack clearFullRows() {
        return new BoardStack(board.clearFullRows());
    }

    @Override
    public int cost() {
        int[] heights = board.columnHeights();
        int steps = 0;
        for (int x = 1; x < heights.length; x++) {
            steps += Math.abs(heights[x] - heights[x - 1]);
        }
        long inner = -1L >>> (Long.SIZE - board.width() + 1);
        int edges = 0;
        for (int y = 0; y < board.stackHeight(); y++) {
            long row = board.row(y);
            edges += Long.bitCount((row ^ row >>> 1) & inner);
        }
        return weigh(board.holes(), edges, steps, board.stackHeight());
    }

    /**
     * Weighs a stack's features.
     *
     * @param edges how often a filled and an empty cell are side by side
     * @param steps the sum of the differences in height between neighbouring columns
     */
    public static int weigh(int holes, int edges, int steps, int height) {
        int danger = Math.max(0, height - SAFE_HEIGHT);
        return HOLE * holes + EDGE * edges + STEP * steps + height + danger * danger;
    }

    @Override
    public long hash() {
        return board.longHash();
    }
}
