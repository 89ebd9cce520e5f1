package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the fewest faults in a base's table that give the candidate's answers, under rules that are already chosen. */
final class TableFit {
    /** This many ways to account for the types so far are kept. */
    private static final int BEAM = 24;

    private static final Fault WRONG_LIST = Cause.WRONG_LIST
            .fault("apart from that, several wrong entries in {}")
            .costing(Fault.WITH_EVERY_LIST);

    private record Trial(Transition row, Rules.Routine routine) {}

    private final Evidence evidence;
    private final Rules rules;
    private final OwnLists own;
    private final YAxis axis;
    private final Map<List<Object>, List<Account>> accounted = new HashMap<>();
    private final Map<Trial, Boolean> tried = new HashMap<>();
    private final Map<Trial, Optional<Edits.Edit>> edited = new HashMap<>();

    TableFit(Evidence evidence, Rules rules, OwnLists own, YAxis axis) {
        this.evidence = evidence;
        this.rules = rules;
        this.own = own;
        this.axis = axis;
    }

    /** Types that can be explained whole choose the faults of the table. The others may only share them. */
    Account of(Base base) {
        List<Account> beam = List.of(Account.EMPTY);
        List<List<Account>> partial = new ArrayList<>();
        for (Tetromino type : Tetromino.values()) {
            List<Transition> rows = rowsOf(type);
            List<Account> accounts = accounts(base, type);
            List<Account> whole = cheapest(
                    accounts.stream().filter(account -> account.routines().size() == rows.size()));
            if (whole.isEmpty()) {
                partial.add(accounts);
            } else {
                beam = cheapest(beam.stream().flatMap(earlier -> whole.stream().map(earlier::plus)));
            }
        }
        Account best = beam.get(0);
        Set<Fault> chosen = best.faults();
        for (List<Account> accounts : partial) {
            best = best.plus(accounts.stream()
                    .filter(account ->
                            account.faults().stream().allMatch(fault -> chosen.contains(fault) || isOfOneTest(fault)))
                    .min(Comparator.<Account>comparingInt(
                                    account -> -account.routines().size())
                            .thenComparingInt(Account::cost))
                    .orElse(Account.EMPTY));
        }
        return best;
    }

    /** Stops at the first type that has no account, as most bases soon do. */
    boolean explainsEveryType(Base base) {
        return Stream.of(Tetromino.T, Tetromino.I, Tetromino.S, Tetromino.L, Tetromino.J, Tetromino.Z)
                .allMatch(type -> rowsOf(type).isEmpty()
                        || accounts(base, type).stream()
                                .anyMatch(account -> account.routines().size()
                                        == rowsOf(type).size()));
    }

    private List<Transition> rowsOf(Tetromino type) {
        return evidence.transitions().stream().filter(row -> row.type() == type).collect(toList());
    }

    /** Many bases have the same lists for a type, and for J, from which I may borrow. */
    private List<Account> accounts(Base base, Tetromino type) {
        List<Transition> rows = rowsOf(type);
        List<Object> key = new ArrayList<>(List.of(type));
        for (Transition row : rows) {
            key.add(base.routine(row));
            key.add(base.routine(new Transition(Tetromino.J, row.from(), row.turn())));
        }
        return rows.isEmpty() ? List.of() : accounted.computeIfAbsent(key, unused -> accounts(base, type, rows));
    }

    private static boolean isOfOneTest(Fault fault) {
        return fault.cost() == Fault.WITH_A_NUMBER;
    }

    /** Leaves out an account that has all the faults of a cheaper one. */
    private static List<Account> cheapest(Stream<Account> accounts) {
        List<Account> kept = new ArrayList<>();
        accounts.sorted(Account.LIKELIEST_FIRST).forEachOrdered(account -> {
            if (kept.size() < BEAM
                    && kept.stream().noneMatch(other -> account.faults().containsAll(other.faults()))) {
                kept.add(account);
            }
        });
        return kept;
    }

    private List<Account> accounts(Base base, Tetromino type, List<Transition> rows) {
        Account faultless = account(List.of(), rows, base::routine);
        List<Account> accounts = new ArrayList<>(List.of(faultless));
        if (faultless.routines().size() < rows.size() || !faultless.faults().isEmpty()) {
            for (Table table : Table.of(type, base, own, axis)) {
                Call.stopIfInterrupted();
                if (isBorneOut(table, base, rows)) {
                    accounts.add(account(table.faults(), rows, table::kicks));
                }
            }
        }
        return accounts;
    }

