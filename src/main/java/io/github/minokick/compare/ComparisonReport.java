package io.github.minokick.compare;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a {@link Comparison} found. It is an immutable value. */
public final class ComparisonReport {
    private static final int SHORT_EXPLANATIONS = 4;
    private static final int SHORT_ROWS = 4;

    private final List<String> names;
    private final String scope;
    private final Map<Transition, Verdict> verdicts;
    private final Map<Turn, String> unshared;
    private final List<Counterexample> counterexamples;
    private final String coverage;
    private final Diagnosis diagnosis;

    ComparisonReport(
            List<String> names,
            String scope,
            Map<Transition, Verdict> verdicts,
            Map<Turn, String> unshared,
            List<Counterexample> counterexamples,
            Coverage coverage,
            Diagnosis diagnosis) {
        this.names = names;
        this.scope = scope;
        this.verdicts = Collections.unmodifiableMap(verdicts);
        this.unshared = Collections.unmodifiableMap(unshared);
        this.counterexamples = counterexamples;
        this.diagnosis = diagnosis;
        if (verdicts.containsValue(Verdict.UNREFUTED)) {
            this.coverage = "Not proved: " + coverage.ofSearch() + ".";
        } else {
            this.coverage = verdicts.containsValue(Verdict.PROVED) ? "Proof: " + coverage.ofProof() + "." : "";
        }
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
        return verdicts.values().stream().reduce(unshared.isEmpty() ? Verdict.PROVED : Verdict.REFUTED, Verdict::and);
    }

    /**
     * Returns the verdict for one type of piece, on the turns that both systems have.
     *
     * @throws BadInputException if no turn of that type was compared
     */
    public Verdict verdict(Tetromino type) {
        return verdicts.entrySet().stream()
                .filter(entry -> entry.getKey().type() == type)
                .map(Map.Entry::getValue)
                .reduce(Verdict::and)
                .orElseThrow(() -> new BadInputException(type + " was not compared; ask for a type in verdicts()"));
    }

    /** Returns the verdict for each chosen transition that both systems have, in the order of {@link Transition#all}. */
    public Map<Transition, Verdict> verdicts() {
        return verdicts;
    }

    /** Returns the chosen turns that only one system has. They have no counterexamples. */
    public Set<Turn> unsharedTurns() {
        return unshared.keySet();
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
        List<String> lines = new ArrayList<>();
        Map<String, List<Tetromino>> groups = new LinkedHashMap<>();
        verdicts.keySet().stream()
                .map(Transition::type)
                .distinct()
                .forEach(type -> groups.computeIfAbsent(state(type), key -> new ArrayList<>())
                        .add(type));
        lines.add(headline());
        groups.forEach((state, types) -> lines.add("  " + Words.spaced(types) + ": " + state));
        unshared.forEach((turn, name) -> lines.add("  only " + name + " has the " + turn.id() + " turn"));
        if (!coverage.isEmpty()) {
            lines.add(coverage);
        }
        return String.join("\n", lines);
    }

    private String headline() {
        String both = names.get(0) + " and " + names.get(1);
        return switch (verdict()) {
            case PROVED -> "proved: " + both + " are the same on every board, " + scope + ".";
            case REFUTED ->
                "refuted: " + both + " differ"
                        + (counterexamples.isEmpty()
                                ? ""
                                : " in " + counterexamples.size() + " of " + verdicts.size() + " transitions")
                        + ", " + scope + ".";
            case UNREFUTED, NOT_APPLICABLE -> "unrefuted: no difference was found between " + both + ", " + scope + ".";
        };
    }

    private String state(Tetromino type) {
        if (verdict(type) != Verdict.REFUTED) {
            return (verdict(type) == Verdict.PROVED ? "proved equal" : "no difference found")
                    + (unshared.isEmpty() ? "" : " in the turns that both have");
        }
        List<Transition> compared = verdicts.keySet().stream()
                .filter(transition -> transition.type() == type)
                .toList();
        List<String> differing = compared.stream()
                .filter(transition -> verdicts.get(transition) == Verdict.REFUTED)
                .map(Words::orientations)
                .toList();
        return "different in "
                + (differing.size() == compared.size()
                        ? "all " + compared.size() + " transitions"
                        : Words.spaced(differing));
    }

    /** Returns the whole report: like {@link #toString}, but with every kick list that differs and every counterexample. */
    public String fullText() {
        List<String> parts = overview(Integer.MAX_VALUE, Integer.MAX_VALUE);
        counterexamples.forEach(example -> parts.add(example.toString()));
        return String.join("\n\n", parts);
    }

    private List<String> overview(int maxExplanations, int maxRows) {
        List<String> parts = new ArrayList<>(List.of(summary()));
        if (!diagnosis.explanations().isEmpty()) {
            parts.add(first(diagnosis.explanations(), maxExplanations));
        }
        List<String> rows = diagnosis.rows().stream()
                .filter(row -> counterexamples.stream()
                        .anyMatch(example ->
                                example.earlierTurns() == 0 && row.transitions().contains(example.transition())))
                .filter(row -> row.candidate().isPresent() || row.reference().isPresent())
                .map(this::text)
                .toList();
        if (!rows.isEmpty()) {
            parts.add("Kicks from the unkicked turn, y upward; * marks a difference:\n"
                    + Words.indent(first(rows, maxRows)));
        }
        return parts;
    }

    private static String first(List<String> items, int max) {
        return items.size() <= max
                ? String.join("\n", items)
                : String.join("\n", items.subList(0, max)) + "\nand " + (items.size() - max) + " more";
    }

    private String text(Diagnosis.Row row) {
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
                && verdicts.equals(report.verdicts)
                && counterexamples.equals(report.counterexamples)
                && diagnosis.equals(report.diagnosis);
    }

    @Override
    public int hashCode() {
        return Objects.hash(names, verdicts, counterexamples);
    }

    /** Returns the short report: the summary, the likely causes, a few kick lists and the simplest counterexample. */
    @Override
    public String toString() {
        List<String> parts = overview(SHORT_EXPLANATIONS, SHORT_ROWS);
        Counterexample.simplest(counterexamples).ifPresent(simplest -> parts.add(simplest.toString()));
        if (counterexamples.size() > 1) {
            parts.add("report().fullText() has all " + counterexamples.size() + " counterexamples.");
        }
        return String.join("\n\n", parts);
    }
}
