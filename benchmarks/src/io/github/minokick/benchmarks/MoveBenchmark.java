package io.github.minokick.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One call of {@code placements} under a kick table. The baseline is {@link #soft}. */
public class MoveBenchmark extends Defaults {
    @State(Scope.Thread)
    public static class Baseline {
        final MoveCases cases = new MoveCases("soft");
    }

    @State(Scope.Thread)
    public static class Variant {
        @Param({"hard", "sonic", "20g", "t-spin", "all-spin", "tall", "srs-plus", "40x100"})
        public String work;

        MoveCases cases;

        @Setup
        public void prepare() {
            cases = new MoveCases(work);
        }
    }

    @Benchmark
    public Object soft(Baseline baseline) {
        return baseline.cases.searchNext();
    }

    @Benchmark
    @Fork(jvmArgsAppend = "-Dminokick.accelerator=false")
    public Object withoutAccelerator(Baseline baseline) {
        return baseline.cases.searchNext();
    }

    @Benchmark
    public Object variant(Variant variant) {
        return variant.cases.searchNext();
    }
}
