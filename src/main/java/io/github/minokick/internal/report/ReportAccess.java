package io.github.minokick.internal.report;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Lets the command line have the blocks behind a report's text, without making them API. */
public final class ReportAccess {
    private static final Map<Class<?>, Function<Object, List<Block>>> CONTENTS = new ConcurrentHashMap<>();

    private ReportAccess() {}

    /** A type of report calls this as it is initialised, and so before there is one to ask about. */
    public static <T> void open(Class<T> type, Function<T, List<Block>> content) {
        CONTENTS.put(type, report -> content.apply(type.cast(report)));
    }

    /** Returns the whole content of a {@code ComparisonReport}, a {@code Counterexample} or a {@code Reach}. */
    public static List<Block> blocks(Object report) {
        return requireNonNull(CONTENTS.get(report.getClass()), "content").apply(report);
    }
}
