package io.github.minokick.benchmarks;

import static io.github.minokick.benchmarks.Stacks.CASES;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.systems.RotationSystems;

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

    static Input[] of(TurnCases cases) {
        Input[] inputs = new Input[CASES];
        boolean[] emptyRow = new boolean[Textbook.WIDTH];
        for (int i = 0; i < CASES; i++) {
            Piece piece = cases.pieces[i];
            inputs[i] = new Input(
                    Textbook.gridOf(cases.boards[i], emptyRow),
                    piece.type().ordinal(),
                    piece.orientation().ordinal(),
                    piece.x(),
                    piece.y(),
                    cases.turns[i].ordinal());
        }
        for (int i = 0; i < CASES; i++) {
            Rotation rotation = RotationSystems.srs().rotate(cases.boards[i], cases.pieces[i], cases.turns[i]);
            boolean[][] grid = inputs[i].placeAndClear();
            Board placed = Board.copyOf(Playfield.yUp(Textbook.WIDTH, Textbook.HEIGHT, (x, y) -> grid[y][x]));
            if (inputs[i].rotate() != (rotation.turned() ? TurnBenchmark.digest(rotation) : Textbook.BLOCKED)
                    || !placed.equals(cases.boards[i].place(cases.pieces[i]).clearFullRows())) {
                throw new IllegalStateException("the baseline disagrees on " + cases.boards[i] + " " + rotation);
            }
        }
        return inputs;
    }
}
