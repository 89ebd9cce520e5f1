package io.github.minokick.benchmarks;

import io.github.minokick.Board;
import io.github.minokick.Playfield;
import java.util.Random;

/** Seeded boards that look like a game gone a little wrong: garbage below, and an uneven top with overhangs. */
public final class Stacks {
    /** With fewer, the branch predictor learns them all. */
    public static final int CASES = 1 << 16;

    private static final double HOLE_NEAR_THE_TOP = 0.2;
    private static final double HOLE_BELOW = 0.06;

    private Stacks() {}

    /** Returns a board whose stack is from {@code lowest} to {@code highest} rows high and has no full row. */
    public static Board ragged(Random random, int width, int height, int lowest, int highest) {
        int top = lowest + random.nextInt(highest - lowest + 1);
        int[] columns = new int[width];
        int tallest = 0;
        for (int x = 1; x < width; x++) {
            columns[x] = Math.max(-3, Math.min(3, columns[x - 1] + random.nextInt(5) - 2));
            tallest = Math.max(tallest, columns[x]);
        }
        boolean[][] filled = new boolean[height][width];
        for (int x = 0; x < width; x++) {
            int column = columns[x] - tallest + top;
            for (int y = 0; y < column; y++) {
                double hole = y >= column - 4 ? HOLE_NEAR_THE_TOP : HOLE_BELOW;
                filled[y][x] = y == column - 1 || random.nextDouble() >= hole;
            }
        }
        for (int y = 0; y < top - 1; y++) {
            filled[y][random.nextInt(width)] = false;
        }
        return Board.copyOf(Playfield.yUp(width, height, (x, y) -> filled[y][x]))
                .clearFullRows();
    }
}
