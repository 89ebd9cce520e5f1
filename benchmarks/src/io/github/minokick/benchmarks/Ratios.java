package io.github.minokick.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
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
        List<String> names = given.getIncludes().stream()
                .flatMap(name -> withEachValue(name).stream())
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
                    names.get(i),
                    each.getPercentile(50),
                    i == 0 ? "ns" : "times",
                    each.getMin(),
                    each.getMax());
        }
    }

    /** The last parameter may list several values. */
    private static List<String> withEachValue(String name) {
        String start = name.substring(0, name.lastIndexOf('=') + 1);
        return Arrays.stream(name.substring(start.length()).split(","))
                .map(value -> start + value)
                .toList();
    }

    /** Returns, for each benchmark, its time in each round. */
    private static List<double[]> takeTurns(List<String> names, CommandLineOptions given) throws Exception {
        List<Contender> contenders = new ArrayList<>();
        for (String name : names) {
            contenders.add(new Contender(options(name, given)));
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

    private static ChainedOptionsBuilder options(String name, CommandLineOptions given) {
        String[] parts = name.split(":");
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote("." + parts[0]) + "$")
                .warmupIterations(given.getWarmupIterations().orElse(4))
                .warmupTime(given.getWarmupTime().orElse(TimeValue.milliseconds(400)))
                .measurementIterations(given.getMeasurementIterations().orElse(15))
                .measurementTime(given.getMeasurementTime().orElse(TimeValue.milliseconds(50)))
                .timeUnit(TimeUnit.NANOSECONDS)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        for (int i = 1; i < parts.length; i++) {
            String[] parameter = parts[i].split("=", 2);
            options.param(parameter[0], parameter[1]);
        }
        return options;
    }

    private static double[] times(RunResult result) {
        return result.getAggregatedResult().getIterationResults().stream()
                .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
                .toArray();
    }
}
