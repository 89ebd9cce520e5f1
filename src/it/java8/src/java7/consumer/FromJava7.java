package consumer;

import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Turner;

/** A game at source level 7, which has no lambdas and cannot call a static method of an interface. */
public final class FromJava7 {
    private FromJava7() {}

    public static void main(String[] args) {
        final boolean[][] cells = new boolean[20][10];
        Grid.Filled filled = new Grid.Filled() {
            @Override
            public boolean at(int column, int row) {
                return cells[row][column];
            }
        };
        // A block under the T's centre defeats the unkicked turn, so SRS moves the piece one column left.
        cells[7][4] = true;
        check(Grid.yDown(10, 20, filled), Turner.yDown(RotationSystems.srs(), 10, 20, filled), 5);
        check(Grid.yUp(10, 20, filled), Turner.yUp(RotationSystems.srs(), 10, 20, filled), 7);
        System.out.println("Java 7 source turns a piece on a Grid and by a Turner");
    }

    private static void check(Grid grid, Turner turner, int boxRow) {
        Piece start = grid.pieceInBox(Tetromino.T, Orientation.NORTH, 3, boxRow);
        Piece end = RotationSystems.srs().rotate(grid, start, Turn.CLOCKWISE).piece();
        expectKickedLeft(end.orientation().ordinal(), grid.boxColumn(end), grid.boxRow(end) - boxRow);

        Turner.Result result = turner.box("T", 0, 3, boxRow, 1);
        expectKickedLeft(result.state(), result.column(), result.row() - boxRow);
    }

    private static void expectKickedLeft(int state, int column, int rowsMoved) {
        if (state != 1 || column != 2 || rowsMoved != 0) {
            throw new AssertionError(
                    "state " + state + ", column " + column + ", moved " + rowsMoved + " rows; expected 1, 2 and 0");
        }
    }
}
