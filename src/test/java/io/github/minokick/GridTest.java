package io.github.minokick;

import static io.github.minokick.Orientation.EAST;
import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.systems.RotationSystems;
import io.github.minokick.testing.TurnCase;
import io.github.minokick.testing.TurnCases;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class GridTest {
    @Provide
    Arbitrary<TurnCase> cases() {
        return TurnCases.anyStarts();
    }

    @Test
    void aYDownGameTurnsDropsAndLocksInItsOwnCoordinates() {
        int[][] cells = new int[22][10];
        Grid grid = Playfield.yDown(10, 22, (column, row) -> cells[row][column] != 0);
        Piece piece = grid.piece(Tetromino.T, NORTH, 3, 0);
        assertThat(grid.squares(piece)).isEqualTo(squares(4, 0, 3, 1, 4, 1, 5, 1));

        piece = RotationSystems.srs().rotate(grid, piece, CLOCKWISE).piece();
        assertThat(grid.squares(piece)).isEqualTo(squares(4, 0, 4, 1, 5, 1, 4, 2));

        Piece landed = grid.drop(piece);
        assertThat(List.of(grid.minColumn(landed), grid.minRow(landed))).containsExactly(4, 19);
        grid.squares(landed).forEach(square -> cells[square.row()][square.column()] = 1);
        assertThat(Board.copyOf(grid)).hasToString("10x22:....X...../....XX..../....X.....");
        assertThat(grid.minRow(grid.drop(piece))).isEqualTo(16);
    }

    @Test
    void aYUpGameCountsRowsAsTheLibraryDoes() {
        Grid grid = Playfield.yUp(6, 8, (column, row) -> false);
        Piece piece = grid.piece(Tetromino.T, NORTH, 3, 2);
        assertThat(piece).hasToString("T:north:4:2");
        assertThat(grid.squares(piece)).isEqualTo(squares(4, 3, 3, 2, 4, 2, 5, 2));
        assertThat(grid.minRow(piece)).isEqualTo(2);
    }

    @Property(tries = 400)
    void bothAxesShowTheSameFieldAndAreOnlyReadInBounds(@ForAll("cases") TurnCase turn) {
        Board board = turn.board();
        Piece piece = turn.piece();
        int height = board.height();
        boolean[][] topFirst = new boolean[height][board.width()];
        for (int i = 0; i < height * board.width(); i++) {
            topFirst[height - 1 - i % height][i / height] = board.isSolid(i / height, i % height);
        }
        Grid down = Playfield.yDown(board.width(), height, (column, row) -> topFirst[row][column]);
        Grid up = Playfield.yUp(board.width(), height, (column, row) -> topFirst[height - 1 - row][column]);
        for (Grid grid : List.of(down, up)) {
            assertThat(Board.copyOf(grid)).isEqualTo(board);
            assertThat(RotationSystems.srs().rotate(grid, piece, turn.turn()))
                    .isEqualTo(turn.under(RotationSystems.srs()));
            assertThat(grid.drop(piece)).isEqualTo(board.drop(piece));
            for (Grid view : List.of(grid, grid.withSpareRows(2))) {
                assertThat(view.fits(piece))
                        .isEqualTo(piece.cells().stream().noneMatch(cell -> view.isSolid(cell.x(), cell.y())));
            }
            assertThat(grid.piece(piece.type(), piece.orientation(), grid.minColumn(piece), grid.minRow(piece)))
                    .isEqualTo(piece);
            assertThat(grid.squares(piece).stream().mapToInt(Grid.Square::row).min())
                    .hasValue(grid.minRow(piece));
        }
    }

    @Test
    void movesAlongTheGamesOwnAxes() {
        Piece piece = Piece.parse("T:north:4:9");
        Grid down = Playfield.yDown(10, 20, (column, row) -> false);
        Grid up = Playfield.yUp(10, 20, (column, row) -> false);
        assertThat(down.move(piece, -1, 2)).hasToString("T:north:3:7");
        assertThat(up.move(piece, -1, 2)).hasToString("T:north:3:11");
        assertThat(refusalOf(() -> down.move(piece, 0, Integer.MIN_VALUE))).contains("is 2147483657");
        assertThat(refusalOf(() -> up.move(piece, 0, Integer.MAX_VALUE))).contains("is 2147483656");
        assertThat(refusalOf(() -> up.move(piece, Integer.MAX_VALUE, 0))).contains("is 2147483651");
    }

    @Test
    void allFourSidesAreSolid() {
        Grid grid = Playfield.yDown(4, 5, (column, row) -> false);
        assertThat(grid.isSolid(0, 0) || grid.isSolid(3, 4)).isFalse();
        for (int outside : new int[] {-1, 5, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
            assertThat(grid.isSolid(outside, 0) && grid.isSolid(0, outside)).isTrue();
        }
        assertThat(grid.isSolid(4, 0)).isTrue();
    }

    @Test
    void spareRowsAreEmptyAndLeaveTheGamesRowNumbersAlone() {
        boolean[][] full = {
            {true, true, true, true}, {true, true, true, true}, {true, true, true, true}, {true, true, true, true}
        };
        Grid down = Playfield.yDown(4, 4, (column, row) -> full[row][column])
                .withSpareRows(9)
                .withSpareRows(3);
        Grid up = Playfield.yUp(4, 4, (column, row) -> full[row][column]).withSpareRows(3);
        for (Grid grid : List.of(down, up)) {
            assertThat(Board.copyOf(grid)).hasToString("4x7:XXXX/XXXX/XXXX/XXXX");
            assertThat(grid.spareRows()).isEqualTo(3);
            assertThat(grid.isSolid(0, 7) && grid.isSolid(-1, 5) && grid.isSolid(4, 5))
                    .isTrue();
        }
        Piece onTop = Piece.parse("O:north:0:4");
        assertThat(down.squares(onTop)).isEqualTo(squares(0, -2, 1, -2, 0, -1, 1, -1));
        assertThat(up.squares(onTop)).isEqualTo(squares(0, 5, 1, 5, 0, 4, 1, 4));
        assertThat(refusalOf(() -> up.withSpareRows(-1))).isEqualTo("number of spare rows is -1; use 0 to 4092");
        assertThat(refusalOf(() -> up.withSpareRows(Integer.MAX_VALUE))).contains("is 2147483647");
    }

    @Test
    void aBoxIsPlacedByItsSmallestColumnAndRow() {
        Grid down = Playfield.yDown(10, 20, (column, row) -> false).withSpareRows(4);
        assertThat(down.squares(down.pieceInBox(Tetromino.T, NORTH, 3, -1)))
                .isEqualTo(squares(4, -1, 3, 0, 4, 0, 5, 0));
        assertThat(down.squares(down.pieceInBox(Tetromino.I, EAST, -2, 5))).isEqualTo(squares(0, 5, 0, 6, 0, 7, 0, 8));
        assertThat(down.squares(down.pieceInBox(Tetromino.O, EAST, 4, 0))).isEqualTo(squares(4, 0, 5, 0, 4, 1, 5, 1));
        Grid up = Playfield.yUp(10, 20, (column, row) -> false);
        assertThat(up.squares(up.pieceInBox(Tetromino.I, NORTH, 3, -2))).isEqualTo(squares(3, 0, 4, 0, 5, 0, 6, 0));
    }

    @Property(tries = 200)
    void aPieceTurnsWithinItsBoxAndIsFoundAgainByIt(@ForAll("cases") TurnCase turn) {
        Piece piece = turn.piece();
        Piece turned = piece.turnInBox(turn.turn());
        Grid.Filled nothing = (column, row) -> false;
        for (Grid grid : List.of(Playfield.yDown(10, 20, nothing).withSpareRows(3), Playfield.yUp(7, 9, nothing))) {
            assertThat(grid.pieceInBox(piece.type(), turned.orientation(), grid.boxColumn(piece), grid.boxRow(piece)))
                    .isEqualTo(turned);
        }
    }

    @Test
    void aPieceSlidesToTheWallOrTheFirstBlock() {
        Grid grid = Playfield.yUp(10, 20, (column, row) -> column == 7 && row == 1);
        Piece piece = Piece.parse("T:north:3:0");
        assertThat(grid.slideLeft(piece)).hasToString("T:north:1:0");
        assertThat(grid.slideRight(piece)).hasToString("T:north:6:0");
        assertThat(grid.slideRight(piece.move(0, 2))).hasToString("T:north:8:2");
        assertThat(grid.slideLeft(piece.move(5, 0))).hasToString("T:north:8:0");
        assertThat(grid.slideLeft(piece.move(4, 0)))
                .as("a piece that does not fit")
                .hasToString("T:north:7:0");
    }

    @Test
    void aPieceThatDoesNotFitIsNotDropped() {
        Grid grid = Playfield.yUp(10, 20, (column, row) -> column == 4 && row == 10);
        assertThat(grid.drop(Piece.parse("I:north:4:10"))).hasToString("I:north:4:10");
        assertThat(grid.drop(Piece.parse("I:north:4:15"))).hasToString("I:north:4:11");
        assertThat(grid.drop(Piece.parse("I:north:4:9"))).hasToString("I:north:4:0");
    }

    @Test
    void refusesSizesAndPlacesPastTheLimits() {
        Grid.Filled nothing = (column, row) -> false;
        assertThat(refusalOf(() -> Playfield.yUp(3, 20, nothing))).isEqualTo("board width is 3; use 4 to 64");
        assertThat(refusalOf(() -> Playfield.yDown(10, 4097, nothing)))
                .isEqualTo("board height is 4097; use 4 to 4096");
        Grid grid = Playfield.yDown(10, 20, nothing);
        assertThat(refusalOf(() -> grid.piece(Tetromino.I, EAST, 0, Integer.MAX_VALUE)))
                .contains("row is 2147483647");
        assertThat(refusalOf(() -> grid.piece(Tetromino.I, EAST, Integer.MIN_VALUE, 0)))
                .contains("is -2147483648");
    }

    private static List<Grid.Square> squares(int... columnsAndRows) {
        return IntStream.range(0, 4)
                .mapToObj(i -> new Grid.Square(columnsAndRows[2 * i], columnsAndRows[2 * i + 1]))
                .toList();
    }
}
