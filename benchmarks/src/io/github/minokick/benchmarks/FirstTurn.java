package io.github.minokick.benchmarks;

import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Turner;
import java.util.function.IntSupplier;

/** Whole programs for {@link StartBenchmark}. Each links one lambda, and exits with 0 if its turn succeeded. */
final class FirstTurn {
    private FirstTurn() {}

    static final class None {
        public static void main(String[] args) {
            IntSupplier status = () -> args.length;
            System.exit(status.getAsInt());
        }
    }

    static final class InBox {
        public static void main(String[] args) {
            int[][] cells = new int[20][10];
            Turner turner = Turner.yDown(RotationSystems.srs(), 10, 20, (column, row) -> cells[row][column] != 0);
            System.exit(turner.box("I", 1, -2, 5, 1).turned() ? 0 : 1);
        }
    }

    static final class OnGrid {
        public static void main(String[] args) {
            int[][] cells = new int[20][10];
            Grid grid =
                    Grid.yDown(10, 20, (column, row) -> cells[row][column] != 0).withSpareRows(4);
            RotationSystem srs = RotationSystems.srs();
            System.exit(
                    srs.rotate(grid, srs.spawn(Tetromino.T, grid), Turn.CLOCKWISE)
                                    .turned()
                            ? 0
                            : 1);
        }
    }

    static final class OnBoard {
        public static void main(String[] args) {
            Board board = Board.empty();
            RotationSystem srs = RotationSystems.srs();
            IntSupplier status = () -> srs.rotate(board, srs.spawn(Tetromino.T, board), Turn.CLOCKWISE)
                            .turned()
                    ? 0
                    : 1;
            System.exit(status.getAsInt());
        }
    }
}
