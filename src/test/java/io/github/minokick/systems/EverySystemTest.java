package io.github.minokick.systems;

import static io.github.minokick.Turn.CLOCKWISE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.testing.Boards;
import io.github.minokick.testing.TurnCase;
import io.github.minokick.testing.TurnCases;
import java.util.EnumSet;
import java.util.List;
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

/** What holds for the whole catalogue, and for the wrappers around it. */
class EverySystemTest {
    private static final List<RotationSystem> SYSTEMS = RotationSystems.all();
    private static final List<String> WITHOUT_KICKS = List.of("no-kicks", "no-kicks-180", "nes", "game-boy", "sega");
    private static final List<RotationSystem> WITH_WRAPPERS = SYSTEMS.stream()
            .flatMap(system -> Stream.of(
                    system,
                    RotationSystems.withUndo(system),
                    RotationSystems.withoutKicks(system),
                    RotationSystems.withStrictUpwardKickLimit(system, 0),
                    RotationSystems.withoutUpwardKicks(system),
                    RotationSystems.withUpwardKickLimit(system, 1)))
            .toList();

    @Provide
    Arbitrary<TurnCase> fitting() {
        return TurnCases.allTurns();
    }

    @Provide
    Arbitrary<TurnCase> anyStart() {
        return Arbitraries.oneOf(TurnCases.allTurns(), TurnCases.anyStarts());
    }

    @Property(seed = "130", tries = 5500)
    @StatisticsReport(onFailureOnly = true)
    void aBoardAnswersAsAPlainFieldDoes(@ForAll("anyStart") TurnCase turn) {
        for (RotationSystem system : SYSTEMS) {
            Rotation rotation = turn.under(system);
            assertThat(rotation).as("%s", system).isEqualTo(system.rotate(turn.plain(), turn.piece(), turn.turn()));
            if (system.turns().contains(turn.turn()) && turn.board().fits(turn.piece())) {
                Statistics.label("outcomes").collect(system.name(), TurnCase.kindOf(rotation));
            }
        }
        Statistics.label("outcomes").coverage(coverage -> {
            for (RotationSystem system : SYSTEMS) {
                int kicks = WITHOUT_KICKS.contains(system.name()) ? 0 : 40;
                coverage.check(system.name(), "kicked").count(count -> count >= kicks);
                coverage.check(system.name(), "blocked").count(count -> count >= 40);
                coverage.check(system.name(), "unkicked").count(count -> count >= 200);
            }
        });
    }

    @Property(seed = "131", tries = 600)
    void theResultFitsAndABlockedTurnChangesNothing(@ForAll("anyStart") TurnCase turn) {
        Piece start = turn.piece();
        for (RotationSystem system : WITH_WRAPPERS) {
            Rotation rotation = turn.under(system);
            if (rotation.turned()) {
                assertThat(system.turns().contains(turn.turn()) && turn.plain().fits(rotation.piece()))
                        .as("%s: %s", system, rotation)
                        .isTrue();
                assertThat(rotation.start()).isEqualTo(start);
                assertThat(rotation.piece().type()).isEqualTo(start.type());
                assertThat(rotation.piece().orientation())
                        .isEqualTo(start.orientation().turn(turn.turn()));
            } else {
                assertThat(rotation).as("%s", system).isEqualTo(Rotation.blocked(start));
                assertThat(system.after(rotation)).isEqualTo(system);
            }
        }
    }

    @Property(seed = "132", tries = 500)
    @StatisticsReport(onFailureOnly = true)
    void fourUnkickedTurnsComeHome(@ForAll("fitting") TurnCase turn) {
        for (RotationSystem system : SYSTEMS) {
            Piece piece = turn.piece();
            boolean unkicked = true;
            for (int i = 0; i < 4; i++) {
                Rotation rotation = system.rotate(turn.board(), piece, turn.turn());
                unkicked &= TurnCase.kindOf(rotation).equals("unkicked");
                piece = rotation.piece();
            }
            if (unkicked) {
                assertThat(piece).as("%s", system).isEqualTo(turn.piece());
                Statistics.collect(system.name());
            }
        }
        Statistics.coverage(coverage ->
                SYSTEMS.forEach(system -> coverage.check(system.name()).count(count -> count > 25)));
    }

    @Property(seed = "133")
    void underTheUndoWrapperEveryTurnIsUndoneExactly(@ForAll("fitting") TurnCase turn) {
        for (RotationSystem inner : SYSTEMS) {
            RotationSystem system = RotationSystems.withUndo(inner);
            Rotation rotation = turn.under(system);
            assertThat(rotation).as("%s", system).isEqualTo(turn.under(inner));
            Turn next = turn.turn();
            // The undoing turn is a turn like any other, so it can be undone too.
            for (int i = 0; i < 2 && rotation.turned(); i++) {
                system = system.after(rotation);
                next = next.opposite();
                Rotation back = system.rotate(turn.board(), rotation.piece(), next);
                assertThat(back.piece()).as("%s after %s", system, rotation).isEqualTo(rotation.start());
                rotation = back;
            }
        }
    }

    @Test
    void aStartThatDoesNotFitIsTurnedLikeAnyOther() {
        Board board = Board.parse("...X....../..........");
        Piece overlapping = Piece.parse("T:north:4:1");
        assertThat(board.fits(overlapping)).isFalse();
        assertThat(RotationSystems.srs().rotate(board, overlapping, CLOCKWISE).piece())
                .hasToString("T:east:4:1");
    }

    @ParameterizedTest
    @CsvSource({"10000, 5", "-10000, 5", "5, 10000", "5, -10000", "9872, -9872", "4, 9872", "4, -9872", "260, 5"})
    void aStartFarOutsideIsBlockedAndNothingIsThrown(int x, int y) {
        for (RotationSystem system : SYSTEMS) {
            for (Transition transition : Transition.all(EnumSet.allOf(Turn.class))) {
                Piece piece = Piece.of(transition.type(), transition.from(), x, y);
                assertThat(system.rotate(Board.empty(), piece, transition.turn()))
                        .isEqualTo(Rotation.blocked(piece));
            }
        }
    }

    @Test
    void turnsAtTheTopOfTheLargestBoards() {
        for (Board board : List.of(Board.empty(10, 4096), Board.empty(64, 4096))) {
            Board rough = board.withFilled(board.width() - 3, 4093).withFilled(board.width() - 5, 4095);
            Playfield plain = Boards.plain(rough);
            for (Transition transition : Transition.all(EnumSet.allOf(Turn.class))) {
                for (int i = 0; i < 20; i++) {
                    Piece piece =
                            Piece.of(transition.type(), transition.from(), board.width() - 1 - i % 4, 4095 - i / 4);
                    RotationSystem system = RotationSystems.srsX();
                    assertThat(system.rotate(rough, piece, transition.turn()))
                            .isEqualTo(system.rotate(plain, piece, transition.turn()));
                }
            }
        }
    }
}
