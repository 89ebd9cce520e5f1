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
        for (int i = 0; i < cases.length; i++) {
            Board board = cases[i].board();
            Piece piece = cases[i].piece();
            inputs[i] = new Input(
                    grids.computeIfAbsent(board, key -> Textbook.gridOf(key, emptyRow)),
                    piece.type().ordinal(),
                    piece.orientation().ordinal(),
                    piece.x(),
                    piece.y(),
                    cases[i].turn().ordinal());
            Rotation rotation = cases[i].rotate(RotationSystems.srs());
            boolean[][] grid = inputs[i].placeAndClear();
            Board placed = Board.copyOf(Playfield.yUp(Textbook.WIDTH, Textbook.HEIGHT, (x, y) -> grid[y][x]));
            if (inputs[i].rotate() != (rotation.turned() ? TurnBenchmark.digest(rotation) : Textbook.BLOCKED)
                    || !placed.equals(board.place(piece).clearFullRows())) {
                throw new IllegalStateException("the baseline disagrees on " + board + " " + rotation);
            }
        }
        return inputs;
    }
}
