package io.github.minokick;

import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.COUNTERCLOCKWISE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.testing.Fails;
import io.github.minokick.testing.Probe;
import io.github.minokick.testing.TurnCase;
import io.github.minokick.testing.TurnCases;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Group;
import net.jqwik.api.Label;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/**
 * Does a piece that is turned left and then right return to its start? The question can mean five things. Each group
 * states one of them as a law, and then tries it on the three strategies.
 *
 * <p>Where a law is false, the property is marked {@link Fails}: jqwik must find a counterexample, and shrink it to a
 * few cells. Seeds are fixed; run with {@code -Dseed=fresh} for new cases.
 */
@PropertyDefaults(tries = 3000)
class SymmetryTest {
    private static final RotationSystem SRS = RotationSystems.srs();
    private static final RotationSystem IF_CHAIN = RotationSystems.srsIfChain();
    private static final RotationSystem WALL_OFFSET = RotationSystems.wallOffset();

    @Group
    @Label("strict-round-trip: left then right, or right then left, returns the piece to its start")
    class LeftThenRight {
        boolean law(RotationSystem system, TurnCase turn) {
            Rotation there = turn.under(system);
            return !there.turned() || turn.backUnder(system).piece().equals(turn.piece());
        }

        @Property
        @Fails(shrinkingToCells = 2)
        boolean failsForSrs(@ForAll("anyPiece") TurnCase turn) {
            return law(SRS, turn);
        }

        @Property
        @Fails(shrinkingToCells = 2)
        boolean failsForTheIfChain(@ForAll("anyPiece") TurnCase turn) {
            return law(IF_CHAIN, turn);
        }

        @Property
        @Fails(shrinkingToCells = 0)
        boolean failsForWallOffset(@ForAll("anyPiece") TurnCase turn) {
            return law(WALL_OFFSET, turn);
        }

        /** The tutorial's author took this for a bug of the if-chain. The turn back fits, so it never undoes the kick. */
        @Example
        void anIOnTheFloorEndsAColumnAsideUnderCorrectSrsToo() {
            TurnCase left = TurnCase.of("..........", "I:north:4:0", COUNTERCLOCKWISE);
            for (RotationSystem system : List.of(SRS, IF_CHAIN)) {
                assertThat(left.under(system)).hasToString("I:north:4:0 -> I:west:3:1 by test 3 (-1,2)");
                assertThat(left.backUnder(system)).hasToString("I:west:3:1 -> I:north:3:2 by test 0 (0,0)");
            }
        }

        @Property
        boolean holdsForAllThreeOnceTheyRememberTheLastTurn(@ForAll("anyPiece") TurnCase turn) {
            return Stream.of(SRS, IF_CHAIN, WALL_OFFSET)
                    .allMatch(system -> law(RotationSystems.withUndo(system), turn));
        }
    }

    @Group
    @Label("free-round-trip: the opposite turn undoes a turn that did not kick")
    class FreeRoundTrip {
        boolean law(RotationSystem system, TurnCase turn) {
            boolean unkicked = turn.under(system).kick().equals(Optional.of(Offset.ZERO));
            return !unkicked || turn.backUnder(system).piece().equals(turn.piece());
        }

        @Property
        boolean holdsForSrs(@ForAll("anyPiece") TurnCase turn) {
            return law(SRS, turn);
        }

        @Property
        boolean holdsForTheIfChain(@ForAll("anyPiece") TurnCase turn) {
            return law(IF_CHAIN, turn);
        }

        @Property
        boolean holdsForWallOffset(@ForAll("anyPiece") TurnCase turn) {
            return law(WALL_OFFSET, turn);
        }
    }

    @Group
    @Label("reversible: after a successful turn, the opposite turn is never blocked")
    class Reversible {
        boolean law(RotationSystem system, TurnCase turn) {
            return !turn.under(system).turned() || turn.backUnder(system).turned();
        }

        @Property
        boolean holdsForSrs(@ForAll("anyPiece") TurnCase turn) {
            return law(SRS, turn);
        }

        /** This is the if-chain's real fault. */
        @Property
        @Fails(shrinkingToCells = 6)
        boolean failsForTheIfChainsI(@ForAll("onlyI") TurnCase turn) {
            return law(IF_CHAIN, turn);
        }

