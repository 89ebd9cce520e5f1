package audit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.Counterexample;
import io.github.minokick.compare.Diagnosis;
import io.github.minokick.compare.Verdict;
import io.github.minokick.systems.RotationSystems;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RotatorTest {
    private static final RotationSystem SRS = RotationSystems.srs();

    @Test
    void firstAuditFailsAndNamesTheFlippedAxis() {
        AssertionError failure = assertThrows(AssertionError.class, Comparison.of(SRS, adapt(Rotator.FAULTY))::verify);
        assertTrue(failure.getMessage().contains("y is flipped"), failure::getMessage);
    }

    @Test
    void secondAuditNamesTheMissingTableWithCasesToReplay() {
        ComparisonReport report = Comparison.of(SRS, adapt(Rotator.HALF_MENDED)).report();
        assertEquals(Verdict.PROVED, report.verdict(Tetromino.T));
        assertEquals(
                Set.of(Diagnosis.Cause.I_USES_OTHER_TABLE), report.diagnosis().causes());
        assertEquals(8, report.counterexamples().size());
        for (Counterexample example : report.counterexamples()) {
            assertNotEquals(replay(SRS, example), replay(adapt(Rotator.HALF_MENDED), example));
            assertEquals(replay(SRS, example), replay(adapt(Rotator.MENDED), example));
        }
    }

    @Test
    void mendedRoutineIsProvedEqualToSrs() {
        ComparisonReport report = Comparison.of(SRS, adapt(Rotator.MENDED)).report();
        assertEquals(Verdict.PROVED, report.verdict(), report::toString);
    }

    private static Piece replay(RotationSystem system, Counterexample example) {
        return system.rotate(
                        example.board(), example.start(), example.transition().turn())
                .piece();
    }

    /** All the glue. The routine's collision test becomes {@code fits}, which is what makes a proof possible. */
    private static RotationSystem adapt(Rotator rotator) {
        return (field, piece, turn) -> {
            if (turn == Turn.HALF) {
                return Rotation.blocked(piece);
            }
            Grid axes = Playfield.yDown(field.width(), field.height(), (column, row) -> false);
            int direction = turn == Turn.CLOCKWISE ? 1 : -1;
            return rotator.rotate(block(axes, piece), direction, tried -> field.fits(piece(axes, tried)))
                    .map(turned -> Rotation.of(piece, piece(axes, turned)))
                    .orElse(Rotation.blocked(piece));
        };
    }

    private static Piece piece(Grid axes, Block block) {
        Tetromino type = Tetromino.parse(String.valueOf(block.letter()));
        return axes.piece(type, Orientation.values()[block.state()], block.minColumn(), block.minRow());
    }

    private static Block block(Grid axes, Piece piece) {
        Block box = new Block(piece.type().name().charAt(0), piece.orientation().ordinal(), 0, 0);
        return new Block(
                box.letter(), box.state(), axes.minColumn(piece) - box.minColumn(), axes.minRow(piece) - box.minRow());
    }
}
