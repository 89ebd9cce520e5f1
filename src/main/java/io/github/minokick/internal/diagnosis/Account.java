package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.toSet;

import io.github.minokick.systems.Transition;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Routines that give every answer of some transitions, and the faults in them.
 *
 * @param places the transitions that have each fault
 */
record Account(Map<Fault, Set<Transition>> places, Map<Transition, Rules.Routine> routines) {
    static final Account EMPTY = new Account(Map.of(), Map.of());

    /** Of two that cost the same, the likelier has faults that run through the whole table, not through a few lists. */
    static final Comparator<Account> LIKELIEST_FIRST = Comparator.comparingInt(Account::cost)
            .thenComparingInt(account ->
                    -account.places.values().stream().mapToInt(Set::size).sum());

    Set<Fault> faults() {
        return places.keySet();
    }

    int cost() {
        return Fault.costOf(faults());
    }

    /** A fault that two accounts share is counted once, since code that makes it for one type tends to for the next. */
    Account plus(Account other) {
        Map<Fault, Set<Transition>> allPlaces = new LinkedHashMap<>(places);
        other.places.forEach((fault, rows) -> allPlaces.merge(
                fault, rows, (a, b) -> Stream.concat(a.stream(), b.stream()).collect(toSet())));
        Map<Transition, Rules.Routine> allRoutines = new HashMap<>(routines);
        allRoutines.putAll(other.routines);
        return new Account(allPlaces, allRoutines);
    }
}
