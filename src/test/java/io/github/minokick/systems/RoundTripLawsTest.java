package io.github.minokick.systems;

import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.COUNTERCLOCKWISE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.testing.TurnCase;
import io.github.minokick.testing.TurnCases;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

/** The law table of docs/strategies.md: a property for each cell that holds, a counterexample for each that fails. */
class RoundTripLawsTest {
    private static final RotationSystem SRS = RotationSystems.srs();
    private static final RotationSystem IF_CHAIN = RotationSystems.srsIfChain();
    private static final RotationSystem WALL_OFFSET = RotationSystems.wallOffset();

    @Provide
    Arbitrary<TurnCase> anyPiece() {
        return TurnCases.quarterTurns();
    }

    @Provide
    Arbitrary<TurnCase> allButI() {
        return TurnCases.quarterTurnsOf("OTLJSZ");
    }

    @Property(seed = "101")
    @StatisticsReport(onFailureOnly = true)
    void freeRoundTripHoldsForSrs(@ForAll("anyPiece") TurnCase turn) {
        checkFreeRoundTrip(SRS, turn);
    }

    @Property(seed = "102")
    @StatisticsReport(onFailureOnly = true)
    void freeRoundTripHoldsForTheIfChain(@ForAll("anyPiece") TurnCase turn) {
        checkFreeRoundTrip(IF_CHAIN, turn);
    }

    @Property(seed = "103")
    @StatisticsReport(onFailureOnly = true)
    void freeRoundTripHoldsForWallOffset(@ForAll("anyPiece") TurnCase turn) {
        checkFreeRoundTrip(WALL_OFFSET, turn);
    }

    @Test
    void strictRoundTripFailsForSrs() {
        assertThat(thereAndBack(SRS, "..........", "T:north:4:0", CLOCKWISE)).isEqualTo("T:east:3:1 T:north:3:1");
    }

    @Test
    void strictRoundTripFailsForTheIfChain() {
        assertThat(thereAndBack(IF_CHAIN, "..........", "T:north:4:0", CLOCKWISE))
                .isEqualTo("T:east:3:1 T:north:3:1");
    }

    @Test
    void strictRoundTripFailsForWallOffset() {
        assertThat(thereAndBack(WALL_OFFSET, "..........", "T:east:0:5", CLOCKWISE))
                .isEqualTo("T:south:1:5 T:east:1:5");
    }

    @Property(seed = "104", tries = 2000)
    @StatisticsReport(onFailureOnly = true)
    void reversibleHoldsForSrs(@ForAll("anyPiece") TurnCase turn) {
        checkReversible(SRS, turn);
    }

    @Test
    void reversibleFailsForTheIfChainsI() {
        assertThat(thereAndBack(IF_CHAIN, "....X...../..........", "I:south:2:0", COUNTERCLOCKWISE))
                .isEqualTo("I:east:1:2 blocked");
    }

    @Property(seed = "105")
    @StatisticsReport(onFailureOnly = true)
    void reversibleHoldsForTheIfChainsOtherPieces(@ForAll("allButI") TurnCase turn) {
        checkReversible(IF_CHAIN, turn);
    }

    @Test
    void reversibleFailsForWallOffset() {
        assertThat(thereAndBack(WALL_OFFSET, ".X......../........../..........", "T:east:0:1", CLOCKWISE))
                .isEqualTo("T:south:1:1 blocked");
    }

    @Property(seed = "106")
    void oppositeKicksHoldsForSrs(@ForAll Tetromino type, @ForAll Orientation from, @ForAll Turn turn) {
        Transition transition = new Transition(type, from, turn);
        assertThat(Probe.kicks(SRS, transition.opposite())).isEqualTo(negatedKicks(SRS, transition));
    }

    @Property(seed = "107")
    void oppositeKicksFailsForEveryIListOfTheIfChainAndNoOther(@ForAll Tetromino type, @ForAll Orientation from) {
        Transition transition = new Transition(type, from, CLOCKWISE);
        assertThat(Probe.kicks(IF_CHAIN, transition.opposite()).equals(negatedKicks(IF_CHAIN, transition)))
                .isEqualTo(type != Tetromino.I);
    }

