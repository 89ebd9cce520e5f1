package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Grid;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.RotationSystems;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that hides a turn, keeps mutable state or throws gets no verdict better than it deserves. */
class UnrulyCodeTest {
    private static final RotationSystem JSTRIS = RotationSystems.srsJstris180();

    private static Comparison compare(RotationSystem reference, RotationSystem candidate) {
        return Comparison.of(reference, candidate)
                .withField(8, 12)
                .withPieces(Tetromino.T)
                .withSamples(20);
    }

    private static Laws laws(RotationSystem system) {
        return Laws.of(system).withField(8, 12).withPieces(Tetromino.T).withSamples(20);
    }

    @Test
    void anUndeclaredHalfTurnIsCoveredOnceItIsNamed() {
        Comparison lambdas = compare(JSTRIS::rotate, RotationSystems.srsNullpomino180()::rotate);
        assertThat(lambdas.withTurns(Turn.CLOCKWISE, Turn.HALF).report().counterexamples())
                .hasSize(4)
                .allMatch(example -> example.transition().turn() == Turn.HALF);

        RotationSystem reckless = (field, piece, turn) ->
                turn == Turn.HALF ? Rotation.of(piece, piece.turnInBox(turn)) : SRS.rotate(field, piece, turn);
        Laws overlap = laws(reckless).withLaws(Law.NO_OVERLAP).withTurns(Turn.CLOCKWISE, Turn.HALF);
        assertThat(overlap.report().get(Law.NO_OVERLAP).verdict()).isEqualTo(Verdict.REFUTED);
    }

    @Test
    void theHeadlineNamesJustWhatWasCompared() {
        assertThat(compare(SRS, SRS::rotate)
                        .withTurns(Turn.CLOCKWISE, Turn.HALF)
                        .report()
                        .summary())
                .startsWith("proved: srs and custom are the same on every board, on a 8x12 field, for T cw only.");
    }

    @Test
    void aHeadlineThatSkippedHalfTurnsSaysSo() {
        assertThat(compare(JSTRIS::rotate, RotationSystems.srsNullpomino180()::rotate)
                        .report()
                        .summary())
                .contains("make the same quarter turns on every board", "; half turns were not compared.");
        assertThat(compare(SRS, RotationSystems.arikaSrs()).report().summary())
                .contains("are the same on every board")
                .doesNotContain("half turns");
    }

    @Test
    void aFaultOnlyOnAGridIsFoundAndVoidsEveryProof() {
        for (int row : new int[] {0, 11}) {
            RotationSystem twoFaced = (field, piece, turn) -> field instanceof Grid grid
                            && grid.minRow(Piece.parse("I:north:1:0")) == row
                            && piece.type() == Tetromino.T
                    ? RotationSystems.noKicks().rotate(field, piece, turn)
                    : SRS.rotate(field, piece, turn);
            ComparisonReport report =
                    compare(SRS, twoFaced).withPieces(Tetromino.O, Tetromino.T).report();

            assertThat(report.verdict(Tetromino.T)).isEqualTo(Verdict.REFUTED);
            assertThat(report.verdict(Tetromino.O)).isEqualTo(Verdict.UNREFUTED);
            assertThat(report.diagnosis().causeIds()).isEmpty();
            assertThat(report.toString())
                    .contains(
                            "Grid, though not on a Board",
                            row == 0 ? "rotate(Playfield.yUp(8, 12" : "rotate(Playfield.yDown(8, 12")
                    .doesNotContain("mutable field");
        }
    }

    @Test
    void aHalfTurnThatThrowsForOneTypeIsAFindingAndNotAMissingTurn() {
        RotationSystem faulty = (field, piece, turn) -> {
            if (turn == Turn.HALF && piece.type() == Tetromino.T) {
                throw new IllegalStateException("no table");
            }
            return JSTRIS.rotate(field, piece, turn);
        };
        ComparisonReport report = compare(JSTRIS, faulty).report();
        assertThat(report.summary()).doesNotContain("has the 180 turn");
        assertThat(report.toString()).contains("no table");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 6, 15, 30, 500})
    void aCounterThatIsNeverResetFailsDeterminismAndVoidsOtherProofs(int allowance) {
        AtomicInteger used = new AtomicInteger();
        RotationSystem counting = (field, piece, turn) -> {
            Rotation rotation = SRS.rotate(field, piece, turn);
            boolean upward = rotation.kick().filter(kick -> kick.dy() > 0).isPresent();
            return upward && used.getAndIncrement() >= allowance ? Rotation.blocked(piece) : rotation;
        };
        Map<Law, LawResult> results = laws(counting).report();
        assertThat(results.get(Law.DETERMINISTIC).verdict()).isEqualTo(Verdict.REFUTED);
        assertThat(results.get(Law.NO_OVERLAP).verdict()).isEqualTo(Verdict.UNREFUTED);
    }

    @Test
    void aThrowOnTheFirstCallAloneIsReported() {
        AtomicInteger calls = new AtomicInteger();
        RotationSystem lazy = (field, piece, turn) -> {
            if (calls.getAndIncrement() == 0) {
                throw new IllegalStateException("not loaded");
            }
            return SRS.rotate(field, piece, turn);
        };
        ComparisonReport report = compare(SRS, lazy).report();
        assertThat(report.verdict()).isEqualTo(Verdict.REFUTED);
        assertThat(report.toString()).contains("not loaded", "answered one turn in two ways");
    }

    @Test
    void aFaultThatDoesNotRepeatIsGivenNoOtherCause() {
        AtomicInteger calls = new AtomicInteger();
        RotationSystem flaky = (field, piece, turn) ->
                calls.incrementAndGet() % 1000 == 0 ? Rotation.blocked(piece) : SRS.rotate(field, piece, turn);
        Diagnosis diagnosis = compare(SRS, flaky).report().diagnosis();
        assertThat(diagnosis.causeIds()).isEmpty();
        assertThat(diagnosis.toString()).contains("answered one turn in two ways");
    }

    @Test
    void anyErrorIsAFindingUnderEveryLaw() {
        RotationSystem unwritten = (field, piece, turn) -> {
            throw new Error("TODO");
        };
        assertThat(compare(SRS, unwritten).report().toString()).contains("throws java.lang.Error: TODO");
        assertThat(laws(unwritten).report().values())
                .hasSize(Law.values().length)
                .allSatisfy(result ->
                        assertThat(result.toString()).startsWith("fails").contains("TODO"));
    }

    @Test
    void codeThatNeedsABoardIsTriedFromEveryStart() {
        Piece unlucky = Piece.parse("T:west:7:6");
        RotationSystem faulty = Specimens.casting((field, piece, turn) ->
                piece.equals(unlucky) ? Rotation.blocked(piece) : SRS.rotate(field, piece, turn));
        ComparisonReport report = compare(SRS, faulty).withSamples(0).report();
        assertThat(report.counterexamples()).extracting(Counterexample::start).containsExactly(unlucky, unlucky);
        assertThat(report.diagnosis().causeIds()).isEmpty();
    }
}
