package io.github.minokick.compare;

import io.github.minokick.BadInputException;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.report.ReportAccess;
import io.github.minokick.internal.report.TextLayout;
import io.github.minokick.systems.Transition;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that a {@link Comparison} found. It is an immutable value. */
public final class ComparisonReport {
    static {
        ReportAccess.open(ComparisonReport.class, report -> report.content.full());
    }

    private final Summary summary;
    private final ComparisonContent content;

    ComparisonReport(Summary summary, ComparisonContent content) {
        this.summary = summary;
        this.content = content;
    }

    /** Returns the verdict on "they are the same". A turn that only one system has refutes it. */
    public Verdict verdict() {
        return summary.verdict();
    }

    /**
     * Returns the verdict for one type of piece, on the turns that both systems have.
     *
     * @throws BadInputException if no turn of that type was compared
     */
    public Verdict verdict(Tetromino type) {
        return summary.verdict(type)
                .orElseThrow(() -> new BadInputException(type + " was not compared; ask for a type in verdicts()"));
    }

    /** Returns the verdict for each chosen transition that both systems have, in the order of {@link Transition#all}. */
    public Map<Transition, Verdict> verdicts() {
        return Collections.unmodifiableMap(summary.verdicts());
    }

    /** Returns the simplest counterexample for each transition that differs. The text also has any crash behind it. */
    public List<Counterexample> counterexamples() {
        return content.examples();
    }

    /** Returns the kick lists and the likely causes. */
    public Diagnosis diagnosis() {
        return content.diagnosis();
    }

    /** Returns the verdict in words, then a line for each group of types, then what was covered. */
    public String summary() {
        return content.summary();
    }

    /** Returns the whole report: like {@link #toString}, but with every kick list that differs and every counterexample. */
    public String fullText() {
        return TextLayout.of(content.full());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ComparisonReport report
                && summary.equals(report.summary)
                && content.equals(report.content);
    }

    @Override
    public int hashCode() {
        return content.hashCode();
    }

    /**
     * Returns the short report, of about 60 lines at most: the summary, any crash or overlap, the likely causes, as many
     * kick lists as there is room for, and the simplest counterexample of the worst kind.
     */
    @Override
    public String toString() {
        return TextLayout.of(content.brief());
    }
}
