package io.github.minokick.benchmarks;

import io.github.minokick.Board;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.Verdict;
import io.github.minokick.systems.RotationSystems;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** Whole comparisons with SRS on a 10x40 field, diagnosis and counterexamples included, in 256 MB of heap. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
public class CompareBenchmark {
    private static final RotationSystem SRS = RotationSystems.srs();
    private static final RotationSystem OTHER = RotationSystems.dtet();

    /** The baseline: code that asks whether pieces fit. */
    @Benchmark
    public ComparisonReport ifChain() {
        return compare(RotationSystems.srsIfChain(), Verdict.REFUTED);
    }

    @Benchmark
    public ComparisonReport cellByCell() {
        return compare(
                (field, piece, turn) ->
                        SRS.rotate(Playfield.yUp(field.width(), field.height(), field::isSolid), piece, turn),
                Verdict.PROVED);
    }

    /** Every list but O's differs, so all are inferred and diagnosed. */
    @Benchmark
    public ComparisonReport cellByCellAndFaulty() {
        return compare(
                (field, piece, turn) ->
                        OTHER.rotate(Playfield.yUp(field.width(), field.height(), field::isSolid), piece, turn),
                Verdict.REFUTED);
    }

    @Benchmark
    public ComparisonReport copying() {
        return compare((field, piece, turn) -> SRS.rotate(Board.copyOf(field), piece, turn), Verdict.UNREFUTED);
    }

    private static ComparisonReport compare(RotationSystem candidate, Verdict expected) {
        ComparisonReport report = Comparison.of(SRS, candidate).report();
        if (report.verdict() != expected) {
            throw new IllegalStateException(report.summary());
        }
        return report;
    }
}
