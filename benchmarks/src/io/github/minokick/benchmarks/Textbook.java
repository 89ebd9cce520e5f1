package io.github.minokick.benchmarks;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.List;

/**
 * The baseline: SRS as a careful programmer would write it, with a 2-D array, a table of cells and a loop over a kick
 * table that stops at the first fit. It takes plain ints, checks no argument and allocates nothing.
 */
public final class Textbook {
    public static final int WIDTH = 10;
    public static final int HEIGHT = 40;
    public static final int BLOCKED = -1;

    /** By type and orientation: four x, y pairs. */
    private static final int[][][] CELLS = new int[7][4][8];

    /** By type, orientation and direction (0 is clockwise): x, y pairs. */
    private static final int[][][][] KICKS = new int[7][4][2][];

    static {
        KickTable srs = RotationSystems.srs();
        for (Transition transition : Transition.all(srs.turns())) {
            List<Cell> cells =
                    Piece.of(transition.type(), transition.from(), 0, 0).cells();
            List<Offset> kicks = srs.kicks(transition);
            int[] flatCells =
                    CELLS[transition.type().ordinal()][transition.from().ordinal()];
            int[] flatKicks = new int[2 * kicks.size()];
            for (int i = 0; i < cells.size(); i++) {
                flatCells[2 * i] = cells.get(i).x();
                flatCells[2 * i + 1] = cells.get(i).y();
            }
            for (int i = 0; i < kicks.size(); i++) {
                Offset move = kicks.get(i).plus(srs.baseShift(transition));
                flatKicks[2 * i] = move.dx();
                flatKicks[2 * i + 1] = move.dy();
            }
            KICKS[transition.type().ordinal()][transition.from().ordinal()][
                    transition.turn().ordinal()] = flatKicks;
        }
    }

    private Textbook() {}

    /** Rows above the stack share one empty array, which keeps the cases as small in the cache as they can be. */
    public static boolean[][] gridOf(Board board, boolean[] emptyRow) {
        boolean[][] grid = new boolean[HEIGHT][];
        for (int y = 0; y < HEIGHT; y++) {
            grid[y] = y < board.stackHeight() ? new boolean[WIDTH] : emptyRow;
            for (int x = 0; x < WIDTH && y < board.stackHeight(); x++) {
                grid[y][x] = board.isSolid(x, y);
            }
        }
        return grid;
    }

    /** Returns {@link #digest} of the turned piece, or {@link #BLOCKED}. */
    public static int rotate(boolean[][] grid, int type, int orientation, int x, int y, int direction) {
        int next = (orientation + 1 + 2 * direction) & 3;
        int[] cells = CELLS[type][next];
        int[] kicks = KICKS[type][orientation][direction];
        for (int i = 0; i < kicks.length; i += 2) {
            if (fits(grid, cells, x + kicks[i], y + kicks[i + 1])) {
                return digest(next, x + kicks[i], y + kicks[i + 1]);
            }
        }
        return BLOCKED;
    }

    private static boolean fits(boolean[][] grid, int[] cells, int x, int y) {
        for (int i = 0; i < 8; i += 2) {
            int cellX = x + cells[i];
            int cellY = y + cells[i + 1];
            if (cellX < 0 || cellX >= WIDTH || cellY < 0 || cellY >= HEIGHT || grid[cellY][cellX]) {
                return false;
            }
        }
        return true;
    }

    /** Returns a new grid with the piece in it and no full row. Rows that do not change are shared. */
    public static boolean[][] placeAndClear(boolean[][] grid, int type, int orientation, int x, int y) {
        boolean[][] next = grid.clone();
        int[] cells = CELLS[type][orientation];
        for (int i = 0; i < 8; i += 2) {
            int row = y + cells[i + 1];
            next[row] = next[row] == grid[row] ? grid[row].clone() : next[row];
            next[row][x + cells[i]] = true;
        }
        for (int row = y + cells[1]; row >= y + cells[7]; row--) {
            if (isFull(next[row])) {
                System.arraycopy(next, row + 1, next, row, HEIGHT - 1 - row);
                next[HEIGHT - 1] = new boolean[WIDTH];
            }
        }
        return next;
    }

    private static boolean isFull(boolean[] row) {
        for (boolean filled : row) {
            if (!filled) {
                return false;
            }
        }
        return true;
    }

    /** Folds a position into one int, so that every contender has to work out all of its answer. */
    public static int digest(int orientation, int x, int y) {
        return (y << 6) | (x << 2) | orientation;
    }
}
