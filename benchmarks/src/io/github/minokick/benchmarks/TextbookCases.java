package io.github.minokick.benchmarks;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.systems.RotationSystems;
import java.util.HashMap;
import java.util.Map;

/** The same cases in the form that {@link Textbook} takes. It is checked against the library as they are made. */
final class TextbookCases {
    record Input(boolean[][] grid, int type, int orientation, int x, int y, int direction) {
        int rotate() {
            return Textbook.rotate(grid, type, orientation, x, y, direction);
        }

        boolean[][] placeAndClear() {
            return Textbook.placeAndClear(grid, type, orientation, x, y);
        }
    }

    private TextbookCases() {}

    static Input[] of(TurnCases.Case[] cases) {
        Input[] inputs = new Input[cases.length];
        boolean[] emptyRow = new boolean[Textbook.WIDTH];
        Map<Board, boolean[][]> grids = new HashMap<>();
        for (TurnCases.Case next : cases) {
            grids.computeIfAbsent(next.board(), board -> Textbook.gridOf(board, emptyRow));
        }
        // Made between two collections, the inputs lie in memory in the order they are read.
        System.gc();
        for (int i = 0; i < cases.length; i++) {
            Piece piece = cases[i].piece();
            inputs[i] = new Input(
                    grids.get(cases[i].board()),
                    piece.type().ordinal(),
                    piece.orientation().ordinal(),
                    piece.x(),
                    piece.y(),
                    cases[i].turn().ordinal());
        }
        System.gc();
        for (int i = 0; i < cases.length; i++) {
            check(inputs[i], cases[i]);
        }
        return inputs;
    }

    private static void check(Input input, TurnCases.Case same) {
        Rotation rotation = same.rotate(RotationSystems.srs());
        boolean[][] grid = input.placeAndClear();
        Board placed = Board.copyOf(Playfield.yUp(Textbook.WIDTH, Textbook.HEIGHT, (x, y) -> grid[y][x]));
        if (input.rotate() != (rotation.turned() ? TurnBenchmark.digest(rotation) : Textbook.BLOCKED)
                || !placed.equals(same.board().place(same.piece()).clearFullRows())) {
            throw new IllegalStateException("the baseline disagrees on " + same.board() + " " + rotation);
        }
    }
}
