package io.github.minokick.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Names one benchmark with a value for each of its parameters, as in {@code MoveBenchmark.variant:work=hard}. */
record BenchmarkName(String text) {
    /** The last parameter may list several values. */
    static List<BenchmarkName> withEachValue(String text) {
        String start = text.substring(0, text.lastIndexOf('=') + 1);
        return Arrays.stream(text.substring(start.length()).split(","))
                .map(value -> new BenchmarkName(start + value))
                .toList();
    }

    /** Returns options under which JMH runs just this benchmark, once. */
    ChainedOptionsBuilder select() {
        String[] parts = text.split(":");
        String pattern = Pattern.quote("." + parts[0]) + "$";
        Set<BenchmarkListEntry> found = BenchmarkList.defaultList()
                .find(
                        OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT),
                        List.of(pattern),
                        List.of());
        if (found.size() != 1) {
            throw new IllegalArgumentException(
                    text + " names no benchmark; write Class.method, as JMH's -l lists them");
        }
        Map<String, String[]> open =
                new TreeMap<>(found.iterator().next().getParams().orElse(Map.of()));
        ChainedOptionsBuilder options = new OptionsBuilder().include(pattern);
        for (int i = 1; i < parts.length; i++) {
            String[] parameter = parts[i].split("=", 2);
            if (parameter.length < 2 || !open.containsKey(parameter[0])) {
                throw new IllegalArgumentException(
                        text + " has :" + parts[i] + "; write :name=value once for each of " + open.keySet());
            }
            open.remove(parameter[0]);
            options.param(parameter[0], parameter[1]);
        }
        if (!open.isEmpty()) {
            throw new IllegalArgumentException(text + " lacks :name=value for " + open.keySet());
        }
        return options;
    }
}
