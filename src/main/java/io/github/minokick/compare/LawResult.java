package io.github.minokick.compare;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Tetromino;
import io.github.minokick.internal.proof.Coverage;
import io.github.minokick.internal.report.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a system fares under one law. It is an immutable value. */
public final class LawResult {
    private final Law law;
    private final Map<Tetromino, Verdict> verdicts;
    private final List<Counterexample> counterexamples;
    private final String note;

    LawResult(Law law, Map<Tetromino, Verdict> verdicts, List<Counterexample> counterexamples, String note) {
        this.law = law;
        this.verdicts = Collections.unmodifiableMap(verdicts);
        this.counterexamples = List.copyOf(counterexamples);
        this.note = note;
    }

    /** Returns what was covered if there is no proof, or what the proof assumes if the law holds. */
    static String note(Map<Tetromino, Verdict> verdicts, Coverage coverage) {
        if (verdicts.containsValue(Verdict.UNREFUTED)) {
            return coverage.ofSearch();
        }
        return verdicts.values().stream().allMatch(Verdict.PROVED::equals)
                ? coverage.assumption().orElse("")
                : "";
    }

    /** Returns this result, made no better than that of a search for throws and changed answers. */
    LawResult withFaults(LawResult faults) {
        Map<Tetromino, Verdict> merged = new EnumMap<>(verdicts);
        faults.verdicts.forEach((type, verdict) -> merged.merge(type, verdict, Verdict::and));
        return new LawResult(
                law,
                merged,
                faults.counterexamples,
                note.isEmpty() && merged.containsValue(Verdict.UNREFUTED) ? faults.note : note);
    }

    /** Returns the law. */
    public Law law() {
        return law;
    }

    /**
     * Returns the verdict on all the chosen types together. It is refuted if any type's is, else not applicable if any
     * is, else unrefuted if any is, and else proved.
     */
    public Verdict verdict() {
        return verdicts.values().stream().reduce(Verdict.PROVED, Verdict::and);
    }

    /** Returns the verdict for each chosen type of piece. */
    public Map<Tetromino, Verdict> verdicts() {
        return verdicts;
    }

    /**
     * Returns one for each type that fails. Lists that break {@link Law#OPPOSITE_KICKS} have none: {@link #toString}
     * shows them.
     */
    public List<Counterexample> counterexamples() {
        return counterexamples;
    }

    /** Returns {@code holds}, {@code fails}, {@code unrefuted} or {@code n/a}, with the types unless it is so of all. */
    public String summary() {
        List<Tetromino> types = types(verdict());
        return word(verdict()) + (types.size() == verdicts.size() ? "" : " for " + Words.spaced(types));
    }

    private List<Tetromino> types(Verdict verdict) {
        return verdicts.keySet().stream()
                .filter(type -> verdicts.get(type) == verdict)
                .collect(toList());
    }

    private static String word(Verdict verdict) {
        return switch (verdict) {
            case PROVED -> "holds";
            case UNREFUTED -> "unrefuted";
            case NOT_APPLICABLE -> "n/a";
            case REFUTED -> "fails";
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LawResult result
                && law == result.law
                && verdicts.equals(result.verdicts)
                && counterexamples.equals(result.counterexamples)
                && note.equals(result.note);
    }

    @Override
    public int hashCode() {
        return Objects.hash(law.id(), counterexamples, note);
    }

    /**
     * Returns a line that starts with the verdict's word and the law's id. Indented below it are the simplest
     * counterexample, what was covered if there is no proof, or what a proof assumes.
     */
    @Override
    public String toString() {
        List<String> others = new ArrayList<>();
        for (Verdict verdict : List.of(Verdict.NOT_APPLICABLE, Verdict.UNREFUTED, Verdict.PROVED)) {
            if (verdict != verdict() && !types(verdict).isEmpty()) {
                others.add(word(verdict) + " for " + Words.spaced(types(verdict)));
            }
        }
        String line = word(verdict()) + " " + law.id()
                + (others.isEmpty()
                        ? ""
                        : " for " + Words.spaced(types(verdict())) + " (" + String.join(", ", others) + ")")
                + " - " + (verdict() == Verdict.NOT_APPLICABLE ? "no fixed list of kicks" : law.statement());
        List<String> lines = new ArrayList<>(List.of(line));
        Counterexample.simplest(counterexamples).ifPresent(simplest -> lines.add(Words.indent(simplest.toString())));
        if (!note.isEmpty()) {
            lines.add(Words.indent(note));
        }
        return String.join("\n", lines);
    }
}
