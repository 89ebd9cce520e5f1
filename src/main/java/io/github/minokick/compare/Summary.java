package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Coverage;
import io.github.minokick.internal.report.Words;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The verdicts of a comparison, and the words for them.
 *
 * @param names the reference's, then the candidate's
 * @param scope a phrase such as "on a 10x40 field"
 * @param halfSkipped whether a system may have a half turn that it was not asked for
 * @param unshared for each turn that only one system has, that system's name
 * @param markedApart the transitions in which two tables differ on which tests upgrade a spin
 */
record Summary(
        List<String> names,
        String scope,
        boolean halfSkipped,
        Map<Transition, Verdict> verdicts,
        Map<Turn, String> unshared,
        List<Transition> markedApart) {
    Verdict verdict() {
        return verdicts.values().stream().reduce(unshared.isEmpty() ? Verdict.PROVED : Verdict.REFUTED, Verdict::and);
    }

    Optional<Verdict> verdict(Tetromino type) {
        return ofType(type).stream().map(this::verdict).reduce(Verdict::and);
    }

    private Verdict verdict(Transition transition) {
        return requireNonNull(verdicts.get(transition));
    }

    private List<Transition> ofType(Tetromino type) {
        return verdicts.keySet().stream().filter(row -> row.type() == type).collect(toList());
    }

    /** Returns the verdict in words, then a line for each group of types, then what was covered. */
    String text(Coverage coverage) {
        Map<String, List<Tetromino>> groups = new LinkedHashMap<>();
        for (Tetromino type : Tetromino.values()) {
            verdict(type)
                    .ifPresent(verdict -> groups.computeIfAbsent(state(type, verdict), key -> new ArrayList<>())
                            .add(type));
        }
        List<String> lines = new ArrayList<>(List.of(headline()));
        groups.forEach((state, types) -> lines.add("  " + Words.spaced(types) + ": " + state));
        unshared.forEach((turn, name) -> lines.add("  only " + name + " has the " + turn.id() + " turn"));
        if (!markedApart.isEmpty()) {
            lines.add("  they score spins differently: the @ marks differ in "
                    + markedApart.stream().map(Transition::toString).collect(joining(" ")));
        }
        if (verdicts.containsValue(Verdict.UNREFUTED)) {
            lines.add(coverage.ofSearch());
        } else if (verdicts.containsValue(Verdict.PROVED)) {
            lines.add(coverage.ofProof());
        }
        if (verdicts.containsValue(Verdict.PROVED)) {
            coverage.assumption().ifPresent(lines::add);
        }
        return String.join("\n", lines);
    }

    private String headline() {
        String both = names.get(0) + " and " + names.get(1);
        String end = ", " + scope + (halfSkipped ? "; half turns were not compared." : ".");
        String alike = markedApart.isEmpty() ? " are the same" : " turn alike";
        int differing = Collections.frequency(verdicts.values(), Verdict.REFUTED);
        return switch (verdict()) {
            case PROVED ->
                "proved: " + both + (halfSkipped ? " make the same quarter turns" : alike) + " on every board" + end;
            case REFUTED ->
                "refuted: " + both + " differ"
                        + (differing == 0
                                ? ""
                                : " in " + differing + " of " + Text.count(verdicts.size(), "transition"))
                        + ", " + scope + ".";
            case UNREFUTED, NOT_APPLICABLE -> "unrefuted: no difference was found between " + both + end;
        };
    }

    private String state(Tetromino type, Verdict verdict) {
        if (verdict != Verdict.REFUTED) {
            return (verdict == Verdict.PROVED ? "proved equal" : "no difference found")
                    + (unshared.isEmpty() ? "" : " in the turns that both have");
        }
        List<Transition> compared = ofType(type);
        List<String> differing = compared.stream()
                .filter(row -> verdict(row) == Verdict.REFUTED)
                .map(Words::orientations)
                .collect(toList());
        return "different in "
                + (differing.size() == compared.size() && compared.size() > 1
                        ? "all " + compared.size() + " transitions"
                        : Words.spaced(differing));
    }
}
