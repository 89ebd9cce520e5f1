package io.github.minokick.systems;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Turn;
import io.github.minokick.testing.Boards;
import io.github.minokick.testing.TurnCase;
import io.github.minokick.testing.TurnCases;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables unlike any published one must get the same answers from the fast path as from a loop over their lists. */
class ScrambledTablesTest {
    private static final int[] REACHES = {1, 2, 3, 5, 9, 64};
    private static final int[] LENGTHS = {1, 5, 6, 11, 30};

    private record Row(Offset shift, List<Offset> kicks, int upgrading) {
        Rotation answer(TurnCase turn) {
            Piece start = turn.piece();
            Piece base = Piece.of(start.type(), start.orientation().turn(turn.turn()), start.x(), start.y())
                    .move(shift);
            for (int test = 0; test < kicks.size(); test++) {
                Piece end = base.move(kicks.get(test));
                if (end.cells().stream().noneMatch(cell -> turn.plain().isSolid(cell.x(), cell.y()))) {
                    Rotation rotation = Rotation.of(start, end).withKick(test, kicks.get(test));
                    return test == upgrading ? rotation.withSpinUpgrade() : rotation;
                }
            }
            return Rotation.blocked(start);
        }
    }

    @Property(seed = "140", tries = 80)
    @StatisticsReport(onFailureOnly = true)
    void theFirstListedKickThatFitsWins(@ForAll long seed) {
        Random random = new Random(seed);
        int reachX = REACHES[random.nextInt(REACHES.length)];
        int reachY = REACHES[random.nextInt(REACHES.length)];
        int longest = LENGTHS[random.nextInt(LENGTHS.length)];
        Map<Transition, Row> rows = new HashMap<>();
        KickTableBuilder builder = KickTable.builder("scrambled", YAxis.UP);
        for (Transition transition : Transition.all(EnumSet.allOf(Turn.class))) {
            int length = random.nextInt(60) == 0 ? 256 : 1 + random.nextInt(longest);
            List<Offset> kicks = Stream.generate(() -> offset(random, reachX, reachY))
                    .limit(length)
                    .toList();
            Row row = new Row(offset(random, reachX / 2, reachY / 2), kicks, random.nextInt(length));
            rows.put(transition, row);
            builder.kicks(transition, kicks)
                    .baseShift(transition, row.shift())
                    .upgradeSpin(transition, row.upgrading());
        }
        KickTable table = builder.build();
        for (int i = 0; i < 150; i++) {
            TurnCase turn = TurnCases.anyStart(random);
            Piece piece = turn.piece();
            Rotation expected = rows.get(new Transition(piece.type(), piece.orientation(), turn.turn()))
                    .answer(turn);
            assertThat(turn.under(table)).as("%s", turn).isEqualTo(expected);
            assertThat(table.rotate(turn.plain(), piece, turn.turn()))
                    .as("%s", turn)
                    .isEqualTo(expected);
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
        Row row = new Row(Offset.ZERO, List.of(new Offset(dx, dy), Offset.ZERO), -1);
        KickTableBuilder builder = RotationSystems.noKicks().toBuilder("far", YAxis.UP);
        List<Transition> transitions =
                Stream.of("T.NE", "T.ES", "I.NE", "I.EN").map(Transition::parse).toList();
        transitions.forEach(transition -> builder.kicks(transition, row.kicks()).baseShift(transition, row.shift()));
        KickTable table = builder.build();
        Board board = Boards.scattered(new Random(dx), 10, 16, 16, 0.05);
        Playfield plain = Boards.plain(board);
        for (Transition transition : transitions) {
            for (int i = 0; i < 14 * 32; i++) {
                Piece piece = Piece.of(transition.type(), transition.from(), i % 14 - 2, i / 14 - 10);
                TurnCase turn = new TurnCase(board, plain, piece, transition.turn());
                assertThat(turn.under(table)).as("%s", turn).isEqualTo(row.answer(turn));
            }
        }
    }

    private static Offset offset(Random random, int reachX, int reachY) {
        return new Offset(random.nextInt(2 * reachX + 1) - reachX, random.nextInt(2 * reachY + 1) - reachY);
    }
}
