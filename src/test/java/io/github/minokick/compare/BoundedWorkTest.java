package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Interruptions and very large fields. */
class BoundedWorkTest {
    private static void assertStopsAtTheCall(Function<RotationSystem, Runnable> work, int call) {
        AtomicInteger calls = new AtomicInteger();
        RotationSystem interrupting = (field, piece, turn) -> {
            if (calls.incrementAndGet() == call) {
                Thread.currentThread().interrupt();
            }
            return RotationSystems.srsIfChain().rotate(field, piece, turn);
        };
        try {
            assertThatThrownBy(work.apply(interrupting)::run).isInstanceOf(CancellationException.class);
            assertThat(Thread.currentThread().isInterrupted()).isTrue();
            // A trace makes up to three calls.
            assertThat(calls.get()).isBetween(call, call + 2);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void anInterruptionEndsAnyPartOfTheWork() {
        List<Function<RotationSystem, Runnable>> works = List.of(
                system -> Comparison.of(SRS, system).withField(6, 8).withPieces(Tetromino.I)::report,
                system ->
                        Laws.of(system).withField(5, 5).withPieces(Tetromino.I).withSamples(0)::report,
                system -> KickCases.of(system).withField(6, 8).withPieces(Tetromino.I)::list);
        for (Function<RotationSystem, Runnable> work : works) {
            AtomicInteger total = new AtomicInteger();
            work.apply((field, piece, turn) -> {
                        total.incrementAndGet();
                        return RotationSystems.srsIfChain().rotate(field, piece, turn);
                    })
                    .run();
            for (int tenth = 0; tenth <= 10; tenth++) {
                assertStopsAtTheCall(work, Math.max(1, total.get() * tenth / 10));
            }
        }
    }

    @Test
    void codeThatIsInterruptedWhileItWaitsIsNotBlamed() {
        RotationSystem waiting = GameAdapter.yUp(10, 20, turn -> {
            throw new InterruptedException();
        });
        try {
            assertThatThrownBy(Comparison.of(SRS, waiting)::report).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void tablesAreProvedOnTheLargestFieldWithoutItsMiddleRows() {
        Comparison comparison = Comparison.of(SRS, RotationSystems.arikaSrs()).withPieces(Tetromino.I, Tetromino.T);
        ComparisonReport high = comparison.withField(64, 4096).report();

        assertThat(high.verdicts()).isEqualTo(comparison.report().verdicts());
        assertThat(high.counterexamples()).allMatch(Counterexample::isSmallest);
    }

    @Test
    void otherCodeIsTriedAtTheFloorAndTheTopOfAFieldThatIsTooLarge() {
        AtomicInteger calls = new AtomicInteger();
        RotationSystem lowCeiling = (field, piece, turn) -> {
            calls.incrementAndGet();
            return piece.type() == Tetromino.T && piece.maxY() == 4095
                    ? Rotation.blocked(piece)
                    : SRS.rotate(field, piece, turn);
        };
        ComparisonReport report = Comparison.of(SRS, lowCeiling)
                .withField(40, 4096)
                .withPieces(Tetromino.O, Tetromino.T)
                .report();

        assertThat(report.verdict(Tetromino.T)).isEqualTo(Verdict.REFUTED);
        assertThat(report.verdict(Tetromino.O)).isEqualTo(Verdict.UNREFUTED);
        assertThat(report.toString()).contains("only starts near its floor and its top");
        assertThat(report.toString().lines()).hasSizeLessThanOrEqualTo(60);
        assertThat(calls.get()).as("fewer calls than starts").isLessThan(40 * 4096 * 16 / 2);
    }

    @Test
    void codeThatTakesInAHugeFieldIsRefused() {
        for (RotationSystem system : List.of(Specimens.copying(SRS), Specimens.casting(SRS))) {
            assertThatThrownBy(Comparison.of(SRS, system).withField(16, 1024)::report)
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("a 16x1024 field has 16384 cells")
                    .hasMessageContaining("at most 12500");
        }
    }

    @Test
    void fewTransitionsMayHaveAFieldThatIsTooLargeForAll() {
        Comparison.of(SRS, Specimens.casting(SRS))
                .withField(16, 1024)
                .withPieces(Tetromino.O)
                .verify();
    }

    @Test
    void aProofDoesNotDependOnHowManyOtherTransitionsAreCompared() {
        RotationSystem readsAllOfAnS = (field, piece, turn) -> {
            if (piece.type() != Tetromino.S || piece.orientation() != Orientation.NORTH || piece.y() != 10) {
                return SRS.rotate(field, piece, turn);
            }
            for (Offset kick : SRS.kicks(new Transition(piece.type(), piece.orientation(), turn))) {
                piece.turnInBox(turn).move(kick).cells().forEach(cell -> field.isSolid(cell.x(), cell.y()));
            }
            return SRS.rotate(field, piece, turn);
        };

        assertThat(Comparison.of(SRS, readsAllOfAnS).report().verdict()).isEqualTo(Verdict.PROVED);
    }
}
