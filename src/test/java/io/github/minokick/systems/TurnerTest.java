package io.github.minokick.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class TurnerTest {
    private static final List<Integer> DIRECTIONS = List.of(1, -1, 2);

    @Provide
    Arbitrary<RotationSystem> systems() {
        return Arbitraries.of(RotationSystems.all());
    }

    @Property(tries = 1500)
    void theSquaresThatAGameDrawsAreThoseThatWereTested(
            @ForAll("systems") RotationSystem system,
            @ForAll Tetromino type,
            @ForAll Orientation facing,
            @ForAll Turn turn,
            @ForAll boolean yDown,
            @ForAll @Size(4) List<@IntRange(max = 2) Integer> padding,
            @ForAll @IntRange(max = 4) int left,
            @ForAll long rubble) {
        Grid.Filled filled = (column, row) -> (rubble >>> (8 * row + column) & 3) == 3;
        Grid grid = yDown ? Grid.yDown(8, 8, filled) : Grid.yUp(8, 8, filled);
        Turner turner = yDown ? Turner.yDown(system, 8, 8, filled) : Turner.yUp(system, 8, 8, filled);
        Piece start = grid.piece(type, facing, left, 2);
        List<Grid.Square> before = grid.squares(start);
        List<Grid.Square> tested = grid.squares(system.rotate(grid, start, turn).piece());
        int direction = DIRECTIONS.get(turn.ordinal());
        int column = left - padding.get(0);
        int row = 2 - padding.get(1);
        int[][] matrix = new int[start.maxY() - start.minY() + 1 + padding.get(1) + padding.get(3)]
                [start.maxX() - start.minX() + 1 + padding.get(0) + padding.get(2)];
        before.forEach(square -> matrix[square.row() - row][square.column() - column] = 7);

        Turner.Result ofMatrix = turner.matrix(
                facing.ordinal(), column, row, matrix[0].length, matrix.length, (c, r) -> matrix[r][c] != 0, direction);
        Turner.Result ofBox =
                turner.box(type.name(), facing.ordinal(), grid.boxColumn(start), grid.boxRow(start), direction);
        Turner.Result ofSquares = turner.squares(
                facing.ordinal(),
                before.stream().mapToInt(Grid.Square::column).toArray(),
                before.stream().mapToInt(Grid.Square::row).toArray(),
                direction > 0 ? direction - 4 : direction + 4);
        int[][] trimmed = ofSquares.byRow(1);
        Turner.Result ofTable = ofMatrix.inMatrix(
                trimmed[0].length + left,
                trimmed.length + 1,
                (c, r) -> c >= left && r >= 1 && trimmed[r - 1][c - left] != 0);
        assertThat(List.of(ofTable.column(), ofTable.row()))
                .containsExactly(ofSquares.column() - left, ofSquares.row() - 1);

        for (Turner.Result result : List.of(ofMatrix, ofBox, ofSquares, ofTable)) {
            assertThat(drawn(result)).containsExactlyInAnyOrderElementsOf(tested);
            assertThat(IntStream.range(0, 4).mapToObj(i -> new Grid.Square(result.column(i), result.row(i))))
                    .containsExactlyElementsOf(tested);
        }
        assertThat(grid.squares(
                        grid.pieceInBox(type, Orientation.ofQuarterTurns(ofBox.state()), ofBox.column(), ofBox.row())))
                .isEqualTo(tested);
        int[][] byHand = matrix;
        for (int quarter = 0; ofMatrix.turned() && quarter < ((yDown ? direction : -direction) & 3); quarter++) {
            byHand = clockwise(byHand);
        }
        assertThat(ofMatrix.byRow(7)).isDeepEqualTo(byHand);
    }

    private static List<Grid.Square> drawn(Turner.Result result) {
        List<Grid.Square> squares = new ArrayList<>();
        int[][] matrix = result.byColumn(1);
        for (int column = 0; column < matrix.length; column++) {
            for (int row = 0; row < matrix[column].length; row++) {
                if (matrix[column][row] == 1) {
                    squares.add(new Grid.Square(result.column() + column, result.row() + row));
                }
            }
        }
        return squares;
    }

    private static int[][] clockwise(int[][] matrix) {
        int[][] turned = new int[matrix[0].length][matrix.length];
        for (int row = 0; row < matrix.length; row++) {
            for (int column = 0; column < matrix[0].length; column++) {
                turned[column][matrix.length - 1 - row] = matrix[row][column];
            }
        }
        return turned;
    }

    @Test
    void carriesStateAndRefusesWhatItCannotTurn() {
        Turner once = Turner.yUp(
                RotationSystems.withStrictUpwardKickLimit(RotationSystems.srs(), 1), 10, 20, (column, row) -> false);
        Turner.Result first = once.box("I", 0, 3, -2, 1);

        assertThat(first.turned()).isTrue();
        assertThat(first.next().box("I", 0, 3, -2, 1).turned()).isFalse();
        assertThatThrownBy(() -> once.box("I", 0, 3, 5, 0)).hasMessageContaining("the direction is 0");
        assertThatThrownBy(() -> first.inMatrix(4, 1, (column, row) -> true))
                .hasMessageContaining("holds I facing south, but the piece is I facing east");
        assertThatThrownBy(() -> once.squares(0, new int[5], new int[4], 1)).hasMessageContaining("5 and 4 numbers");
    }
}