        @Property
        boolean holdsForTheIfChainsOtherPieces(@ForAll("allButI") TurnCase turn) {
            return law(IF_CHAIN, turn);
        }

        @Property
        @Fails(shrinkingToCells = 1)
        boolean failsForWallOffset(@ForAll("anyPiece") TurnCase turn) {
            return law(WALL_OFFSET, turn);
        }

        @Example
        void oneCellIsEnoughToTrapTheIfChainsI() {
            TurnCase left = TurnCase.of("....X...../..........", "I:south:2:0", COUNTERCLOCKWISE);
            assertThat(left.under(IF_CHAIN).piece()).hasToString("I:east:1:2");
            assertThat(left.backUnder(IF_CHAIN).turned()).isFalse();
        }
    }

    @Group
    @Label("opposite-kicks: the turn back tries the same kicks, negated")
    class OppositeKicks {
        boolean law(RotationSystem system, Transition there) {
            List<Offset> negated =
                    Probe.kicks(system, there).stream().map(Offset::negate).toList();
            return Probe.kicks(system, there.opposite()).equals(negated);
        }

        @Property
        boolean holdsForSrs(@ForAll Tetromino type, @ForAll Orientation from) {
            return law(SRS, new Transition(type, from, CLOCKWISE));
        }

        @Property
        boolean failsForEveryListOfTheIfChainsIAndNoOther(@ForAll Tetromino type, @ForAll Orientation from) {
            return law(IF_CHAIN, new Transition(type, from, CLOCKWISE)) == (type != Tetromino.I);
        }

        @Example
        void doesNotApplyToWallOffsetWhoseOneKickDependsOnThePlace() {
            assertThat(Stream.of("I:east:0:9", "I:east:1:9", "I:east:2:9", "I:east:9:9")
                            .map(piece -> TurnCase.of("..........", piece, CLOCKWISE))
                            .map(turn -> turn.under(WALL_OFFSET).kick().orElseThrow()))
                    .containsExactly(new Offset(2, 0), new Offset(1, 0), Offset.ZERO, new Offset(-1, 0));
        }
    }

    @Group
    @Label("mirror: mirroring the board, the piece and the turn mirrors the result")
    class Mirror {
        boolean law(RotationSystem system, TurnCase turn) {
            Piece mirroredResult = turn.under(system).piece().mirror(turn.board());
            return turn.mirror().under(system).piece().equals(mirroredResult);
        }

        @Property
        @Fails(shrinkingToCells = 4)
        boolean failsForTheIOfSrs(@ForAll("onlyI") TurnCase turn) {
            return law(SRS, turn);
        }

        @Property
        @Fails(shrinkingToCells = 4)
        boolean failsForTheIfChainsI(@ForAll("onlyI") TurnCase turn) {
            return law(IF_CHAIN, turn);
        }

        @Property
        boolean holdsForTheOtherPiecesOfBoth(@ForAll("allButI") TurnCase turn) {
            return law(SRS, turn) && law(IF_CHAIN, turn);
        }

        @Property
        boolean holdsForWallOffset(@ForAll("anyPiece") TurnCase turn) {
            return law(WALL_OFFSET, turn);
        }
    }

    /** A law about kicks would hold for no good reason if the cases seldom kicked. */
    @Property
    @StatisticsReport(onFailureOnly = true)
    void theCasesMakeEveryStrategyTurnKickAndBlock(@ForAll("anyPiece") TurnCase turn) {
        for (RotationSystem system : List.of(SRS, IF_CHAIN, WALL_OFFSET)) {
            Statistics.label(system.name()).collect(TurnCase.kindOf(turn.under(system)));
            Statistics.label(system.name()).coverage(coverage -> {
                coverage.check("unkicked").percentage(percent -> percent > 25);
                coverage.check("kicked").percentage(percent -> percent > 3);
                coverage.check("blocked").percentage(percent -> percent > 5);
            });
        }
    }

    @Provide
    Arbitrary<TurnCase> anyPiece() {
        return TurnCases.quarterTurns();
    }

    @Provide
    Arbitrary<TurnCase> onlyI() {
        return TurnCases.quarterTurnsOf("I");
    }

    @Provide
    Arbitrary<TurnCase> allButI() {
        return TurnCases.quarterTurnsOf("OTLJSZ");
    }
}
