package io.github.minokick.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Times benchmarks against a baseline on a machine whose speed drifts. JMH would run one after another. Here each has a
 * JMH fork of its own, the forks take short turns, and each time is divided by the baseline's in the same round.
 */
public final class Ratios {
    private static final String USAGE = "give a baseline and then the benchmarks to compare with it, as in"
            + " MoveBenchmark.soft MoveBenchmark.variant:work=hard,tall; JMH's -f, -wi, -i, -w and -r may follow";

    private Ratios() {}

    public static void main(String[] args) throws Exception {
        CommandLineOptions given = new CommandLineOptions(args);
        List<BenchmarkName> names = given.getIncludes().stream()
                .flatMap(name -> BenchmarkName.withEachValue(name).stream())
                .toList();
        if (names.size() < 2) {
            throw new IllegalArgumentException(USAGE);
        }
        // The lock keeps two runs from disturbing each other. Taking turns does that here.
        System.setProperty("jmh.ignoreLock", "true");
        List<ListStatistics> figures =
                names.stream().map(name -> new ListStatistics()).toList();
        for (int fork = 0; fork < given.getForkCount().orElse(3); fork++) {
            List<double[]> times = takeTurns(names, given);
            for (int round = 0; round < times.get(0).length; round++) {
                for (int i = 0; i < names.size(); i++) {
                    figures.get(i).addValue(times.get(i)[round] / (i == 0 ? 1 : times.get(0)[round]));
                }
            }
        }
        for (int i = 0; i < names.size(); i++) {
            ListStatistics each = figures.get(i);
            System.out.printf(
                    Locale.ROOT,
                    "%-56s %10.2f %-5s (%.2f to %.2f)%n",
                    names.get(i).text(),
                    each.getPercentile(50),
                    i == 0 ? "ns" : "times",
                    each.getMin(),
                    each.getMax());
        }
    }

    /** Returns, for each benchmark, its time in each round. */
    private static List<double[]> takeTurns(List<BenchmarkName> names, CommandLineOptions given) throws Exception {
        List<Contender> contenders = new ArrayList<>();
        for (ChainedOptionsBuilder options :
                names.stream().map(name -> options(name, given)).toList()) {
            contenders.add(new Contender(options));
        }
        for (boolean more = true; more; ) {
            for (Contender contender : contenders) {
                more &= contender.takeTurn();
            }
        }
        List<double[]> times = new ArrayList<>();
        for (Contender contender : contenders) {
            times.add(times(contender.result()));
        }
        return times;
    }

    private static ChainedOptionsBuilder options(BenchmarkName name, CommandLineOptions given) {
        return name.select()
                .warmupIterations(given.getWarmupIterations().orElse(4))
                .warmupTime(given.getWarmupTime().orElse(TimeValue.milliseconds(400)))
                .measurementIterations(given.getMeasurementIterations().orElse(15))
                .measurementTime(given.getMeasurementTime().orElse(TimeValue.milliseconds(50)))
                .timeUnit(TimeUnit.NANOSECONDS)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    private static double[] times(RunResult result) {
        return result.getAggregatedResult().getIterationResults().stream()
                .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
                .toArray();
    }
}
