package io.github.minokick.internal.model;

import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;

/** The geometry of the 28 shapes. A shape is a type and an orientation, numbered so that it can index tables. */
public final class Shapes {
    public static final int COUNT = 28;
    public static final int CELLS = 4;

    // Where each fact stands in a shape's row. Testing a fit then reads one small array.
    private static final int CELL_X = 0;
    private static final int CELL_Y = CELL_X + CELLS;
    private static final int MIN_X = CELL_Y + CELLS;
    private static final int MIN_Y = MIN_X + 1;
    private static final int WIDTH = MIN_Y + 1;
    private static final int HEIGHT = WIDTH + 1;
    private static final int X_IN_BOX = HEIGHT + 1;
    private static final int Y_IN_BOX = X_IN_BOX + 1;

    /** No cell lies further than this from the centre, on either axis. */
    private static final int REACH = 2;

    private static final int[][] FACTS = new int[COUNT][Y_IN_BOX + 1];

    static {
        for (Tetromino type : Tetromino.values()) {
            int[][] cells = northCells(type);
            int size = boxSize(type);
            int xInBox = (size - 1) / 2;
            int yInBox = type == Tetromino.I ? 2 : xInBox;
            for (Orientation orientation : Orientation.values()) {
                int shape = of(type, orientation);
                describe(shape, cells);
                FACTS[shape][X_IN_BOX] = xInBox;
                FACTS[shape][Y_IN_BOX] = yInBox;
                for (int i = 0; i < CELLS; i++) {
                    cells[i] = new int[] {cells[i][1], -cells[i][0]};
                }
                xInBox = FACTS[shape][Y_IN_BOX];
                yInBox = size - 1 - FACTS[shape][X_IN_BOX];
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
        int next = 0;
        int maxX = 0;
        for (int y = REACH; y >= -REACH; y--) {
            for (int x = -REACH; x <= REACH; x++) {
                for (int[] cell : cells) {
                    if (cell[0] == x && cell[1] == y) {
                        FACTS[shape][CELL_X + next] = x;
                        FACTS[shape][CELL_Y + next++] = y;
                        FACTS[shape][MIN_X] = Math.min(minX(shape), x);
                        maxX = Math.max(maxX, x);
                    }
                }
            }
        }
        FACTS[shape][MIN_Y] = cellY(shape, CELLS - 1);
        FACTS[shape][WIDTH] = maxX - minX(shape) + 1;
        FACTS[shape][HEIGHT] = cellY(shape, 0) - minY(shape) + 1;
    }

    public static int of(Tetromino type, Orientation orientation) {
        return type.ordinal() * 4 + orientation.ordinal();
    }

    /** Returns the shape that lies the given number of clockwise quarter turns on. */
    public static int turned(int shape, int quarters) {
        return (shape & ~3) | ((shape + quarters) & 3);
    }

    /** Returns a cell's x relative to the centre. Cells are numbered in reading order. */
    public static int cellX(int shape, int cell) {
        return FACTS[shape][CELL_X + cell];
    }

    public static int cellY(int shape, int cell) {
        return FACTS[shape][CELL_Y + cell];
    }

    /** Tells whether the shape has a cell at a place relative to its centre. */
    public static boolean covers(int shape, int x, int y) {
        for (int cell = 0; cell < CELLS; cell++) {
            if (cellX(shape, cell) == x && cellY(shape, cell) == y) {
                return true;
            }
        }
        return false;
    }

    /** Returns the leftmost cell's x relative to the centre. */
    public static int minX(int shape) {
        return FACTS[shape][MIN_X];
    }

    public static int minY(int shape) {
        return FACTS[shape][MIN_Y];
    }

    public static int width(int shape) {
        return FACTS[shape][WIDTH];
    }

    public static int height(int shape) {
        return FACTS[shape][HEIGHT];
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
        return FACTS[shape][X_IN_BOX];
    }

    /** Returns the centre's row in that square, from its bottom. */
    public static int yInBox(int shape) {
        return FACTS[shape][Y_IN_BOX];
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
