package io.github.minokick.internal.model;

import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import java.util.Arrays;
import java.util.Comparator;

/** The geometry of the 28 shapes. A shape is a type and an orientation, numbered so that it can index tables. */
public final class Shapes {
    public static final int COUNT = 28;
    public static final int CELLS = 4;

    private static final byte[] CELL_X = new byte[COUNT * CELLS];
    private static final byte[] CELL_Y = new byte[COUNT * CELLS];
    private static final int[] MIN_X = new int[COUNT];
    private static final int[] MIN_Y = new int[COUNT];
    private static final int[] WIDTH = new int[COUNT];
    private static final int[] HEIGHT = new int[COUNT];
    private static final int[] X_IN_BOX = new int[COUNT];
    private static final int[] Y_IN_BOX = new int[COUNT];

    static {
        for (Tetromino type : Tetromino.values()) {
            int[][] cells = northCells(type);
            int size = boxSize(type);
            int xInBox = (size - 1) / 2;
            int yInBox = type == Tetromino.I ? 2 : xInBox;
            for (Orientation orientation : Orientation.values()) {
                int shape = of(type, orientation);
                describe(shape, cells);
                X_IN_BOX[shape] = xInBox;
                Y_IN_BOX[shape] = yInBox;
                for (int i = 0; i < CELLS; i++) {
                    cells[i] = new int[] {cells[i][1], -cells[i][0]};
                }
                xInBox = Y_IN_BOX[shape];
                yInBox = size - 1 - X_IN_BOX[shape];
            }
        }
    }

    private Shapes() {}

    /** The cells around the centre, x right and y up, as the Tetris Bot Protocol has them. */
    private static int[][] northCells(Tetromino type) {
        return switch (type) {
            case I -> new int[][] {{-1, 0}, {0, 0}, {1, 0}, {2, 0}};
            case O -> new int[][] {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
            case T -> new int[][] {{-1, 0}, {0, 0}, {1, 0}, {0, 1}};
            case L -> new int[][] {{-1, 0}, {0, 0}, {1, 0}, {1, 1}};
            case J -> new int[][] {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}};
            case S -> new int[][] {{-1, 0}, {0, 0}, {0, 1}, {1, 1}};
            case Z -> new int[][] {{-1, 1}, {0, 1}, {0, 0}, {1, 0}};
        };
    }

    private static void describe(int shape, int[][] cells) {
        Arrays.sort(cells, Comparator.comparingInt(cell -> cell[0] - 8 * cell[1]));
        int maxX = 0;
        for (int i = 0; i < CELLS; i++) {
            CELL_X[shape * CELLS + i] = (byte) cells[i][0];
            CELL_Y[shape * CELLS + i] = (byte) cells[i][1];
            MIN_X[shape] = Math.min(MIN_X[shape], cells[i][0]);
            maxX = Math.max(maxX, cells[i][0]);
        }
        MIN_Y[shape] = cells[CELLS - 1][1];
        WIDTH[shape] = maxX - MIN_X[shape] + 1;
        HEIGHT[shape] = cells[0][1] - MIN_Y[shape] + 1;
    }

    public static int of(Tetromino type, Orientation orientation) {
        return type.ordinal() * 4 + orientation.ordinal();
    }

    /** Returns a cell's x relative to the centre. Cells are numbered in reading order. */
    public static int cellX(int shape, int cell) {
        return CELL_X[shape * CELLS + cell];
    }

    public static int cellY(int shape, int cell) {
        return CELL_Y[shape * CELLS + cell];
    }

    /** Returns the leftmost cell's x relative to the centre. */
    public static int minX(int shape) {
        return MIN_X[shape];
    }

    public static int minY(int shape) {
        return MIN_Y[shape];
    }

    public static int width(int shape) {
        return WIDTH[shape];
    }

    public static int height(int shape) {
        return HEIGHT[shape];
    }

    /** Tells whether the shape, with the given lower left bound, lies inside a field of the given size. */
    public static boolean isWithin(int shape, int minX, int minY, int width, int height) {
        return (minX | minY | (width - minX - width(shape)) | (height - minY - height(shape))) >= 0;
    }

    /** Returns the side of the square that the type turns in under SRS. */
    public static int boxSize(Tetromino type) {
        if (type == Tetromino.I) {
            return 4;
        }
        return type == Tetromino.O ? 2 : 3;
    }

    /** Returns the centre's column in that square. */
    public static int xInBox(int shape) {
        return X_IN_BOX[shape];
    }

    /** Returns the centre's row in that square, from its bottom. */
    public static int yInBox(int shape) {
        return Y_IN_BOX[shape];
    }

    /** Returns the cells as bits, {@code stride} to a row from the lower left bound. The stride is at most 20. */
    public static long mask(int shape, int stride) {
        long mask = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            mask |= 1L << ((cellY(shape, cell) - minY(shape)) * stride + cellX(shape, cell) - minX(shape));
        }
        return mask;
    }
}
