package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Offset;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Diagnosis.Cause;
import io.github.minokick.compare.Suspects.Suspect;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the {@link Diagnosis} of one comparison. */
final class Diagnoser {
    private final Agreement pair;
    private final Scope scope;
    private final List<Transition> compared;
    private final List<Finding> findings;
    private final Set<Transition> differing = new LinkedHashSet<>();
    private final Map<Transition, Kicks> expected = new HashMap<>();
    private final Map<Transition, Kicks> actual = new HashMap<>();
    private final Set<Cause> causes = EnumSet.noneOf(Cause.class);

    /** For the words of each mistake, where it was made. */
    private final Map<String, List<Transition>> places = new LinkedHashMap<>();

    /** The base shifts of lists in which one test is named, since a kick file holds other numbers for it. */
    private final List<String> shifted = new ArrayList<>();

    Diagnoser(Agreement pair, Scope scope, List<Transition> compared, List<Finding> findings) {
        this.pair = pair;
        this.scope = scope;
        this.compared = compared;
        this.findings = findings;
        findings.forEach(finding -> differing.add(finding.step().transition()));
    }

    /**
     * Makes the diagnosis.
     *
     * @param ofCandidate the chosen transitions that the candidate has, whether or not the reference has them too
     * @param search the search of those that were compared
     */
    Diagnosis diagnose(List<Transition> ofCandidate, Search search) {
        if (search.coverage().gaps.contains(Coverage.Gap.FICKLE)) {
            String warning = "A system answered one turn in two ways, so a counterexample may not repeat. Look for a"
                    + " mutable field or a random choice; state belongs in after.";
            return new Diagnosis(causes, List.of(warning), List.of(), Optional.empty());
        }
        recoverLists();
        // The I comes last, since it may borrow lists of the others that are only complete once explained.
        List<Tetromino> types = new ArrayList<>(List.of(Tetromino.values()));
        Collections.rotate(types, -1);
        for (Tetromino type : types) {
            List<Transition> ofType =
                    compared.stream().filter(row -> row.type() == type).toList();
            if (ofType.stream().anyMatch(differing::contains) && !explainAsOne(ofType)) {
                explainEach(ofType.stream().filter(differing::contains).toList());
            }
        }
        List<String> explanations = new ArrayList<>();
        places.forEach((text, rows) -> explanations.add("Likely cause: " + text.replace("{}", place(rows)) + "."));
        if (!shifted.isEmpty() && pair.candidate() instanceof KickTable) {
            explanations.add(
                    "Kicks count from the unkicked turn; in a kick file, add " + String.join(", ", shifted) + ".");
        }
        if (findings.stream().anyMatch(finding -> finding.step().before() != null)) {
            explanations.add("Some differences show only after an earlier turn, in the state that after carries.");
        }
        Optional<String> sameAs = identify(ofCandidate, search.verdict(), explanations);
        return new Diagnosis(causes, explanations, rows(), sameAs);
    }

    private void recoverLists() {
        Set<Transition> wanted = new LinkedHashSet<>(compared);
        for (Transition row : differing) {
            // Mistakes borrow from these lists, which may lie outside the comparison.
            wanted.addAll(Transition.all(Turns.QUARTER).stream()
                    .filter(other ->
                            other.type() == row.type() || (row.type() == Tetromino.I && other.type() == Tetromino.J))
                    .filter(other -> pair.reference().turns().contains(other.turn()))
                    .toList());
            if (row.type() == Tetromino.I) {
                wanted.add(new Transition(Tetromino.J, row.from(), row.turn()));
            }
        }
        Recovery.of(pair.reference(), scope.part(0, 0.3), List.copyOf(wanted))
                .forEach((row, found) -> expected.put(row, found.kicks()));
        // Where the two agree, the reference's list is as true of the candidate, and costs no further search.
        compared.stream()
                .filter(row -> !differing.contains(row) && expected.containsKey(row))
                .forEach(row -> actual.put(row, requireNonNull(expected.get(row))));
        Recovery.of(pair.candidate(), scope.part(0.3, 0.7), List.copyOf(differing))
                .forEach((row, found) -> {
                    Kicks reference = expected.get(row);
                    actual.put(
                            row,
                            reference == null ? found.kicks() : found.kicks().withBase(reference.base()));
                });
        findings.forEach(finding -> actual.computeIfPresent(
                finding.step().transition(), (row, kicks) -> predicts(kicks, finding) ? kicks : null));
    }

    /** Sampling can accept a list although the counterexample, of which it knew nothing, speaks against it. */
    private static boolean predicts(Kicks kicks, Finding finding) {
        Call call = finding.calls().get(1);
        Step step = finding.step();
        return !call.failed() && Match.CELLS.same(call.rotation(), kicks.rotate(step.board(), step.start()));
    }

    /** Looks for one mistake that gives all of a type's lists. */
    private boolean explainAsOne(List<Transition> ofType) {
        if (!expected.keySet().containsAll(ofType) || !actual.keySet().containsAll(ofType)) {
            return false;
        }
        Map<Transition, List<Suspect>> suspects = new LinkedHashMap<>();
        ofType.forEach(row -> suspects.put(row, tableSuspects(row)));
        for (int i = 0; i < requireNonNull(suspects.get(ofType.get(0))).size(); i++) {
            int index = i;
            if (suspects.entrySet().stream()
                    .allMatch(row -> gives(row.getValue().get(index), row.getKey()))) {
                suspects.forEach((row, list) -> convict(list.get(index), row));
                return true;
            }
        }
        return false;
    }