    @Test
    void oppositeKicksDoesNotApplyToWallOffsetWhoseOneTestDependsOnThePlace() {
        assertThat(WALL_OFFSET).isNotInstanceOf(KickTable.class);
        assertThat(Stream.of("I:east:0:9", "I:east:1:9", "I:east:2:9", "I:east:9:9")
                        .map(piece -> WALL_OFFSET.rotate(Board.empty(), Piece.parse(piece), CLOCKWISE))
                        .map(rotation -> rotation.test().orElseThrow() + " "
                                + rotation.kick().orElseThrow()))
                .containsExactly("0 (2,0)", "0 (1,0)", "0 (0,0)", "0 (-1,0)");
    }

    @Test
    void mirrorFailsForTheIOfSrs() {
        assertThat(resultAndMirrored(SRS, ".....X..../........../..........", "I:north:4:3", CLOCKWISE))
                .isEqualTo("I:east:3:3 I:east:6:3");
    }

    @Property(seed = "108")
    @StatisticsReport(onFailureOnly = true)
    void mirrorHoldsForTheOtherPiecesOfSrs(@ForAll("allButI") TurnCase turn) {
        checkMirror(SRS, turn);
    }

    @Test
    void mirrorFailsForTheIfChainsI() {
        assertThat(resultAndMirrored(IF_CHAIN, "..........", "I:north:4:0", CLOCKWISE))
                .isEqualTo("I:east:4:2 I:east:6:2");
    }

    @Property(seed = "109")
    @StatisticsReport(onFailureOnly = true)
    void mirrorHoldsForTheIfChainsOtherPieces(@ForAll("allButI") TurnCase turn) {
        checkMirror(IF_CHAIN, turn);
    }

    @Property(seed = "110")
    @StatisticsReport(onFailureOnly = true)
    void mirrorHoldsForWallOffset(@ForAll("anyPiece") TurnCase turn) {
        checkMirror(WALL_OFFSET, turn);
    }

    private static void checkFreeRoundTrip(RotationSystem system, TurnCase turn) {
        Rotation there = covered(turn.under(system));
        if (there.kick().equals(Optional.of(Offset.ZERO))) {
            Rotation back =
                    system.rotate(turn.board(), there.piece(), turn.turn().opposite());
            assertThat(back.piece()).isEqualTo(turn.piece());
        }
    }

    private static void checkReversible(RotationSystem system, TurnCase turn) {
        Rotation there = covered(turn.under(system));
        if (there.turned()) {
            assertThat(system.rotate(turn.board(), there.piece(), turn.turn().opposite())
                            .turned())
                    .isTrue();
        }
    }

    private static void checkMirror(RotationSystem system, TurnCase turn) {
        assertThat(inTheMirror(system, turn.board(), turn.piece(), turn.turn()))
                .isEqualTo(covered(turn.under(system)).piece());
    }

    private static Piece inTheMirror(RotationSystem system, Board board, Piece piece, Turn turn) {
        return system.rotate(board.mirror(), piece.mirror(board), turn.opposite())
                .piece()
                .mirror(board);
    }

    private static Rotation covered(Rotation rotation) {
        Statistics.collect(TurnCase.kindOf(rotation));
        Statistics.coverage(coverage -> {
            coverage.check("unkicked").percentage(percent -> percent > 25);
            coverage.check("kicked").percentage(percent -> percent > 3);
            coverage.check("blocked").percentage(percent -> percent > 5);
        });
        return rotation;
    }

    private static List<Offset> negatedKicks(RotationSystem system, Transition transition) {
        return Probe.kicks(system, transition).stream().map(Offset::negate).toList();
    }

    private static String thereAndBack(RotationSystem system, String rows, String start, Turn turn) {
        Board board = Board.parse(rows);
        assertThat(board.fits(Piece.parse(start))).isTrue();
        Piece there = system.rotate(board, Piece.parse(start), turn).piece();
        Rotation back = system.rotate(board, there, turn.opposite());
        return there + " " + (back.turned() ? back.piece() : "blocked");
    }

    private static String resultAndMirrored(RotationSystem system, String rows, String start, Turn turn) {
        Board board = Board.parse(rows);
        Piece piece = Piece.parse(start);
        assertThat(board.fits(piece)).isTrue();
        return system.rotate(board, piece, turn).piece() + " " + inTheMirror(system, board, piece, turn);
    }
}
