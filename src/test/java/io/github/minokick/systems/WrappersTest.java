package io.github.minokick.systems;

import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.COUNTERCLOCKWISE;
import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.testing.Probe;
import io.github.minokick.testing.TurnCase;
import io.github.minokick.testing.TurnCases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WrappersTest {
    private static final Board EMPTY = Board.empty();
    private static final Piece I_ON_FLOOR = Piece.parse("I:north:4:0");
    private static final KickTable SRS = RotationSystems.srs();
    private static final RotationSystem UNDOING = RotationSystems.withUndo(SRS);
    private static final Rotation LEFT = UNDOING.rotate(EMPTY, I_ON_FLOOR, COUNTERCLOCKWISE);

    @Test
    void wrappersCarryTheInnerSystemsState() {
        RotationSystem inner = RotationSystems.arsTi();
        for (RotationSystem system :
                List.of(RotationSystems.withUndo(inner), RotationSystems.withUpwardKickLimit(inner, 5))) {
            Rotation rise = system.rotate(EMPTY, I_ON_FLOOR, CLOCKWISE);
            assertThat(rise.turned()).isTrue();
            assertThat(system.after(rise).rotate(EMPTY, I_ON_FLOOR, CLOCKWISE).turned())
                    .isFalse();
        }
    }

    @Test
    void undoingADownwardBaseShiftSpendsNoUpwardKick() {
        RotationSystem system =
                RotationSystems.withUndo(RotationSystems.withUpwardKickLimit(RotationSystems.arsTi(), 1));
        Piece atWall = Piece.parse("T:east:0:5");
        Rotation there = system.rotate(EMPTY, atWall, COUNTERCLOCKWISE);
        Rotation back = system.after(there).rotate(EMPTY, there.piece(), CLOCKWISE);
        assertThat(back).isEqualTo(Rotation.of(Piece.parse("T:north:1:4"), atWall));
        assertThat(system.after(there)
                        .after(back)
                        .rotate(EMPTY, I_ON_FLOOR, CLOCKWISE)
                        .turned())
                .isTrue();
    }

    @Test
    void aKickAfterAnEarlierTurnStillCountsUnderUndo() {
        RotationSystem system = RotationSystems.withUndo(RotationSystems.withUpwardKickLimit(SRS, 1));
        system = system.after(system.rotate(EMPTY, Piece.parse("I:east:5:9"), COUNTERCLOCKWISE));
        system = system.after(system.rotate(EMPTY, I_ON_FLOOR, CLOCKWISE));
        assertThat(system.rotate(EMPTY, I_ON_FLOOR, CLOCKWISE).turned()).isFalse();
    }

    @Test
    void aDropForgetsTheWayBackButNotTheSpentKick() {
        RotationSystem limited = RotationSystems.withUpwardKickLimit(SRS, 1);
        assertThat(RotationSystems.withUndo(limited).after(LEFT).afterMove())
                .isEqualTo(RotationSystems.withUndo(limited.after(LEFT)));
        assertThat(RotationSystems.withUpwardKickLimit(UNDOING.after(LEFT), 2).afterMove())
                .isEqualTo(RotationSystems.withUpwardKickLimit(UNDOING, 2));
    }

    @Test
    void wrappersKeepTurnsAndSpawnsAndSayWhatTheyAre() {
        KickTable dtet = RotationSystems.dtet();
        List<RotationSystem> wrapped = List.of(
                RotationSystems.withUndo(dtet),
                RotationSystems.withoutUpwardKicks(dtet),
                RotationSystems.withUpwardKickLimit(dtet, 2),
                RotationSystems.withStrictUpwardKickLimit(dtet, 0),
                RotationSystems.withoutKicks(dtet));
        assertThat(wrapped)
                .hasToString("[dtet+undo, dtet+no-upward-kicks, dtet+upward-kicks-2,"
                        + " dtet+strict-upward-kicks-0, dtet+no-kicks]");
        for (RotationSystem system : wrapped) {
            assertThat(system).hasToString(system.name());
            assertThat(system.turns()).isEqualTo(dtet.turns());
            assertThat(system.spawn(Tetromino.T, EMPTY)).hasToString("T:south:4:19");
        }
        assertThat(refusalOf(() -> RotationSystems.withUpwardKickLimit(dtet, -1)))
                .startsWith("the limit on upward kicks is -1");
    }

    @Provide
    Arbitrary<TurnCase> cases() {
        return TurnCases.allTurns();
    }

    @Property(seed = "170", tries = 4000)
    @StatisticsReport(onFailureOnly = true)
    void withoutUpwardKicksTheLaterTestsStillGetTheirChance(@ForAll("cases") TurnCase turn) {
        for (RotationSystem[] forms : Limited.FORMS) {
            KickTable table = (KickTable) forms[0];
            Rotation expected = firstTestThatDoesNotRise(table, turn);
            Rotation fromTable = turn.under(forms[1]);
            assertThat(turn.under(forms[2])).isEqualTo(expected);
            assertThat(turn.under(forms[3]).piece()).isEqualTo(expected.piece());
            assertThat(List.of(fromTable.piece(), fromTable.kick(), fromTable.upgradesSpin()))
                    .isEqualTo(List.of(expected.piece(), expected.kick(), expected.upgradesSpin()));
            if (!expected.equals(turn.under(table))) {
                Statistics.collect(expected.turned() ? "later test" : "blocked");
            }
        }
        Statistics.coverage(coverage -> Stream.of("later test", "blocked")
                .forEach(kind -> coverage.check(kind).count(count -> count > 20)));
    }

    /** A table; the same without upward kicks; with its one allowed kick spent; and as a lambda that names no kick. */
    private static final class Limited {
        static final List<RotationSystem[]> FORMS = Stream.of(SRS, RotationSystems.srsPlus(), RotationSystems.tetraX())
                .map(table -> new RotationSystem[] {
                    table,
                    RotationSystems.withoutUpwardKicks(table),
                    RotationSystems.withUpwardKickLimit(table, 1).after(LEFT),
                    RotationSystems.withoutUpwardKicks(namingNoKicks(table))
                })
                .toList();
    }

    private static Rotation firstTestThatDoesNotRise(KickTable table, TurnCase turn) {
        Piece start = turn.piece();
        Transition transition = new Transition(start.type(), start.orientation(), turn.turn());
        List<Offset> kicks = table.turns().contains(turn.turn()) ? table.kicks(transition) : List.of();
        for (int test = 0; test < kicks.size(); test++) {
            Piece end = start.turnInBox(turn.turn()).move(kicks.get(test));
            if (kicks.get(test).dy() <= 0 && turn.plain().fits(end)) {
                Rotation rotation = Rotation.of(start, end).withKick(test, kicks.get(test));
                return table.upgradesSpin(transition, test) ? rotation.withSpinUpgrade() : rotation;
            }
        }
        return Rotation.blocked(start);
    }

    @Test
    void aTableWithoutUpwardKicksStaysATableAndKeepsItsMarks() {
        KickTable table = (KickTable) RotationSystems.withoutUpwardKicks(SRS);
        Transition down = Transition.parse("T.NE");
        assertThat(Probe.text(table.kicks(down))).isEqualTo("(0,0) (-1,0) (0,-2) (-1,-2)");
        assertThat(IntStream.range(0, 5).filter(test -> table.upgradesSpin(down, test)))
                .containsExactly(3);
        assertThat(Probe.text(table.kicks(down.opposite()))).isEqualTo("(0,0) (1,0) (1,-1)");
    }

    @Test
    void aListOfOnlyUpwardKicksBlocksItsTurn() {
        RotationSystem system = RotationSystems.withoutUpwardKicks(SRS.toBuilder("rising", YAxis.UP)
                .kicks("T", "NE", "(0,1) (0,2)")
                .build());
        assertThat(system.rotate(EMPTY, Piece.parse("T:north:4:9"), CLOCKWISE).turned())
                .isFalse();
        assertThat(system.name()).isEqualTo("rising+no-upward-kicks");
    }

    @Test
    void anUpwardBaseShiftIsNotAKick() {
        Rotation rotation = RotationSystems.withoutUpwardKicks(RotationSystems.ars())
                .rotate(EMPTY, Piece.parse("T:north:4:0"), CLOCKWISE);
        assertThat(rotation.piece()).hasToString("T:east:4:1");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 15})
    void aPieceGetsExactlyItsAllowanceOfUpwardKicks(int limit) {
        RotationSystem system = RotationSystems.withUpwardKickLimit(SRS, limit);
        for (int attempt = 0; attempt < limit + 2; attempt++) {
            system = system.after(system.rotate(EMPTY, I_ON_FLOOR.move(0, 9), CLOCKWISE));
            Rotation rise = system.rotate(EMPTY, I_ON_FLOOR, CLOCKWISE);
            assertThat(rise.turned()).isEqualTo(attempt < limit);
            system = system.after(rise);
        }
        assertThat(system.after(LEFT)).as("a search sees the states run out").isEqualTo(system);
    }

    @Test
    void aStrictLimitBlocksTheTurnWhereTheOtherGoesOnToALaterTest() {
        Board board = Board.parse("....X...../......X.../..........");
        Piece start = Piece.parse("L:north:4:3");
        Rotation upward = SRS.rotate(board, start, CLOCKWISE);
        RotationSystem strict = RotationSystems.withStrictUpwardKickLimit(SRS, 1);
        RotationSystem skipping = RotationSystems.withUpwardKickLimit(SRS, 1);
        assertThat(strict.rotate(board, start, CLOCKWISE)).isEqualTo(upward);
        assertThat(strict.after(upward).rotate(board, start, CLOCKWISE)).isEqualTo(Rotation.blocked(start));
        assertThat(skipping.after(upward)
                        .rotate(board, start, CLOCKWISE)
                        .piece()
                        .y())
                .isEqualTo(1);
    }

    @Property(tries = 300)
    void aSpentStrictLimitBlocksExactlyTheTurnsThatRise(@ForAll("cases") TurnCase turn) {
        for (RotationSystem system : RotationSystems.all()) {
            Rotation usual = turn.under(system);
            boolean rises = usual.kick().orElse(Offset.ZERO).dy() > 0;
            assertThat(turn.under(RotationSystems.withStrictUpwardKickLimit(system, 0)))
                    .isEqualTo(rises ? Rotation.blocked(turn.piece()) : usual);
        }
    }

    @Property(tries = 200)
    void withoutKicksAnySystemMakesItsUnkickedTurnOrNone(@ForAll("cases") TurnCase turn) {
        for (RotationSystem system : RotationSystems.all()) {
            Rotation usual = turn.under(system);
            boolean unkicked = usual.kick().equals(Optional.of(Offset.ZERO));
            Rotation expected = unkicked ? usual : Rotation.blocked(turn.piece());
            RotationSystem kickFree = RotationSystems.withoutKicks(system);
            assertThat(turn.under(kickFree)).as("%s", kickFree).isEqualTo(expected);
            assertThat(kickFree instanceof KickTable).isEqualTo(system instanceof KickTable);
            assertThat(turn.under(RotationSystems.withoutKicks(namingNoKicks(system))))
                    .as("%s as a lambda", system)
                    .isEqualTo(expected);
        }
    }

    @Test
    void withoutKicksFindsTheUnkickedTurnAnywhereInAList() {
        KickTable late = SRS.toBuilder("late", YAxis.UP)
                .kicks("T", "NE", "(0,-1) (0,0)")
                .kicks("T", "NW", "(0,-1)")
                .build();
        RotationSystem kickFree = RotationSystems.withoutKicks(late);
        Piece start = Piece.parse("T:north:4:9");
        assertThat(kickFree.rotate(EMPTY, start, CLOCKWISE).piece()).hasToString("T:east:4:9");
        assertThat(kickFree.rotate(EMPTY, start, COUNTERCLOCKWISE).turned()).isFalse();
    }

    private static RotationSystem namingNoKicks(RotationSystem system) {
        return (field, piece, turn) -> {
            Rotation rotation = system.rotate(field, piece, turn);
            return rotation.turned() ? Rotation.of(piece, rotation.piece()) : rotation;
        };
    }

    @Test
    void codeThatReadsSingleCellsIsBlockedInsteadOfSteered() {
        List<Board> seen = new ArrayList<>();
        RotationSystem system = RotationSystems.withoutUpwardKicks((field, piece, turn) -> {
            seen.add(Board.copyOf(field));
            return SRS.rotate(Board.copyOf(field), piece, turn);
        });
        Board board = Board.parse("7x9:X......");
        assertThat(system.rotate(board, I_ON_FLOOR, CLOCKWISE)).isEqualTo(Rotation.blocked(I_ON_FLOOR));
        assertThat(seen).hasSize(2).containsOnly(board);
    }
}