    /** Looks for a mistake in each list, and names them only if none is left unexplained. */
    private void explainEach(List<Transition> rows) {
        Map<Transition, Suspect> found = new LinkedHashMap<>();
        for (Transition row : rows) {
            Kicks reference = expected.get(row);
            Kicks candidate = actual.get(row);
            if (reference == null || candidate == null) {
                return;
            }
            List<Suspect> suspects = Suspects.ofList(reference.list(), candidate.list());
            suspects.addAll(tableSuspects(row));
            suspects.stream()
                    .filter(suspect -> candidate.inferred()
                            ? gives(suspect, row)
                            : suspect.list().equals(candidate.list()))
                    .findFirst()
                    .ifPresent(suspect -> found.put(row, suspect));
        }
        if (found.size() == rows.size()) {
            found.forEach((row, suspect) -> convict(suspect, row));
        }
    }

    private List<Suspect> tableSuspects(Transition row) {
        return Suspects.ofTable(requireNonNull(expected.get(row)), expected, actual);
    }

    private boolean gives(Suspect suspect, Transition row) {
        return requireNonNull(actual.get(row)).behavesAs(suspect.list());
    }

    private void convict(Suspect suspect, Transition row) {
        causes.add(suspect.cause());
        Offset base = requireNonNull(expected.get(row)).base();
        if (Suspects.OF_ONE_LIST.contains(suspect.cause()) && !base.equals(Offset.ZERO)) {
            shifted.add(base + " for " + row);
        }
        places.computeIfAbsent(suspect.text(), text -> new ArrayList<>()).add(row);
        // The mistake restores the tests that answers alone do not show.
        actual.computeIfPresent(
                row,
                (key, kicks) -> kicks.inferred() && differing.contains(row) ? kicks.withList(suspect.list()) : kicks);
    }

    /** Names whole types where it can. */
    private String place(List<Transition> rows) {
        List<Tetromino> types =
                rows.stream().map(Transition::type).distinct().sorted().toList();
        boolean whole =
                compared.stream().filter(row -> types.contains(row.type())).count() == rows.size();
        return whole && rows.size() > types.size()
                ? Words.spaced(types)
                : Words.transitions(compared.stream().filter(rows::contains).toList());
    }

    private List<Diagnosis.Row> rows() {
        Map<List<?>, List<Transition>> groups = new LinkedHashMap<>();
        for (Transition row : compared) {
            List<?> key = List.of(
                    list(expected, row),
                    list(actual, row),
                    isInferred(row),
                    differing.contains(row),
                    row.type() == Tetromino.I);
            groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(row);
        }
        return groups.values().stream()
                .map(rows -> new Diagnosis.Row(
                        rows, list(expected, rows.get(0)), list(actual, rows.get(0)), isInferred(rows.get(0))))
                .toList();
    }

    private boolean isInferred(Transition row) {
        return Stream.of(expected, actual)
                .map(lists -> lists.get(row))
                .anyMatch(kicks -> kicks != null && kicks.inferred());
    }

    private static Optional<List<Offset>> list(Map<Transition, Kicks> lists, Transition row) {
        return Optional.ofNullable(lists.get(row)).map(Kicks::list);
    }

    private Optional<String> identify(List<Transition> rows, Verdict verdict, List<String> explanations) {
        List<RotationSystem> catalogue = new ArrayList<>(RotationSystems.all());
        if (catalogue.contains(pair.candidate())) {
            return Optional.of(pair.candidate().name());
        }
        if (verdict != Verdict.REFUTED && rows.equals(compared) && catalogue.contains(pair.reference())) {
            return Optional.of(pair.reference().name());
        }
        Set<Turn> turns = rows.stream().map(Transition::turn).collect(Collectors.toSet());
        catalogue.removeIf(system -> !system.turns().containsAll(turns));
        catalogue.sort(Comparator.comparingInt(system -> system.turns().size()));
        for (RotationSystem system : catalogue) {
            Verdict same = agreement(new Agreement(system, pair.candidate(), scope.match()), rows);
            if (same != Verdict.REFUTED) {
                explanations.add("On the pieces and turns compared, the candidate "
                        + (same == Verdict.PROVED ? "is proved equal to " : "was not told apart from ")
                        + Words.name(system) + ".");
                return Optional.of(system.name());
            }
        }
        return Optional.empty();
    }

    /** The known counterexamples rule most systems out at once, and the first type that differs the rest. */
    private Verdict agreement(Agreement claim, List<Transition> rows) {
        if (findings.stream().anyMatch(finding -> finding.step().replay(claim).isPresent())) {
            return Verdict.REFUTED;
        }
        Verdict verdict = Verdict.PROVED;
        for (Tetromino type : Tetromino.values()) {
            List<Transition> ofType =
                    rows.stream().filter(row -> row.type() == type).toList();
            if (verdict != Verdict.REFUTED) {
                verdict = verdict.and(Search.run(claim, scope.part(0.7, 0.7), ofType, Search.Goal.EACH_TYPE)
                        .verdict());
            }
        }
        return verdict;
    }
}