    /** A table's faults must give half of its lists as they stand, and mend more than one unless there is only one. */
    private boolean isBorneOut(Table table, Base base, List<Transition> rows) {
        int misses = 0;
        int mended = 0;
        for (Transition row : rows) {
            if (gives(row, table.kicks(row))) {
                mended += gives(row, base.routine(row)) ? 0 : 1;
            } else if (2 * ++misses > rows.size()) {
                return false;
            }
        }
        return !table.faults().isEmpty()
                && mended
                        >= (misses == 0 && table.faults().stream().allMatch(fault -> fault.cost() == Fault.PLAIN)
                                ? 1
                                : 2);
    }

    private Account account(
            List<Fault> faults, List<Transition> rows, Function<Transition, Rules.@Nullable Routine> routines) {
        Map<Fault, Set<Transition>> places = new LinkedHashMap<>();
        Map<Transition, Rules.Routine> given = new HashMap<>();
        List<Transition> misses = new ArrayList<>();
        for (Transition row : rows) {
            Rules.Routine routine = routines.apply(row);
            if (routine != null && gives(row, routine)) {
                given.put(row, routine);
            } else {
                misses.add(row);
            }
        }
        // Any list of one test is one entry away from any other, and any list at all is several away.
        boolean isMisread = !faults.isEmpty()
                && faults.stream().allMatch(fault -> fault.cost() == Fault.PLAIN && !fault.is(Cause.NO_KICKS));
        Map<Transition, Edits.Edit> edits = new LinkedHashMap<>();
        for (Transition row : misses) {
            KickList list = own.fitting(row);
            Optional<Edits.Edit> edit = routines.apply(row) instanceof Kicks kicks
                            && (faults.isEmpty()
                                    || (kicks.list().kicks().size() > 1
                                            && faults.stream().allMatch(fault -> fault.cost() < Fault.WITH_A_LIST)))
                    ? edit(row, kicks)
                    : Optional.empty();
            // A table's lists mirror each other, so flipping single lists would patch up any wrong choice of list.
            edit = edit.filter(
                    found -> !isFlip(found.fault()) || faults.stream().noneMatch(TableFit::mirrorsLists));
            if (edit.isEmpty()
                    && isMisread
                    && list != null
                    && (4 * misses.size() <= rows.size() || isMostlyAlike(list, routines.apply(row)))
                    && gives(row, Kicks.of(list))) {
                edit = Optional.of(new Edits.Edit(WRONG_LIST, Kicks.of(list)));
            }
            edit.ifPresent(found -> edits.put(row, found));
        }
        // In a table that is mostly unlike the base's, a list that is one test away from it is so by chance.
        if (edits.size() == misses.size() || 2 * given.size() >= rows.size()) {
            edits.forEach((row, edit) -> {
                given.put(row, edit.kicks());
                places.computeIfAbsent(edit.fault(), fault -> new HashSet<>()).add(row);
            });
        }
        faults.forEach(fault -> places.put(fault, given.keySet()));
        return new Account(places, given);
    }

    private static boolean isFlip(Fault fault) {
        return fault.is(Cause.X_FLIPPED) || fault.is(Cause.Y_FLIPPED);
    }

    private static boolean mirrorsLists(Fault fault) {
        return isFlip(fault)
                || fault.is(Cause.CLOCKWISE_LISTS)
                || fault.is(Cause.LIST_OF_NEW_STATE)
                || fault.is(Cause.TURNS_REVERSED);
    }

    /** Tells whether two lists of one length have the same test in most places. */
    private static boolean isMostlyAlike(KickList list, Rules.@Nullable Routine routine) {
        int tests = list.kicks().size();
        return routine instanceof Kicks kicks
                && kicks.list().kicks().size() == tests
                && 2
                                * IntStream.range(0, tests)
                                        .filter(i ->
                                                list.move(i).equals(kicks.list().move(i)))
                                        .count()
                        > tests;
    }

    /** Where several edits give the answers, the one that gives the very list that the code has is the true one. */
    private Optional<Edits.Edit> edit(Transition row, Kicks kicks) {
        KickList list = own.nearest(row);
        if (list == null) {
            return Optional.empty();
        }
        List<Offset> exact = list.measuredFrom(kicks.list().baseShift()).kicks();
        return edited.computeIfAbsent(
                new Trial(row, kicks),
                unused -> Edits.of(kicks, list, axis).stream()
                        .filter(edit -> gives(row, edit.kicks()))
                        .min(Comparator.comparing(
                                edit -> !edit.kicks().list().kicks().equals(exact))));
    }

    private boolean gives(Transition row, Rules.@Nullable Routine routine) {
        return routine != null
                && tried.computeIfAbsent(new Trial(row, routine), unused -> rules.gives(routine, evidence.of(row)));
    }
}
