package io.github.minokick.polyomino;

import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Grid.Square;
import io.github.minokick.Playfield;
import org.junit.jupiter.api.Test;

class PolyPieceTest {
    private static final Polyomino U = Polyomino.of("U", "X.X/XXX", 1, 0);
    private static final PolyPiece ARCH = PolyPiece.parse(U + ":south:0:9");

    @Test
    void dropsAroundTheStackAndLocks() {
        Board post = Board.parse(".X../.X..");
        assertThat(ARCH.drop(post).placeOn(post)).isEqualTo(Board.parse("XXX./XXX./.X.."));
        assertThat(refusalOf(() -> ARCH.drop(post).move(0, -1).placeOn(post)))
                .startsWith("cannot place U:south:0:0: cell (1,1) is filled or outside");
    }

    @Test
    void isImmobileOnlyIfAllFourWaysAreShut() {
        PolyPiece piece = PolyPiece.ofBounds(U, NORTH, 0, 0);
        assertThat(piece.isImmobile(Board.parse("X.../.X../...."))).isTrue();
        assertThat(piece.isImmobile(Board.parse("...X"))).as("up").isFalse();
        assertThat(piece.isImmobile(Board.parse("X.../..../...."))).as("right").isFalse();
        assertThat(piece.move(1, 0).isImmobile(Board.parse(".X../..../....")))
                .as("left")
                .isFalse();
        assertThat(piece.move(0, 1).isImmobile(Board.parse("X.../.X../..../....")))
                .as("down")
                .isFalse();
    }

    @Test
    void spareRowsOfAYDownGridAreNegative() {
        Grid grid = Playfield.yDown(10, 20, (column, row) -> row == 19).withSpareRows(2);
        PolyPiece piece = PolyPiece.inBox(grid, U, NORTH, 3, -1);
        assertThat(piece.squares(grid))
                .containsExactly(
                        new Square(3, -1), new Square(5, -1), new Square(3, 0), new Square(4, 0), new Square(5, 0));
        assertThat(piece.move(grid, 0, -1).fits(grid)).isTrue();
        assertThat(piece.move(grid, 0, -2).fits(grid)).isFalse();
        assertThat(piece.drop(grid).minRow(grid)).isEqualTo(17);
        assertThat(piece.toPiece()).isEmpty();
    }

    @Test
    void positionsAreLimitedAndDoNotWrapRound() {
        Grid grid = Playfield.yDown(10, 20, (column, row) -> false);
        assertThat(refusalOf(() -> ARCH.move(0, Integer.MAX_VALUE)))
                .isEqualTo("piece minY is 2147483656; use -10000 to 10000");
        assertThat(refusalOf(() -> ARCH.move(grid, 0, Integer.MIN_VALUE))).contains("2147483657");
        assertThat(refusalOf(() -> PolyPiece.inBox(grid, U, NORTH, 0, Integer.MAX_VALUE)))
                .contains("minY is -2147");
    }

    @Test
    void parsesLooseTextAndNamesABadPart() {
        assertThat(PolyPiece.parse(" U = x.x/xxx/... : S : +0 : 9\n")).isEqualTo(ARCH);
        assertThat(refusalOf(() -> PolyPiece.parse(U + ":north:3"))).contains("does not have four parts");
        assertThat(refusalOf(() -> PolyPiece.parse(U + ":up:3:0"))).contains("unknown orientation 'up'");
        assertThat(refusalOf(() -> PolyPiece.parse(U + ":north:3:1.5"))).startsWith("piece minY is '1.5'");
    }
}
