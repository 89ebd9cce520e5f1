package io.github.minokick.systems;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.testing.Boards;
import io.github.minokick.testing.KickTables;
import io.github.minokick.testing.TurnCase;
import io.github.minokick.testing.TurnCases;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables unlike any published one must get the same answers from the fast path as from a loop over their lists. */
class ScrambledTablesTest {
    private static Rotation firstKickThatFits(KickTable table, TurnCase turn) {
        Piece start = turn.piece();
        Transition transition = new Transition(start.type(), start.orientation(), turn.turn());
        List<Offset> kicks = table.turns().contains(turn.turn()) ? table.kicks(transition) : List.of();
        for (int test = 0; test < kicks.size(); test++) {
            Piece end = Piece.of(start.type(), transition.to(), start.x(), start.y())
                    .move(table.baseShift(transition).plus(kicks.get(test)));
            if (end.cells().stream().noneMatch(cell -> turn.plain().isSolid(cell.x(), cell.y()))) {
                Rotation rotation = Rotation.of(start, end).withKick(test, kicks.get(test));
                return table.upgradesSpin(transition, test) ? rotation.withSpinUpgrade() : rotation;
            }
        }
        return Rotation.blocked(start);
    }

    /** The plain array, and grids with either axis whose empty rows at the top are spare ones. */
    private static List<Playfield> views(TurnCase turn) {
        Board board = turn.board();
        int rows = Math.max(board.stackHeight(), 4);
        Grid.Filled inside = (column, row) -> {
            boolean isInside = column >= 0 && column < board.width() && row >= 0 && row < rows;
            assertThat(isInside)
                    .as("the game is asked only about its own squares")
                    .isTrue();
            return turn.plain().isSolid(column, row);
        };
        return List.of(
                turn.plain(),
                Playfield.yUp(board.width(), board.height(), turn.plain()::isSolid),
                Playfield.yUp(board.width(), rows, inside).withSpareRows(board.height() - rows),
                Playfield.yDown(board.width(), rows, (column, row) -> inside.at(column, rows - 1 - row))
                        .withSpareRows(board.height() - rows));
    }

    @Provide
    Arbitrary<KickTable> tables() {
        return KickTables.scrambled();
    }

    @Provide
    Arbitrary<List<TurnCase>> turns() {
        return TurnCases.anyStarts().list().ofMaxSize(200).withSizeDistribution(RandomDistribution.uniform());
    }

    @Property(tries = 100)
    @StatisticsReport(onFailureOnly = true)
    void theFirstListedKickThatFitsWins(@ForAll("tables") KickTable table, @ForAll("turns") List<TurnCase> turns) {
        for (TurnCase turn : turns) {
            Rotation expected = firstKickThatFits(table, turn);
            assertThat(turn.under(table)).as("%s", turn).isEqualTo(expected);
            for (Playfield view : views(turn)) {
                assertThat(table.rotate(view, turn.piece(), turn.turn()))
                        .as("%s", turn)
                        .isEqualTo(expected);
            }
            int test = expected.test().orElse(-1);
            Statistics.collect(test < 0 ? "blocked" : test < 5 ? "early test" : "late test");
        }
        Statistics.coverage(coverage -> Stream.of("blocked", "early test", "late test")
                .forEach(kind -> coverage.check(kind).percentage(percent -> percent > 3)));
    }

    /** One far kick sets the limits of a whole table's fast path, so each is tried from every place. */
    @ParameterizedTest
    @CsvSource({"0, -7", "-9, -6", "9, -6", "0, 7", "9, 0", "-10, 1", "10, -1", "64, -64", "0, -13"})
    void oneFarKickIsRightFromEveryPlace(int dx, int dy) {
        List<Offset> kicks = List.of(new Offset(dx, dy), Offset.ZERO);
        KickTableBuilder builder = RotationSystems.noKicks().toBuilder("far", YAxis.UP);
        List<Transition> transitions =
                Stream.of("T.NE", "T.ES", "I.NE", "I.EN").map(Transition::parse).toList();
        transitions.forEach(transition -> builder.kicks(transition, kicks).baseShift(transition, Offset.ZERO));
        KickTable table = builder.build();
        Board board = Boards.scattered(new Random(dx), 10, 16, 16, 0.05);
        Playfield plain = Boards.plain(board);
        for (Transition transition : transitions) {
            for (int i = 0; i < 14 * 32; i++) {
                Piece piece = Piece.of(transition.type(), transition.from(), i % 14 - 2, i / 14 - 10);
                TurnCase turn = new TurnCase(board, plain, piece, transition.turn());
                Rotation expected = firstKickThatFits(table, turn);
                assertThat(turn.under(table)).as("%s", turn).isEqualTo(expected);
                for (Playfield view : views(turn)) {
                    assertThat(table.rotate(view, piece, transition.turn()))
                            .as("%s", turn)
                            .isEqualTo(expected);
                }
            }
        }
    }
}
