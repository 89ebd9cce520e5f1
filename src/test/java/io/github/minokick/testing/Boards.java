package io.github.minokick.testing;

import io.github.minokick.Board;
import io.github.minokick.Playfield;
import java.util.Random;

/** Seeded boards, and the plain view that fast paths are held against. */
public final class Boards {
    private Boards() {}

    /** Returns a board whose lowest rows are filled at random, each cell with the given chance. */
    public static Board scattered(Random random, int width, int height, int rows, double density) {
        boolean[][] cells = new boolean[height][width];
        for (int y = 0; y < Math.min(rows, height); y++) {
            for (int x = 0; x < width; x++) {
                cells[y][x] = random.nextDouble() < density;
            }
        }
        return Board.copyOf(Playfield.yUp(width, height, (x, y) -> cells[y][x]));
    }

    /** Returns the same cells in a plain array, which no fast path recognises. */
    public static Playfield plain(Board board) {
        boolean[][] cells = new boolean[board.height()][board.width()];
        for (int y = 0; y < board.stackHeight(); y++) {
            for (int x = 0; x < board.width(); x++) {
                cells[y][x] = board.isSolid(x, y);
            }
        }
        return plain(cells);
    }

    /** Takes rows from the bottom up. */
    static Playfield plain(boolean[][] cells) {
        return new Playfield() {
            @Override
            public int width() {
                return cells[0].length;
            }

            @Override
            public int height() {
                return cells.length;
            }

            @Override
            public boolean isSolid(int x, int y) {
                return x < 0 || x >= width() || y < 0 || y >= height() || cells[y][x];
            }
        };
    }
}
