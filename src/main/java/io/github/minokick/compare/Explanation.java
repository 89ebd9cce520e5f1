package io.github.minokick.compare;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.compare.Mistakes.Theory;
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
    private static final int COST_OF_A_MISTAKE = 10;

    /** Code that made a mistake for one type is likely to have made it for the next. */
    private static final int COST_OF_A_KNOWN_MISTAKE = 8;

    /** Kicks of the candidate's own can be fitted to much, so they count for more than a misread table. */
    private static final int COST_OF_ONE_LIST = 15;

    private static final int COST_OF_SIDEWAYS_LISTS = 29;

    /**
     * Returns the account with the fewest mistakes, if there is one.
     *
     * @param whole whether the lists are all those of the type that were compared
     * @param known the mistakes found for other types
     */
    static Optional<Explanation> simplest(Mistakes lists, boolean whole, Set<Mistake> known) {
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
                        account -> cost(account.table, known) + account.ofRows.size() * COST_OF_A_MISTAKE))
                .or(() -> lists.ofAWanderingO().map(theory -> new Explanation(theory, Map.of())));
    }

    /** A mistake in the table must give at least half of the lists, and more than one unless it is plain misreading. */
    private static Optional<Explanation> byTable(
            Mistakes lists, Theory theory, List<Transition> differing, Set<Mistake> known) {
        List<Transition> misses = lists.misses(theory);
        long hits = differing.stream().filter(row -> !misses.contains(row)).count();
        boolean fitted =
                theory.has(Mistake.CENTRE_SHIFTED) || theory.has(Mistake.ONE_LIST) || theory.has(Mistake.SIDEWAYS_ONLY);
        boolean tooFewHits = hits < Math.max(misses.size(), fitted || !misses.isEmpty() ? 2 : 1);
        // Any list of one test is a wrong entry away from any other.
        if (tooFewHits || (lists.isOfO() && !misses.isEmpty())) {
            return Optional.empty();
        }
        boolean isKnown = theory.mistakes().stream().allMatch(named -> known.contains(named.mistake()));
        Map<Transition, Theory> ofRows = new LinkedHashMap<>();
        for (Transition row : misses) {
            Optional<Theory> further = lists.inOneList(row, theory.kicks(row));
            if (further.isEmpty() && !isKnown) {
                return Optional.empty();
            }
            ofRows.put(row, further.orElse(new Theory(List.of(Mistake.WRONG_LIST.named()), Map.of())));
        }
        return Optional.of(new Explanation(theory, ofRows));
    }

    private static Optional<Explanation> rowByRow(
            Mistakes lists, List<Theory> misreadings, List<Transition> differing) {
        Theory faultless = misreadings.get(0);
        Map<Transition, Theory> ofRows = new LinkedHashMap<>();
        for (Transition row : differing) {
            lists.inOneList(row, faultless.kicks(row))
                    .or(() -> misreadings.stream()
                            .filter(theory -> theory.mistakes().size() == 1 && lists.isTheList(theory.kicks(row), row))
                            .findFirst())
                    .ifPresent(theory -> ofRows.put(row, theory));
        }
        return ofRows.size() == differing.size() ? Optional.of(new Explanation(faultless, ofRows)) : Optional.empty();
    }

    private static int cost(Theory theory, Set<Mistake> known) {
        // A little over one known list, which says more where both fit.
        int sideways = known.contains(Mistake.SIDEWAYS_ONLY) ? COST_OF_A_KNOWN_MISTAKE + 1 : COST_OF_SIDEWAYS_LISTS;
        int cost = 0;
        for (Mistake.Named named : theory.mistakes()) {
            cost += switch (named.mistake()) {
                case ONE_LIST -> known.contains(Mistake.ONE_LIST) ? COST_OF_A_KNOWN_MISTAKE : COST_OF_ONE_LIST;
                case SIDEWAYS_ONLY -> theory.has(Mistake.ONE_LIST) ? 0 : sideways;
                default -> known.contains(named.mistake()) ? COST_OF_A_KNOWN_MISTAKE : COST_OF_A_MISTAKE;
            };
        }
        return cost;
    }

    /** Returns the kicks that the mistakes give a transition, with the tests that answers alone do not show. */
    Optional<List<Offset>> kicks(Transition row) {
        return Optional.ofNullable(ofRows.getOrDefault(row, table).lists().get(row));
    }
}
