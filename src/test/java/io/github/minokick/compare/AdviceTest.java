package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Offset;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A report puts the worst first, and gives advice that can be pasted. */
class AdviceTest {
    private static ComparisonReport report(RotationSystem candidate, Tetromino type) {
        return Comparison.of(SRS, candidate)
                .withField(10, 20)
                .withPieces(type)
                .withTurns(Turn.CLOCKWISE)
                .report();
    }

    @Test
    void aWrongKickHidesNeitherACrashNorAnOverlap() {
        RotationSystem game = (field, piece, turn) -> {
            Rotation right = SRS.rotate(field, piece, turn);
            if (!right.turned()) {
                throw new IllegalStateException("out of kicks");
            }
            int test = right.test().orElseThrow();
            if (test == 3) {
                return Rotation.of(piece, piece.turnInBox(turn));
            }
            return test == 0 ? Rotation.blocked(piece) : right;
        };
        ComparisonReport report = report(game, Tetromino.T);

        assertThat(report.counterexamples())
                .hasSize(4)
                .noneMatch(example -> example.summary().contains("throws"));
        assertThat(List.of(report.toString(), report.fullText()))
                .allSatisfy(text -> assertThat(text)
                        .containsSubsequence(
                                "\nA crash, seen in 4 transitions. On ",
                                "IllegalStateException: out of kicks",
                                "\nA piece left in a wall",
                                "which does not fit",
                                "\nAnother wrong answer, seen in 4 transitions. On the empty board, for T:"));
        assertThat(report.toString()).containsPattern("\nT\\.\\w+: .*out of kicks");
    }

    @Test
    void aCrashHidesNoWrongKick() {
        RotationSystem typo = SRS.toBuilder("typo", YAxis.UP)
                .kicks("T", "NE", "(0,0) (-1,0) (-1,1) (0,-2) (1,-2)")
                .build();
        RotationSystem game = (field, piece, turn) -> {
            if (piece.minX() == 0) {
                throw new ArrayIndexOutOfBoundsException(-1);
            }
            return typo.rotate(field, piece, turn);
        };
        ComparisonReport report = report(game, Tetromino.T);

        assertThat(report.counterexamples())
                .allMatch(example -> example.summary().contains("throws"));
        assertThat(report.toString())
                .containsSubsequence("A crash, seen in 4 transitions", "Another wrong answer, seen in 1 transition.");
    }

    @Test
    void aYDownGameIsGivenItsOwnNumbers() {
        RotationSystem pastedFromTheWiki = GameAdapter.yDown(10, 20, turn -> {
            String row = "T." + "NESWN".substring(turn.state(), turn.state() + 2);
            for (Offset kick : SRS.kicks(Transition.parse(row))) {
                if (turn.fitsInBox(turn.state() + 1, turn.boxColumn() + kick.dx(), turn.boxRow() + kick.dy())) {
                    return turn.endInBox(turn.state() + 1, turn.boxColumn() + kick.dx(), turn.boxRow() + kick.dy());
                }
            }
            return turn.blocked();
        });
        ComparisonReport report = report(pastedFromTheWiki, Tetromino.T);

        assertThat(report.fullText())
                .containsOnlyOnce("Kicks are (x,y)")
                .containsSubsequence("with y downward", "T.NE\n")
                .containsIgnoringWhitespaces("""
                        T.NE
                          srs   (0,0) (-1,0) (-1,-1) (0,2) (-1,2)
                          game  (0,0) (-1,0) (-1,1)* (0,-2)* (-1,-2)*
                          paste: {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}
                        """);
        assertThat(report.diagnosis().rows().get(0).reference()).contains(SRS.kicks(Transition.parse("T.NE")));
    }

    @Test
    void anOrderIsMarkedOnlyIfABoardCanShowIt() {
        // A flat I that fits to both sides also fits unkicked; an upright one need not.
        RotationSystem swapped = SRS.toBuilder("swapped", YAxis.UP)
                .kicks("I", "WN", "(0,0) (-2,0) (1,0) (1,-2) (-2,2)")
                .kicks("I", "NE", "(0,0) (1,0) (-2,0) (-2,-1) (1,2)")
                .build();
        assertThat(report(swapped, Tetromino.I).fullText())
                .containsIgnoringWhitespaces("swapped (0,0) (-2,0) (1,0) (1,-2) (-2,2)*")
                .containsIgnoringWhitespaces("swapped (0,0) (1,0)* (-2,0)* (-2,-1) (1,2)");
    }

    @Test
    void aCataloguedSystemIsNotCorrected() {
        assertThat(report(RotationSystems.arikaSrs(), Tetromino.I).fullText())
                .contains("* marks a difference")
                .doesNotContain("paste:");
    }
}
