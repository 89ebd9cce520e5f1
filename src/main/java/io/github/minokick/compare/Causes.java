package io.github.minokick.compare;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Tetromino;
import io.github.minokick.systems.Transition;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The mistakes that a diagnosis has found so far, and the transitions in which each was made. */
final class Causes {
    private final Map<Mistake.Named, Set<Transition>> places = new LinkedHashMap<>();

    void add(Mistake.Named named, Collection<Transition> rows) {
        places.computeIfAbsent(named, key -> new HashSet<>()).addAll(rows);
    }

    Set<Mistake> mistakes() {
        Set<Mistake> mistakes = EnumSet.noneOf(Mistake.class);
        for (Mistake.Named named : places.keySet()) {
            mistakes.add(named.mistake());
        }
        return mistakes;
    }

    /** Returns the transitions in which any of some mistakes was made. */
    Set<Transition> rowsWith(Set<Mistake> mistakes) {
        Set<Transition> rows = new HashSet<>();
        places.forEach((named, where) -> rows.addAll(mistakes.contains(named.mistake()) ? where : Set.of()));
        return rows;
    }

    /** Returns a sentence for each mistake, those that run through the whole code first. */
    List<String> sentences(List<Transition> compared) {
        return places.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getKey().mistake()))
                .map(entry ->
                        "Likely cause: " + entry.getKey().text().replace("{}", place(entry.getValue(), compared)) + ".")
                .distinct()
                .collect(toList());
    }

    /** Names whole types where it can. */
    private static String place(Set<Transition> rows, List<Transition> compared) {
        List<Tetromino> types =
                rows.stream().map(Transition::type).distinct().sorted().collect(toList());
        boolean whole =
                compared.stream().filter(row -> types.contains(row.type())).count() == rows.size();
        return whole && rows.size() > types.size()
                ? Words.spaced(types)
                : Words.transitions(compared.stream().filter(rows::contains).collect(toList()));
    }
}
