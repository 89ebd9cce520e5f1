package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Tetromino;
import io.github.minokick.internal.report.Words;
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
final class FoundCauses {
    private final Map<Cause.Named, Set<Transition>> places = new LinkedHashMap<>();

    void add(Cause.Named named, Collection<Transition> rows) {
        places.computeIfAbsent(named, key -> new HashSet<>()).addAll(rows);
    }

    Set<Cause> all() {
        Set<Cause> causes = EnumSet.noneOf(Cause.class);
        for (Cause.Named named : places.keySet()) {
            causes.add(named.cause());
        }
        return causes;
    }

    /** Returns the transitions in which any of some mistakes was made. */
    Set<Transition> rowsWith(Set<Cause> causes) {
        Set<Transition> rows = new HashSet<>();
        places.forEach((named, where) -> rows.addAll(causes.contains(named.cause()) ? where : Set.of()));
        return rows;
    }

    /** Returns a sentence for each mistake, those that run through the whole code first. */
    List<String> sentences(List<Transition> compared) {
        return places.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getKey().cause()))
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
