package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.RotationSystems;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Systems that carry state through {@code after}. */
class StateTest {
    /** SRS until its budget of turns is spent, and then a turn with no regard for the field. */
    private record Tiring(int turnsLeft) implements RotationSystem {
        @Override
        public Rotation rotate(Playfield field, Piece piece, Turn turn) {
            return turnsLeft > 0 ? SRS.rotate(field, piece, turn) : Rotation.of(piece, piece.turnInBox(turn));
        }

        @Override
        public RotationSystem after(Rotation rotation) {
            return new Tiring(Math.max(0, turnsLeft - 1));
        }
    }

    private static ComparisonReport compare(RotationSystem reference, RotationSystem candidate) {
        return Comparison.of(reference, candidate)
                .withField(6, 7)
                .withPieces(Tetromino.T)
                .report();
    }

    @Test
    void undoDiffersFromSrsOnTheSecondTurn() {
        ComparisonReport report = compare(SRS, RotationSystems.withUndo(SRS));

        assertThat(report.counterexamples()).hasSize(8).allMatch(example -> example.earlierTurns() == 1);
        assertThat(report.toString()).contains("only after an earlier turn", ": after T:");
    }

    @Test
    void allowancesDifferOnlyOnceTheSmallerIsSpent() {
        ComparisonReport report =
                compare(RotationSystems.withUpwardKickLimit(SRS, 3), RotationSystems.withUpwardKickLimit(SRS, 4));

        assertThat(report.counterexamples()).isNotEmpty().allMatch(example -> example.earlierTurns() >= 3);
    }

    @Test
    void equalSystemsAreProvedInEveryState() {
        RotationSystem chain = RotationSystems.srsIfChain();

        assertThat(compare(RotationSystems.withUndo(SRS), RotationSystems.withUndo(chain))
                        .summary())
                .startsWith("proved")
                .contains("later states");
        assertThat(compare(RotationSystems.withUpwardKickLimit(SRS, 2), RotationSystems.withUpwardKickLimit(chain, 2))
                        .verdict())
                .isEqualTo(Verdict.PROVED);
    }

    @Test
    void statesWithoutEndAreNotProved() {
        assertThat(compare(SRS, new Tiring(1_000_000)).summary())
                .startsWith("unrefuted")
                .contains("more states");
    }

    @Test
    void aLawThatFailsOnlyInALaterStateFails() {
        LawResult result = Laws.of(new Tiring(5))
                .withField(6, 7)
                .withLaws(Law.NO_OVERLAP)
                .report()
                .get(Law.NO_OVERLAP);

        assertThat(result.summary()).isEqualTo("fails for I T L J S Z");
        assertThat(result.counterexamples()).allMatch(example -> example.earlierTurns() == 5);
    }

    @Test
    void undoKeepsTheStrictLawAndHasNoFixedLists() {
        Map<Law, LawResult> results = Laws.of(RotationSystems.withUndo(SRS))
                .withField(6, 7)
                .withPieces(Tetromino.I, Tetromino.T)
                .report();

        assertThat(results.values())
                .extracting(LawResult::summary)
                .containsExactly("holds", "holds", "holds", "n/a", "fails for I", "holds", "holds");
    }

    @Test
    void theTurnBackIsMadeWithTheAllowanceSpent() {
        Laws reversible = Laws.of(RotationSystems.withUpwardKickLimit(SRS, 1))
                .withField(6, 7)
                .withLaws(Law.REVERSIBLE);

        assertThatThrownBy(reversible::verify).hasMessageContaining("fails reversible");
    }
}
