package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.FaultyGame.Fault;
import io.github.minokick.compare.FaultyGame.Style;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.Turner;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameAdapterTest {
    private static final int WIDTH = 7;
    private static final int ROWS = 9;
    private static final Map<Tetromino, String> BOXES =
            Map.of(Tetromino.I, "..../XXXX/..../....", Tetromino.O, "XX/XX", Tetromino.L, "..X/XXX/...");

    /** Tells whether a game's piece fits, from a state and its box's smallest column and row. */
    private interface Fit {
        boolean at(int state, int column, int row);
    }

    /** SRS on a box, in rows that grow by {@code up} for each step upward. */
    private static Rotation rotate(GameTurn turn, int up, Fit fit) {
        int state = turn.state() + turn.direction();
        Turn way = turn.direction() == 1 ? Turn.CLOCKWISE : Turn.COUNTERCLOCKWISE;
        for (Offset kick : SRS.kicks(new Transition(turn.type(), Orientation.ofQuarterTurns(turn.state()), way))) {
            if (fit.at(state, turn.boxColumn() + kick.dx(), turn.boxRow() + up * kick.dy())) {
                return turn.endInBox(state, turn.boxColumn() + kick.dx(), turn.boxRow() + up * kick.dy());
            }
        }
        return turn.endInBox(turn.state(), turn.boxColumn(), turn.boxRow());
    }

    /** A game's collision test on its own matrices, which shares nothing with the library's shapes. */
    private static Fit byMatrix(GameTurn turn, int up, Grid.Filled solid) {
        String[] box = BOXES.get(turn.type()).split("/");
        int last = box.length - 1;
        return (state, column, row) -> {
            for (int cell = 0; cell < box.length * box.length; cell++) {
                int across = cell % box.length;
                int down = cell / box.length;
                boolean filled = box[down].charAt(across) == 'X';
                for (int quarter = 0; quarter < (state & 3); quarter++) {
                    int turned = last - down;
                    down = across;
                    across = turned;
                }
                if (filled && solid.at(column + across, row + (up < 0 ? down : last - down))) {
                    return false;
                }
            }
            return true;
        };
    }

    private static GameAdapter adapt(int up, GameAdapter.Code code) {
        return up < 0 ? GameAdapter.yDown(WIDTH, ROWS, code) : GameAdapter.yUp(WIDTH, ROWS, code);
    }

    private static Comparison comparison(RotationSystem game) {
        return Comparison.of(SRS, game)
                .withPieces(Tetromino.I, Tetromino.O, Tetromino.L)
                .withSamples(20);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void aGameIsProvedOnItsOwnFieldInEitherAxes(int up) {
        assertThat(comparison(adapt(up, turn -> rotate(turn, up, turn::fitsInBox)))
                        .report()
                        .summary())
                .startsWith("proved")
                .contains("on a 7x9 field");
        assertThat(comparison(adapt(up, turn -> rotate(turn, up, byMatrix(turn, up, turn::isSolid))))
                        .report()
                        .verdict())
                .isEqualTo(Verdict.PROVED);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void aGameThatNeedsAnArrayIsSampled(int up) {
        GameAdapter game = adapt(up, turn -> {
            int[][] cells = new int[ROWS][WIDTH];
            turn.forEachFilled((column, row) -> cells[row][column] = 1);
            return rotate(
                    turn,
                    up,
                    byMatrix(
                            turn,
                            up,
                            (column, row) -> column < 0
                                    || column >= WIDTH
                                    || row < 0
                                    || row >= ROWS
                                    || cells[row][column] != 0));
        });

        assertThat(comparison(game).report().summary()).startsWith("unrefuted").contains("copies the field");
    }

    @Test
    void theWrongAxesAreNamed() {
        GameAdapter game = adapt(1, turn -> rotate(turn, -1, byMatrix(turn, -1, turn::isSolid)));

        assertThat(comparison(game).report().diagnosis().causeIds()).containsExactly("board-upside-down");
    }

    @Test
    void aPieceCanBePlacedByItsBounds() {
        GameAdapter game = GameAdapter.yDown(10, 20, turn -> {
            int state = turn.state() + turn.direction();
            return turn.fitsAt(state, turn.minColumn(), turn.minRow())
                    ? turn.endAt(state, turn.minColumn(), turn.minRow())
                    : turn.blocked();
        });
        Piece flat = Piece.ofBounds(Tetromino.I, Orientation.NORTH, 2, 5);

        assertThat(game.rotate(Board.empty(10, 20), flat, Turn.COUNTERCLOCKWISE).piece())
                .isEqualTo(Piece.ofBounds(Tetromino.I, Orientation.WEST, 2, 2));
        assertThat(game.rotate(Board.empty(10, 20).withFilled(2, 2), flat, Turn.CLOCKWISE)
                        .turned())
                .isFalse();
    }

    @Test
    void aCheckedExceptionIsAFinding() {
        GameAdapter game = adapt(1, turn -> {
            throw new IOException("no table file");
        });

        assertThat(comparison(game).report().toString()).startsWith("refuted").contains("no table file");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void anOpenTopIsNamedAndThenProved(int up) {
        GameAdapter open = adapt(
                up,
                turn -> rotate(
                        turn,
                        up,
                        byMatrix(
                                turn,
                                up,
                                (column, row) -> column < 0
                                        || column >= WIDTH
                                        || ((up < 0 ? row >= 0 : row < ROWS) && turn.isSolid(column, row)))));

        assertThat(comparison(open).report().diagnosis().causeIds()).containsExactly("open-top");
        assertThat(comparison(open).withOpenTop().report().summary())
                .startsWith("proved")
                .contains("7x9 field with an open top");
        Laws overlap = Laws.of(open).withPieces(Tetromino.L).withLaws(Law.NO_OVERLAP);
        assertThatThrownBy(overlap::verify).hasMessageContaining("does not fit");
        assertThat(overlap.withOpenTop().report().get(Law.NO_OVERLAP).verdict()).isEqualTo(Verdict.PROVED);
    }

    /** A game that has adopted SRS with some spare rows, and keeps four squares. */
    private static GameAdapter adopting(int spareRows) {
        return GameAdapter.yDown(WIDTH, ROWS, turn -> {
            Turner.Result result = Turner.yDown(SRS, WIDTH, ROWS, turn::isSolid)
                    .withSpareRows(spareRows)
                    .squares(turn.state(), turn::column, turn::row, turn.direction());
            return result.turned() ? turn.endOnSquares(result::column, result::row) : turn.blocked();
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 5})
    void spareRowsAreCountedAndThenProved(int count) {
        Diagnosis diagnosis = comparison(adopting(count)).report().diagnosis();
        assertThat(diagnosis.causeIds()).containsExactly("open-top");
        assertThat(diagnosis.toString()).contains("withSpareRows(" + count + ")");

        assertThat(comparison(adopting(count)).withSpareRows(count).report().summary())
                .startsWith("proved")
                .contains("with " + count + " spare row");
        assertThat(comparison(adopting(count)).withSpareRows(count + 1).report().verdict())
                .isEqualTo(Verdict.REFUTED);
        Laws.of(adopting(count))
                .withSpareRows(count)
                .withPieces(Tetromino.I)
                .withLaws(Law.NO_OVERLAP)
                .verify();
    }

    @Test
    void aClosedTopIsRefutedUnderAnOpenOne() {
        GameAdapter closed = adapt(
                -1,
                turn -> rotate(turn, -1, byMatrix(turn, -1, (column, row) -> row < 0 || turn.isSolid(column, row))));

        assertThat(comparison(closed).withOpenTop().report().diagnosis().toString())
                .contains("the code keeps to 7x9; compare on that, with a closed top");
    }

    @ParameterizedTest
    @EnumSource(Style.class)
    void anOpenTopHidesNoOtherFaultAndIsNeverFilled(Style style) {
        Function<Set<Fault>, ComparisonReport> compare = faults -> comparison(new FaultyGame(style, faults))
                .withOpenTop()
                .withField(8, FaultyGame.OWN_ROWS)
                .report();

        assertThat(compare.apply(Set.of(Fault.OPEN_TOP, Fault.FIXED_HEIGHT)).verdict())
                .isNotEqualTo(Verdict.REFUTED);
        assertThat(compare.apply(Set.of(Fault.OPEN_TOP, Fault.FIXED_HEIGHT, Fault.Y_FLIPPED))
                        .diagnosis()
                        .causeIds())
                .containsExactly("y-flipped");
    }

    @Test
    void anOpenTopNeedsRoom() {
        assertThatThrownBy(() -> comparison(SRS).withField(10, 4096).withOpenTop())
                .hasMessage("the height of a field with an open top is 4096; use 4 to 4084");
    }
}
