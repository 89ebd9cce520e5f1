package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.internal.proof.Match;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts a model into words. */
final class Story {
    private static final Fault OTHER_NAMES =
            Cause.SAME_CELLS.fault("the answers for {} differ in name only, not in cells; compare by cells");

    private final Model model;
    private final List<Transition> compared;
    private final List<Transition> explained;
    private final List<Transition> unexplained;
    private final List<Transition> neverMade;
    private final Map<Fault, Set<Transition>> places = new LinkedHashMap<>();
    private final boolean oIgnoresTheKey;

    /** {@code general} are the faults of the collision test and the field, which belong to no transition. */
    Story(Model model, List<Fault> general, Evidence evidence, Collection<Transition> differing, Match match) {
        this.model = model;
        compared = List.copyOf(evidence.transitions());
        explained = compared.stream()
                .filter(differing::contains)
                .filter(model::explains)
                .collect(toList());
        unexplained = compared.stream()
                .filter(differing::contains)
                .filter(row -> !model.explains(row))
                .collect(toList());
        neverMade = unexplained.stream()
                .filter(row -> !evidence.of(row).isEmpty()
                        && evidence.of(row).stream().allMatch(seen -> seen.result() == Seen.Result.BLOCKED))
                .collect(toList());
        Set<Tetromino> types = explained.stream().map(Transition::type).collect(toSet());
        Set<Transition> ofTypes = compared.stream()
                .filter(row -> types.contains(row.type()) && model.explains(row))
                .collect(toSet());
        if (!explained.isEmpty()) {
            general.forEach(fault -> places.put(fault, ofTypes));
            model.reading
                    .places()
                    .forEach((fault, misread) -> places.put(
                            fault,
                            ofTypes.stream()
                                    .filter(row -> misread.contains(row.type()))
                                    .collect(toSet())));
            places.values().removeIf(Set::isEmpty);
            places.putAll(model.account.places());
            if (!model.rules.nudge().equals(Nudge.NONE)) {
                boolean isAlone = ofTypes.stream()
                        .allMatch(row -> model.routine(row) instanceof Kicks kicks
                                && kicks.list().kicks().size() == 1);
                // A nudge is what such code has in place of kicks.
                places.keySet().removeIf(fault -> isAlone && fault.equals(Table.NO_KICKS));
                places.put(model.rules.nudge().fault(isAlone), ofTypes);
            }
        }
        Set<Transition> renamed = explained.stream()
                .filter(row ->
                        match == Match.PIECES && evidence.of(row).stream().anyMatch(model::namesOtherwise))
                .collect(toCollection(HashSet::new));
        // Where the other pieces cannot turn at all, an O that stays put is no matter of names.
        renamed.removeIf(row -> row.type() == Tetromino.O
                && neverMade.stream().anyMatch(other -> other.from() == row.from() && other.turn() == row.turn()));
        if (!renamed.isEmpty()) {
            places.put(OTHER_NAMES, renamed);
        }
        oIgnoresTheKey = !renamed.isEmpty()
                && renamed.stream()
                        .allMatch(row -> row.type() == Tetromino.O
                                && evidence.of(row).stream()
                                        .allMatch(seen -> seen.end().equals(seen.start())));
    }

    /** Tells whether one fault in the reference is the whole story, which is worth telling even of a known system. */
    boolean isOneFaultIn(RotationSystem reference) {
        return unexplained.isEmpty()
                && places.size() == 1
                && model.base.system().equals(reference);
    }

    List<String> causeIds() {
        return places.keySet().stream()
                .flatMap(fault -> fault.causes().stream())
                .sorted()
                .distinct()
                .map(Cause::id)
                .collect(toList());
    }

    List<String> sentences(RotationSystem reference) {
        List<String> sentences = new ArrayList<>();
        String base = Words.name(model.base.system());
        if (oIgnoresTheKey && unexplained.isEmpty() && places.size() == 1) {
            sentences.add("The candidate is " + base + " but for its O, which ignores the key. That moves no cell.");
        } else if (!model.base.system().equals(reference)) {
            sentences.add("The candidate is " + base + ", not " + Words.name(reference) + "."
                    + (places.isEmpty() ? "" : " It differs from " + base + " only as follows."));
        }
        places.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getKey().causes().get(0)))
                .map(entry -> "Likely cause: " + entry.getKey().words().replace("{}", place(entry.getValue())) + ".")
                .distinct()
                .forEachOrdered(sentences::add);
        if (!neverMade.isEmpty()) {
            sentences.add("The code never made the turns of " + place(neverMade)
                    + ", even on an empty board. Check how it finds the new state and its list; in many languages"
                    + " -1 % 4 is -1.");
        }
        if (!unexplained.isEmpty()) {
            sentences.add(
                    places.isEmpty()
                            ? "No cause was found: no known system with the usual faults gives these answers."
                            : "That gives every answer for " + place(explained) + ". No cause was found for "
                                    + place(unexplained) + ".");
        }
        return sentences;
    }

    /** Names whole types where it can. */
    private String place(Collection<Transition> rows) {
        List<Transition> sorted =
                Transition.all(Turns.ALL).stream().filter(rows::contains).collect(toList());
        List<String> words = new ArrayList<>();
        for (Tetromino type : Tetromino.values()) {
            List<Transition> all =
                    compared.stream().filter(row -> row.type() == type).collect(toList());
            List<Transition> asRead =
                    all.stream().map(model.reading::apply).distinct().collect(toList());
            if (all.size() > 1
                    && (rows.containsAll(all) || (asRead.get(0).type() == type && rows.containsAll(asRead)))) {
                words.add(type.name());
                sorted = sorted.stream().filter(row -> row.type() != type).collect(toList());
            }
        }
        words.addAll(sorted.isEmpty() ? List.of() : List.of(Words.transitions(sorted)));
        return Words.spaced(words);
    }
}
