package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.internal.diagnosis.ListTheories.Theory;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * An account of all the lists of one type of piece.
 *
 * @param table the mistakes that run through the table, if any
 * @param ofRows a further mistake for each list that those do not give
 */
record Explanation(Theory table, Map<Transition, Theory> ofRows) {
    /** The account of the lowest cost wins. The other costs matter only by how they compare with sums of this one. */
    private static final int COST_OF_A_CAUSE = 10;

    /** Code that made a mistake for one type is likely to have made it for the next. */
    private static final int COST_OF_A_KNOWN_CAUSE = 4 * COST_OF_A_CAUSE / 5;

    /** Kicks of the candidate's own can be fitted to much, so they lose to one misreading, but beat two. */
    private static final int COST_OF_ONE_LIST = 3 * COST_OF_A_CAUSE / 2;

    /** A list for each transition fits more still, so it loses to two misreadings, but beats three new ones. */
    private static final int COST_OF_SIDEWAYS_LISTS = 3 * COST_OF_A_CAUSE - 1;

    /** Just loses to one known list, which says more where both fit. */
    private static final int COST_OF_KNOWN_SIDEWAYS_LISTS = COST_OF_A_KNOWN_CAUSE + 1;

    /** Kicks that were fitted to one list alone would explain anything. */
    private static final int FEWEST_LISTS_FOR_A_FIT = 2;

    /**
     * Returns the account with the fewest mistakes, if there is one.
     *
     * @param whole whether the lists are all those of the type that were compared
     * @param known the mistakes found for other types
     */
    static Optional<Explanation> simplest(ListTheories lists, boolean whole, Set<Cause> known) {
        List<Theory> misreadings = lists.ofTheTable();
        Theory faultless = misreadings.get(0);
        List<Transition> differing = lists.misses(faultless);
        if (differing.isEmpty()) {
            return Optional.of(new Explanation(faultless, Map.of()));
        }
        List<Theory> theories = new ArrayList<>();
        if (whole) {
            theories.addAll(misreadings);
            theories.addAll(lists.ofOwnKicks());
            theories.addAll(theories.stream().map(lists::shifted).collect(toList()));
        }
        theories.sort(Comparator.comparingInt(theory -> cost(theory, known)));

        List<Explanation> accounts = new ArrayList<>();
        Set<Object> tried = new HashSet<>(Set.of(faultless.lists()));
        for (Theory theory : theories) {
            if (tried.add(theory.lists())) {
                byTable(lists, theory, differing, known).ifPresent(accounts::add);
            }
        }
        rowByRow(lists, misreadings, differing).ifPresent(accounts::add);
        return accounts.stream()
                .min(Comparator.comparingInt(
                        account -> cost(account.table, known) + account.ofRows.size() * COST_OF_A_CAUSE))
                .or(() -> lists.ofAWanderingO().map(theory -> new Explanation(theory, Map.of())));
    }

    /** A mistake in the table must give at least half of the lists, and more than one unless it is plain misreading. */
    private static Optional<Explanation> byTable(
            ListTheories lists, Theory theory, List<Transition> differing, Set<Cause> known) {
        List<Transition> misses = lists.misses(theory);
        long hits = differing.stream().filter(row -> !misses.contains(row)).count();
        boolean fitted =
                theory.has(Cause.CENTRE_SHIFTED) || theory.has(Cause.ONE_LIST) || theory.has(Cause.SIDEWAYS_ONLY);
        boolean tooFewHits = hits < Math.max(misses.size(), fitted || !misses.isEmpty() ? FEWEST_LISTS_FOR_A_FIT : 1);
        // Any list of one test is a wrong entry away from any other.
        if (tooFewHits || (lists.isOfO() && !misses.isEmpty())) {
            return Optional.empty();
        }
        boolean isKnown = theory.causes().stream().allMatch(named -> known.contains(named.cause()));
        Map<Transition, Theory> ofRows = new LinkedHashMap<>();
        for (Transition row : misses) {
            Optional<Theory> further = lists.inOneList(row, theory.kicks(row));
            if (further.isEmpty() && !isKnown) {
                return Optional.empty();
            }
            ofRows.put(row, further.orElse(new Theory(List.of(Cause.WRONG_LIST.named()), Map.of())));
        }
        return Optional.of(new Explanation(theory, ofRows));
    }

    private static Optional<Explanation> rowByRow(
            ListTheories lists, List<Theory> misreadings, List<Transition> differing) {
        Theory faultless = misreadings.get(0);
        Map<Transition, Theory> ofRows = new LinkedHashMap<>();
        for (Transition row : differing) {
            lists.inOneList(row, faultless.kicks(row))
                    .or(() -> misreadings.stream()
                            .filter(theory -> theory.causes().size() == 1 && lists.isTheList(theory.kicks(row), row))
                            .findFirst())
                    .ifPresent(theory -> ofRows.put(row, theory));
        }
        return ofRows.size() == differing.size() ? Optional.of(new Explanation(faultless, ofRows)) : Optional.empty();
    }

    private static int cost(Theory theory, Set<Cause> known) {
        int sideways = known.contains(Cause.SIDEWAYS_ONLY) ? COST_OF_KNOWN_SIDEWAYS_LISTS : COST_OF_SIDEWAYS_LISTS;
        int cost = 0;
        for (Cause.Named named : theory.causes()) {
            cost += switch (named.cause()) {
                case ONE_LIST -> known.contains(Cause.ONE_LIST) ? COST_OF_A_KNOWN_CAUSE : COST_OF_ONE_LIST;
                case SIDEWAYS_ONLY -> theory.has(Cause.ONE_LIST) ? 0 : sideways;
                default -> known.contains(named.cause()) ? COST_OF_A_KNOWN_CAUSE : COST_OF_A_CAUSE;
            };
        }
        return cost;
    }

    /** Returns the kicks that the mistakes give a transition, with the tests that answers alone do not show. */
    Optional<List<Offset>> kicks(Transition row) {
        return Optional.ofNullable(ofRows.getOrDefault(row, table).lists().get(row));
    }
}
