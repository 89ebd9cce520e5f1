package io.github.minokick.systems;

import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.HALF;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.testing.Probe;
import io.github.minokick.testing.TurnCase;
import io.github.minokick.testing.TurnCases;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What sets the three founding strategies apart. */
class StrategiesTest {
    private static final Board EMPTY = Board.empty();
    private static final RotationSystem SRS = RotationSystems.srs();
    private static final RotationSystem IF_CHAIN = RotationSystems.srsIfChain();

    @ParameterizedTest
    @CsvSource({
        "I:north:4:0, cw,     I:east:6:2,   I:east:4:2",
        "I:north:4:0, cw ccw, I:north:5:2,  I:north:3:2",
        "I:east:0:10, ccw,    I:north:1:10, I:east:0:10",
        "I:west:9:10, cw,     I:north:7:11, I:west:9:10"
    })
    void theIfChainKeepsItsRealFaults(Piece start, String turns, Piece underSrs, Piece underIfChain) {
        assertThat(play(SRS, start, turns)).isEqualTo(underSrs);
        assertThat(play(IF_CHAIN, start, turns)).isEqualTo(underIfChain);
    }

    private static Piece play(RotationSystem system, Piece start, String turns) {
        Piece piece = start;
        for (String turn : turns.split(" ")) {
            piece = system.rotate(EMPTY, piece, Turn.parse(turn)).piece();
        }
        return piece;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        I.NE | (1,0) (-1,0) (1,-1) (-1,2)
        I.EN | (-2,0) (1,0) (-2,2) (1,-1)
        I.ES | (-1,0) (2,0) (-1,1) (2,-2)
        I.SE | (1,0) (-1,0) (1,-2) (-1,1)
        I.SW | (-1,0) (1,0) (-1,1) (1,-2)
        I.WS | (1,0) (-2,0) (-2,-2) (1,1)
        I.WN | (2,0) (-1,0) (-1,-1) (2,2)
        I.NW | (-1,0) (1,0) (-1,2) (1,-1)
        """)
    void theIfChainTriesTheOriginalRoutinesListsForI(Transition transition, String kicks) {
        assertThat(Probe.text(Probe.kicks(IF_CHAIN, transition)))
                .isEqualTo(kicks)
                .isNotEqualTo(Probe.text(Probe.kicks(SRS, transition)));
    }

    @Provide
    Arbitrary<TurnCase> allButI() {
        return TurnCases.quarterTurnsOf("OTLJSZ");
    }

    @Property(seed = "120", tries = 2000)
    @StatisticsReport(onFailureOnly = true)
    void theIfChainEqualsSrsForEveryPieceButI(@ForAll("allButI") TurnCase turn) {
        Rotation rotation = turn.under(SRS);
        assertThat(turn.under(IF_CHAIN)).isEqualTo(rotation);
        Statistics.collect(rotation.test().orElse(-1));
        Statistics.coverage(coverage -> IntStream.rangeClosed(-1, 4)
                .forEach(test -> coverage.check(test).count(count -> count > 10)));
    }

    @ParameterizedTest
    @CsvSource({
        "srs,               0,   0,   1448",
        "srs-if-chain,      74,  278, 1374",
        "wall-offset,       244, 392, 1204",
        "wall-offset-floor, 122, 392, 1326"
    })
    void countsOverTheEmptyBoard(String id, int blocked, int unlikeSrs, int notUndone) {
        RotationSystem system = RotationSystems.named(id);
        int[] counts = new int[4];
        for (Transition transition : Transition.all(SRS.turns())) {
            for (int cell = 0; cell < 400; cell++) {
                Piece start = Piece.of(transition.type(), transition.from(), cell % 10, cell / 10);
                if (EMPTY.fits(start)) {
                    Rotation there = system.rotate(EMPTY, start, transition.turn());
                    Rotation back = system.rotate(
                            EMPTY, there.piece(), transition.turn().opposite());
                    counts[0]++;
                    counts[1] += there.turned() ? 0 : 1;
                    counts[2] += there.piece()
                                    .equals(SRS.rotate(EMPTY, start, transition.turn())
                                            .piece())
                            ? 0
                            : 1;
                    counts[3] += there.turned() && !back.piece().equals(start) ? 1 : 0;
                }
            }
        }
        assertThat(counts).containsExactly(18_488, blocked, unlikeSrs, notUndone);
    }

    @Provide
    Arbitrary<TurnCase> anyPiece() {
        return Arbitraries.oneOf(TurnCases.quarterTurns(), TurnCases.quarterTurnsOf("I"), TurnCases.anyStarts());
    }

    @Property(seed = "121", tries = 2000)
    void wallOffsetAgreesWithItsReference(@ForAll("anyPiece") TurnCase turn) {
        // A box's four turns together reach all of its sides.
        List<Piece> box = Stream.iterate(turn.piece(), piece -> piece.turnInBox(CLOCKWISE))
                .limit(4)
                .toList();
        int left = box.stream().mapToInt(Piece::minX).min().orElseThrow();
        int right = box.stream().mapToInt(Piece::maxX).max().orElseThrow();
        int bottom = box.stream().mapToInt(Piece::minY).min().orElseThrow();
        int dx = 0;
        while (left + dx < 0) {
            dx++;
        }
        while (right + dx >= turn.board().width()) {
            dx--;
        }
        assertThat(turn.under(RotationSystems.noKicks())).isEqualTo(oneTest(turn, 0, 0));
        assertThat(turn.under(RotationSystems.wallOffset())).isEqualTo(oneTest(turn, dx, 0));
        assertThat(turn.under(RotationSystems.wallOffsetFloor()))
                .isEqualTo(oneTest(turn, dx, bottom < 0 ? -bottom : 0));
    }

    private static Rotation oneTest(TurnCase turn, int dx, int dy) {
        Piece end = turn.piece().turnInBox(turn.turn()).move(dx, dy);
        return turn.turn() != HALF && turn.plain().fits(end)
                ? Rotation.of(turn.piece(), end).withKick(0, new Offset(dx, dy))
                : Rotation.blocked(turn.piece());
    }

    @Test
    void wallOffsetShiftsAStartOutsideTheFieldNoFurtherThanAKickMayGo() {
        RotationSystem system = RotationSystems.wallOffset();
        assertThat(system.rotate(EMPTY, Piece.parse("T:north:-63:5"), CLOCKWISE).kick())
                .hasValue(new Offset(64, 0));
        assertThat(system.rotate(EMPTY, Piece.parse("T:north:-64:5"), CLOCKWISE).turned())
                .isFalse();
    }
}
