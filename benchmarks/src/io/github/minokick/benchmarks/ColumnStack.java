package io.github.minokick.benchmarks;

import bot.BoardStack;
import bot.Stack;
import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;

/**
 * The example bot's evaluation on column masks of its own, kept up to date beside the {@link Board} that the move
 * generator needs. It gives the same costs as {@link BoardStack}, and reads nothing from the board but its height.
 */
record ColumnStack(Board board, long[] columns) implements Stack {
    private static final int WIDTH = 10;

    /** By type and orientation: the piece's cells in each of its columns. */
    private static final long[][] SHAPES = new long[28][];

    static {
        for (Tetromino type : Tetromino.values()) {
            for (Orientation orientation : Orientation.values()) {
                Piece piece = Piece.ofBounds(type, orientation, 0, 0);
                long[] shape = new long[piece.maxX() + 1];
                piece.cells().forEach(cell -> shape[cell.x()] |= 1L << cell.y());
                SHAPES[index(piece)] = shape;
            }
        }
    }

    static Stack of(Board board) {
        long[] columns = new long[WIDTH];
        for (int y = 0; y < board.stackHeight(); y++) {
            for (int x = 0; x < WIDTH; x++) {
                columns[x] |= board.isSolid(x, y) ? 1L << y : 0;
            }
        }
        return new ColumnStack(board, columns);
    }

    private static int index(Piece piece) {
        return 4 * piece.type().ordinal() + piece.orientation().ordinal();
    }

    @Override
    public Stack place(Piece piece) {
        long[] placed = columns.clone();
        long[] shape = SHAPES[index(piece)];
        int minX = piece.minX();
        int minY = piece.minY();
        for (int i = 0; i < shape.length; i++) {
            placed[minX + i] |= shape[i] << minY;
        }
        return new ColumnStack(board.place(piece), placed);
    }

    @Override
    public Stack clearFullRows() {
        long full = -1;
        for (long column : columns) {
            full &= column;
        }
        long[] cleared = columns.clone();
        for (; full != 0; full ^= Long.highestOneBit(full)) {
            long below = Long.highestOneBit(full) - 1;
            for (int x = 0; x < WIDTH; x++) {
                cleared[x] = (cleared[x] & below) | (cleared[x] >>> 1 & ~below);
            }
        }
        return new ColumnStack(board.clearFullRows(), cleared);
    }

    @Override
    public int cost() {
        int previous = Long.SIZE - Long.numberOfLeadingZeros(columns[0]);
        int holes = previous - Long.bitCount(columns[0]);
        int edges = 0;
        int steps = 0;
        for (int x = 1; x < WIDTH; x++) {
            int height = Long.SIZE - Long.numberOfLeadingZeros(columns[x]);
            holes += height - Long.bitCount(columns[x]);
            edges += Long.bitCount(columns[x] ^ columns[x - 1]);
            steps += Math.abs(height - previous);
            previous = height;
        }
        return BoardStack.weigh(holes, edges, steps, board.stackHeight());
    }

    @Override
    public long hash() {
        long hash = 0;
        for (long column : columns) {
            hash = Long.rotateLeft((hash ^ column) * 0x9E3779B97F4A7C15L, 29);
        }
        return hash;
    }
}
