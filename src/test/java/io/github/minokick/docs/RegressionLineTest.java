package io.github.minokick.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Grid;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.Counterexample;
import io.github.minokick.compare.Law;
import io.github.minokick.compare.Laws;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The line of Java in a report must compile, fail for the faulty system and pass for a sound one. */
class RegressionLineTest {
    private static final KickTable SRS = RotationSystems.srs();

    @TempDir
    Path scratch;

    private static List<Counterexample> differences(Comparison comparison) {
        return comparison
                .withField(8, 8)
                .withPieces(Tetromino.I)
                .withTurns(Turn.CLOCKWISE, Turn.COUNTERCLOCKWISE)
                .report()
                .counterexamples();
    }

    @Test
    void eachKindOfLineTellsTheFaultySystemFromASoundOne() throws Exception {
        RotationSystem chain = RotationSystems.srsIfChain();
        RotationSystem overlapping = (field, piece, turn) -> Rotation.of(piece, piece.turnInBox(turn));
        String overlaps = "(field, piece, turn) -> Rotation.of(piece, piece.turnInBox(turn))";

        StringBuilder code = new StringBuilder("RotationSystem sound = RotationSystems.srs();\n");

        check(code, "RotationSystems.srsIfChain()", differences(Comparison.of(SRS, chain)));
        check(
                code,
                "RotationSystems.srsIfChain()",
                differences(Comparison.of(SRS, chain).byCells()));
        check(code, "RotationSystems.withUndo(sound)", differences(Comparison.of(SRS, RotationSystems.withUndo(SRS))));
        check(code, overlaps, differences(Comparison.of(overlapping, SRS)));
        check(
                code,
                "RotationSystems.srsIfChain()",
                Laws.of(chain)
                        .withField(8, 8)
                        .withTurns(Turn.CLOCKWISE)
                        .withSamples(5)
                        .byCells()
                        .withLaws(Law.REVERSIBLE)
                        .report()
                        .get(Law.REVERSIBLE)
                        .counterexamples());
        RotationSystem stuck = (field, piece, turn) -> field instanceof Grid grid && grid.spareRows() > 0
                ? Rotation.blocked(piece)
                : SRS.rotate(field, piece, turn);
        check(
                code,
                "(field, piece, turn) -> field instanceof Grid grid && grid.spareRows() > 0"
                        + " ? Rotation.blocked(piece) : RotationSystems.srs().rotate(field, piece, turn)",
                differences(Comparison.of(SRS, stuck)));
        code.append("sound = RotationSystems.noKicks();\n");
        check(code, "RotationSystems.srs()", differences(Comparison.of(RotationSystems.noKicks(), SRS)));

        assertThat(code).contains("assert !system", ".cells()", "state.after", ".fits(", "Laws.of");
        Snippets.runWithImplicitImports(Page.parse(Path.of("lines.md"), "```java\n" + code + "```\n"), scratch);
    }

    private static void check(StringBuilder code, String faulty, List<Counterexample> examples) {
        assertThat(examples).isNotEmpty();
        for (Counterexample example : examples) {
            String java = example.toString().split("\n  java:  ", -1)[1];
            code.append("{ RotationSystem system = sound; " + java + " }\n")
                    .append("{ RotationSystem system = " + faulty + "; boolean failed = false;\n")
                    .append("try { " + java + " } catch (AssertionError e) { failed = true; }\n")
                    .append("assert failed; }\n");
        }
    }
}
