package io.github.minokick.testing;

import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.COUNTERCLOCKWISE;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Generates turns in tight places: beside walls, floor and ceiling, amid rubble of several densities. */
public final class TurnCases {
    private static final double[] DENSITIES = {0, 0.1, 0.2, 0.3, 0.5, 0.7};
    private static final int RUBBLE_RADIUS = 6;

    private TurnCases() {}

    /** Quarter turns of a piece that fits. */
    public static Arbitrary<TurnCase> quarterTurns() {
        return Arbitraries.randomValue(random -> fitting(random, pick(random, Tetromino.values()), quarter(random)));
    }

    /** Quarter turns of a piece that fits, of one of the given types. */
    public static Arbitrary<TurnCase> quarterTurnsOf(String types) {
        return Arbitraries.randomValue(random -> fitting(random, type(random, types), quarter(random)));
    }

    /** Any turn of a piece that fits. */
    public static Arbitrary<TurnCase> allTurns() {
        return Arbitraries.randomValue(
                random -> fitting(random, pick(random, Tetromino.values()), pick(random, Turn.values())));
    }

    /** Any turn of a piece that may overlap the stack or lie partly or wholly outside the field. */
    public static Arbitrary<TurnCase> anyStarts() {
        return Arbitraries.randomValue(TurnCases::anyStart);
    }

    public static TurnCase fitting(Random random, Tetromino type, Turn turn) {
        boolean[][] cells = emptyField(random);
        Piece shape = Piece.ofBounds(type, pick(random, Orientation.values()), 0, 0);
        Piece piece = shape.move(
                nearAnEnd(random, cells[0].length - shape.maxX()), nearAnEnd(random, cells.length - shape.maxY()));
        scatterAround(random, cells, piece);
        piece.cells().forEach(cell -> cells[cell.y()][cell.x()] = false);
        return of(cells, piece, turn);
    }

    public static TurnCase anyStart(Random random) {
        boolean[][] cells = emptyField(random);
        int margin = random.nextInt(4) == 0 ? random.nextInt(12) : 0;
        Piece piece = Piece.of(
                pick(random, Tetromino.values()),
                pick(random, Orientation.values()),
                nearAnEnd(random, cells[0].length + 2 * margin) - margin,
                nearAnEnd(random, cells.length + 2 * margin) - margin);
        scatterAround(random, cells, piece);
        return of(cells, piece, pick(random, Turn.values()));
    }

    public static <T> T pick(Random random, T[] values) {
        return values[random.nextInt(values.length)];
    }

    private static TurnCase of(boolean[][] cells, Piece piece, Turn turn) {
        Playfield plain = Playfield.yUp(cells[0].length, cells.length, (x, y) -> cells[y][x]);
        return new TurnCase(Board.copyOf(plain), plain, piece, turn);
    }

    /** Most fields are 10 wide, the width that has a fast path of its own. */
    private static boolean[][] emptyField(Random random) {
        return switch (random.nextInt(8)) {
            case 0 -> new boolean[4 + random.nextInt(12)][4 + random.nextInt(61)];
            case 1 -> new boolean[4 + random.nextInt(40)][4 + random.nextInt(20)];
            case 2, 3 -> new boolean[4 + random.nextInt(10)][10];
            case 4 -> new boolean[4 + random.nextInt(90)][10];
            default -> new boolean[40][10];
        };
    }

    private static int nearAnEnd(Random random, int count) {
        int distance = Math.min(count - 1, random.nextInt(5) / 2);
        return switch (random.nextInt(5)) {
            case 0 -> distance;
            case 1 -> count - 1 - distance;
            default -> random.nextInt(count);
        };
    }

    private static void scatterAround(Random random, boolean[][] cells, Piece piece) {
        double density = DENSITIES[random.nextInt(DENSITIES.length)];
        int top = Math.min(cells.length - 1, piece.y() + random.nextInt(RUBBLE_RADIUS + 1));
        for (int y = Math.max(0, piece.y() - RUBBLE_RADIUS); y <= top; y++) {
            for (int x = 0; x < cells[y].length; x++) {
                cells[y][x] = random.nextDouble() < density;
            }
        }
    }

    private static Tetromino type(Random random, String types) {
        return Tetromino.parse(String.valueOf(types.charAt(random.nextInt(types.length()))));
    }

    private static Turn quarter(Random random) {
        return random.nextBoolean() ? CLOCKWISE : COUNTERCLOCKWISE;
    }
}
