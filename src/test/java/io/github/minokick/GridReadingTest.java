package io.github.minokick;

import static io.github.minokick.Orientation.EAST;
import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.Orientation.SOUTH;
import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Grid.Square;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Pieces that a game keeps as a matrix or as four squares. */
class GridReadingTest {
    private static final Grid DOWN =
            Playfield.yDown(12, 20, (column, row) -> false).withSpareRows(4);
    private static final Grid UP = Playfield.yUp(12, 20, (column, row) -> false);

    private static Grid.Filled drawn(String... rows) {
        return (column, row) -> rows[row].charAt(column) == 'X';
    }

    private static Grid.Filled matrixAt(int left, int first, List<Square> squares) {
        return (column, row) -> squares.contains(new Square(left + column, first + row));
    }

    private static Piece viaMatrix(Grid grid, Piece piece, Orientation facing) {
        int column = grid.minColumn(piece);
        int row = grid.minRow(piece);
        int columns = piece.maxX() - piece.minX() + 1;
        int rows = piece.maxY() - piece.minY() + 1;
        return grid.pieceOfMatrix(facing, column, row, columns, rows, matrixAt(column, row, grid.squares(piece)));
    }

    private static Piece viaSquares(Grid grid, Piece piece, Orientation facing) {
        List<Square> squares = grid.squares(piece);
        return grid.pieceOfSquares(
                facing,
                i -> squares.get(3 - i).column(),
                i -> squares.get(3 - i).row());
    }

    private static Piece afterFourTurns(
            RotationSystem system, Grid grid, Piece start, Turn turn, UnaryOperator<Piece> reread) {
        Piece piece = start;
        for (int i = 0; i < 4; i++) {
            Rotation rotation = system.rotate(grid, reread.apply(piece), turn);
            assertThat(rotation.turned()).isTrue();
            piece = rotation.piece();
        }
        return piece;
    }

    @Test
    void readsMatricesInTheGamesOwnAxes() {
        assertThat(DOWN.pieceOfMatrix(SOUTH, 3, -1, 3, 3, drawn("...", ".XX", "XX.")))
                .isEqualTo(DOWN.pieceInBox(Tetromino.S, SOUTH, 3, -1));
        assertThat(UP.pieceOfMatrix(NORTH, 3, 5, 3, 3, drawn("...", ".XX", "XX.")))
                .isEqualTo(UP.pieceInBox(Tetromino.Z, NORTH, 3, 5));
        assertThat(DOWN.pieceOfMatrix(NORTH, 3, 0, 4, 4, drawn("....", ".XX.", ".XX.", "....")))
                .isEqualTo(DOWN.piece(Tetromino.O, NORTH, 4, 1));
        assertThat(DOWN.pieceOfMatrix(NORTH, 2, 7, 3, 2, drawn("XXX", ".X.")))
                .isEqualTo(DOWN.piece(Tetromino.T, SOUTH, 2, 7));
        assertThat(DOWN.pieceOfMatrix(NORTH, 2, 7, 2, 4, drawn(".X", ".X", ".X", ".X")))
                .isEqualTo(DOWN.piece(Tetromino.I, EAST, 3, 7));
    }

    @Property(tries = 300)
    void everyPieceIsReadBack(
            @ForAll Tetromino type,
            @ForAll Orientation facing,
            @ForAll @Size(2) List<@IntRange(min = -30, max = 30) Integer> centre) {
        Piece piece = Piece.of(type, facing, centre.get(0), centre.get(1));
        for (Grid grid : List.of(DOWN, UP)) {
            assertThat(viaSquares(grid, piece, facing)).isEqualTo(piece);
            assertThat(viaMatrix(grid, piece, facing)).isEqualTo(piece);
        }
    }

    @ParameterizedTest
    @EnumSource
    void noPieceDriftsInOpenSpace(Tetromino type) {
        Piece start = Piece.of(type, NORTH, 5, 10);
        for (RotationSystem system : RotationSystems.all()) {
            for (Turn turn : system.turns()) {
                for (Grid grid : List.of(DOWN, UP)) {
                    Piece kept = afterFourTurns(system, grid, start, turn, piece -> piece);
                    assertThat(afterFourTurns(system, grid, start, turn, p -> viaSquares(grid, p, p.orientation())))
                            .isEqualTo(kept);
                    assertThat(afterFourTurns(system, grid, start, turn, p -> viaMatrix(grid, p, p.orientation())))
                            .isEqualTo(kept);
                    assertThat(kept.cells()).isEqualTo(start.cells());
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"I", "S", "Z"})
    void aConstantFacingSinksThePieceButACountOfTurnsFromAnUprightSpawnDoesNot(Tetromino type) {
        RotationSystem srs = RotationSystems.srs();
        Piece flat = Piece.of(type, NORTH, 5, 10);
        assertThat(afterFourTurns(srs, DOWN, flat, CLOCKWISE, p -> viaSquares(DOWN, p, NORTH))
                        .cells())
                .isEqualTo(flat.move(0, -2).cells());

        Piece upright = Piece.of(type, EAST, 5, 10);
        int[] turns = {0};
        assertThat(afterFourTurns(
                        srs,
                        DOWN,
                        upright,
                        CLOCKWISE,
                        p -> viaSquares(DOWN, p, Orientation.ofQuarterTurns(turns[0]++))))
                .isEqualTo(upright);
    }

    @Test
    void refusesWhatIsNoTetromino() {
        String expected = "; a tetromino is four different squares joined by their edges";
        assertThat(refusalOf(() -> DOWN.pieceOfMatrix(NORTH, 0, 0, 2, 2, drawn("XX", "X."))))
                .isEqualTo("the piece has 3 squares" + expected);
        assertThat(refusalOf(() -> DOWN.pieceOfMatrix(NORTH, 0, 0, 8, 8, (column, row) -> true)))
                .contains("has 64 squares");
        assertThat(refusalOf(() -> DOWN.pieceOfSquares(NORTH, i -> i, i -> i)))
                .startsWith("the piece is [Square[column=0, row=0], Square[column=1, row=1], ")
                .endsWith(expected);
        assertThat(refusalOf(() -> DOWN.pieceOfSquares(NORTH, i -> i / 2, i -> 0)))
                .endsWith(expected);
    }

    @Test
    void refusesSizesAndPlacesPastTheLimits() {
        Grid.Filled bar = (column, row) -> row == 0;
        assertThat(refusalOf(() -> DOWN.pieceOfMatrix(NORTH, 0, 0, 9, 1, bar)))
                .isEqualTo("matrix width is 9; use 1 to 8");
        assertThat(refusalOf(() -> DOWN.pieceOfMatrix(NORTH, 0, 0, 4, 0, bar)))
                .isEqualTo("matrix height is 0; use 1 to 8");
        assertThat(refusalOf(() -> DOWN.pieceOfMatrix(NORTH, Integer.MAX_VALUE, 0, 4, 1, bar)))
                .contains("column is 2147483647");
        assertThat(refusalOf(() -> DOWN.pieceOfSquares(NORTH, i -> i, i -> Integer.MIN_VALUE)))
                .contains("row is -2147483648");
    }
}
