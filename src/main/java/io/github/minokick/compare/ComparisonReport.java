package io.github.minokick.compare;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Coverage;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All that a {@link Comparison} found. It is an immutable value. */
public final class ComparisonReport {
    private static final int SHORT_LINES = 60;
    private static final int SHORT_EXPLANATIONS = 6;
    private static final int SHORT_ROWS = 4;
    private static final int LINES_PER_ROW = 3;

    /** The heading of the kick lists, their "and 3 more", and the blank line above. */
    private static final int LINES_AROUND_ROWS = 3;

    private final List<String> names;
    private final Summary summary;
    private final String summaryText;
    private final List<Counterexample> counterexamples;
    private final Diagnosis diagnosis;

    ComparisonReport(Summary summary, Coverage coverage, List<Counterexample> counterexamples, Diagnosis diagnosis) {
        this.names = summary.names();
        this.summary = summary;
        this.summaryText = summary.text(coverage);
        this.counterexamples = counterexamples;
        this.diagnosis = diagnosis;
    }

    /** Returns the reference's name as reports write it: on one line, and unlike the candidate's. */
    public String referenceName() {
        return names.get(0);
    }

    /** Returns the candidate's name as reports write it. */
    public String candidateName() {
        return names.get(1);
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

    /** Returns the chosen turns that only one system has. They have no counterexamples. */
    public Set<Turn> unsharedTurns() {
        return Collections.unmodifiableSet(summary.unshared().keySet());
    }

    /** Returns a counterexample for each transition that differs. */
    public List<Counterexample> counterexamples() {
        return counterexamples;
    }

    /** Returns the kick lists and the likely causes. */
    public Diagnosis diagnosis() {
        return diagnosis;
    }

    /** Returns the verdict in words, then a line for each group of types, then what was covered. */
    public String summary() {
        return summaryText;
    }

    /** Returns the whole report: like {@link #toString}, but with every kick list that differs and every counterexample. */
    public String fullText() {
        List<String> parts = new ArrayList<>(List.of(summaryText, diagnosis.toString()));
        parts.add(table(row -> row.candidate().isPresent() || row.reference().isPresent(), Integer.MAX_VALUE));
        counterexamples.forEach(example -> parts.add(example.toString()));
        return paragraphs(parts);
    }

    private static String paragraphs(List<String> parts) {
        return parts.stream().filter(part -> !part.isEmpty()).collect(joining("\n\n"));
    }

    /** Returns some of the kick lists that differ on a piece's first turn. */
    private String table(Predicate<Diagnosis.KickLists> wanted, int maxRows) {
        List<String> rows = diagnosis.rows().stream()
                .filter(wanted)
                .filter(row -> counterexamples.stream()
                        .anyMatch(example ->
                                example.earlierTurns() == 0 && row.transitions().contains(example.transition())))
                .map(this::text)
                .collect(toList());
        return rows.isEmpty()
                ? ""
                : "Kicks from the unkicked turn, y upward; * marks a difference:\n"
                        + Words.indent(String.join("\n", Words.first(rows, maxRows)));
    }

    private String text(Diagnosis.KickLists row) {
        int indent = Math.max(names.get(0).length(), names.get(1).length()) + 2;
        List<StringBuilder> lines = new ArrayList<>();
        names.forEach(name -> lines.add(new StringBuilder(name + " ".repeat(indent - name.length()))));
        List<Offset> expected = row.reference().orElse(List.of());
        List<Offset> actual = row.candidate().orElse(List.of());
        for (int test = 0; test < Math.max(expected.size(), actual.size()); test++) {
            String above = test < expected.size() ? expected.get(test).toString() : "";
            String below = test < actual.size() ? actual.get(test).toString() : "";
            if (row.differsAt(test)) {
                below = (below.isEmpty() ? "none" : below) + "*";
            }
            int width = Math.max(above.length(), below.length()) + 1;
            lines.get(0).append(above).append(" ".repeat(width - above.length()));
            lines.get(1).append(below).append(" ".repeat(width - below.length()));
        }
        for (int side = 0; side < 2; side++) {
            if ((side == 0 ? row.reference() : row.candidate()).isEmpty()) {
                lines.get(side).insert(indent, "no fixed list");
            }
        }
        return row.label() + "\n  " + lines.get(0).toString().stripTrailing() + "\n  "
                + lines.get(1).toString().stripTrailing();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ComparisonReport report
                && summary().equals(report.summary())
                && verdicts().equals(report.verdicts())
                && counterexamples.equals(report.counterexamples)
                && diagnosis.equals(report.diagnosis);
    }

    @Override
    public int hashCode() {
        return Objects.hash(summaryText, counterexamples);
    }

    /**
     * Returns the short report, of about 60 lines at most: the summary, the likely causes, as many kick lists as there
     * is room for, and the simplest counterexample.
     */
    @Override
    public String toString() {
        List<String> parts = new ArrayList<>(List.of(summaryText));
        parts.add(String.join("\n", Words.first(diagnosis.explanations(), SHORT_EXPLANATIONS)));
        Counterexample.simplest(counterexamples).ifPresent(simplest -> {
            parts.add(simplest.shortText());
            if (counterexamples.size() > 1) {
                parts.add("--full, or report().fullText(), has all " + counterexamples.size() + " counterexamples.");
            } else if (!simplest.shortText().equals(simplest.toString())) {
                parts.add("--full, or report().fullText(), has the lines that are left out.");
            }
        });
        int room =
                SHORT_LINES - LINES_AROUND_ROWS - Words.lines(paragraphs(parts)).size();
        parts.add(
                2,
                table(
                        row -> row.candidate().isPresent() && row.reference().isPresent(),
                        Math.max(1, Math.min(SHORT_ROWS, room / LINES_PER_ROW))));
        return paragraphs(parts);
    }
}
