package io.github.minokick.internal.diagnosis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The lists that the usual mistakes, alone and together, would make of the reference's. */
final class ListTheories {
    /** The mistakes that {@link #inOneList} finds. */
    static final Set<Cause> OF_ONE_TEST =
            Set.of(Cause.TESTS_SWAPPED, Cause.MISSING_TEST, Cause.WRONG_ENTRY, Cause.EXTRA_TEST);

    static final Cause.Named REVERSED_LISTS = new Cause.Named(
            Cause.TURNS_REVERSED, "turns reversed in the kicks of {}; each turn has the opposite turn's list");

    /** Longer lists have too many one-test changes to try. */
    private static final int LONGEST_LIST = 32;

    /** Some mistakes, and the kicks that they give to each transition that they speak of. */
    record Theory(List<Cause.Named> causes, Map<Transition, List<Offset>> lists) {
        List<Offset> kicks(Transition row) {
            return requireNonNull(lists.get(row));
        }

        boolean has(Cause cause) {
            return causes.stream().anyMatch(named -> named.cause() == cause);
        }

        /** Returns the theory in which a further mistake changes these lists. */
        Theory and(Cause.Named further, Function<Transition, List<Offset>> changed) {
            List<Cause.Named> all = new ArrayList<>(causes);
            all.add(further);
            return of(all, lists.keySet(), changed);
        }

        static Theory of(
                List<Cause.Named> causes, Collection<Transition> rows, Function<Transition, List<Offset>> kicks) {
            Map<Transition, List<Offset>> lists = new HashMap<>();
            rows.forEach(row -> lists.put(row, kicks.apply(row)));
            return new Theory(causes, lists);
        }
    }

    private final List<Transition> rows;
    private final Map<Transition, RecoveredKicks> expected;
    private final Map<Transition, RecoveredKicks> actual;

    /** The rows are of one type, and both systems have a list for each. The maps also hold lists to borrow. */
    ListTheories(
            List<Transition> rows, Map<Transition, RecoveredKicks> expected, Map<Transition, RecoveredKicks> actual) {
        this.rows = rows;
        this.expected = expected;
        this.actual = actual;
    }

    /** Returns the ways to misread the reference's table, or to leave it out. The first has no mistake. */
    List<Theory> ofTheTable() {
        List<Theory> theories = new ArrayList<>();
        // A kick file or a table of offsets holds the base shift too, which is then flipped or borrowed with the kicks.
        for (boolean withBaseShift : new boolean[] {false, true}) {
            List<Theory> written = new ArrayList<>(lookUps(List.of(), row -> row, expected, withBaseShift));
            if (rows.get(0).type() == Tetromino.I) {
                for (Map<Transition, RecoveredKicks> table : tablesToBorrow()) {
                    written.addAll(lookUps(
                            List.of(Cause.I_USES_OTHER_TABLE.named()),
                            row -> new Transition(Tetromino.J, row.from(), row.turn()),
                            table,
                            withBaseShift));
                }
            }
            addChanged(written, Cause.Y_FLIPPED, kick -> new Offset(kick.dx(), -kick.dy()));
            addChanged(written, Cause.X_FLIPPED, kick -> new Offset(-kick.dx(), kick.dy()));
            for (Theory theory : written) {
                theories.add(Theory.of(
                        theory.causes(),
                        rows,
                        row -> moved(
                                theory.kicks(row),
                                withBaseShift ? expected(row).list().baseShift().negate() : Offset.ZERO)));
            }
        }
        theories.add(1, Theory.of(List.of(Cause.NO_KICKS.named()), rows, row -> List.of(Offset.ZERO)));
        return theories;
    }

    /** The candidate's own table for the other pieces may be nothing like the reference's. One list is no table. */
    private List<Map<Transition, RecoveredKicks>> tablesToBorrow() {
        long lists = actual.keySet().stream()
                .filter(row -> row.type() == Tetromino.J)
                .map(this::ownKicks)
                .distinct()
                .count();
        return lists == 1 && rows.size() > 1 ? List.of(expected) : List.of(expected, actual);
    }

    /** Returns the right way to look a transition up in a table, three that find only clockwise lists, and the opposite turn's. */
    private List<Theory> lookUps(
            List<Cause.Named> causes,
            UnaryOperator<Transition> borrowed,
            Map<Transition, RecoveredKicks> table,
            boolean withBaseShift) {
        BiFunction<Transition, Transition, List<Offset>> read = (row, used) -> {
            KickList list =
                    table.getOrDefault(borrowed.apply(used), expected(row)).list();
            return moved(list.kicks(), withBaseShift ? list.baseShift() : Offset.ZERO);
        };
        Theory right = Theory.of(causes, rows, row -> read.apply(row, row));
        List<Theory> theories = new ArrayList<>(List.of(right));
        // The clockwise list with the same start, between the same two orientations, or with the same end.
        for (int behind = 0; behind <= 2; behind++) {
            int quarters = behind;
            theories.add(right.and(Cause.CLOCKWISE_LISTS.named(), row -> {
                Orientation from = Orientation.ofQuarterTurns(row.from().ordinal() - quarters);
                Transition clockwise = new Transition(row.type(), from, Turn.CLOCKWISE);
                return read.apply(row, row.turn() == Turn.COUNTERCLOCKWISE ? clockwise : row);
            }));
        }
        theories.add(right.and(
                REVERSED_LISTS,
                row -> read.apply(
                        row, new Transition(row.type(), row.from(), row.turn().opposite()))));
        return theories;
    }

    private static void addChanged(List<Theory> theories, Cause cause, UnaryOperator<Offset> change) {
        for (Theory theory : List.copyOf(theories)) {
            theories.add(theory.and(
                    cause.named(), row -> theory.kicks(row).stream().map(change).collect(toList())));
        }
    }

    /** Returns the theories in which the candidate has simpler kicks of its own, where the reference's are not so. */
    List<Theory> ofOwnKicks() {
        List<Theory> theories = new ArrayList<>();
        boolean referenceIsSideways =
                rows.stream().allMatch(row -> isSideways(expected(row).kicks()));
        if (rows.stream().map(row -> expected(row).kicks()).distinct().count() > 1) {
            for (List<Offset> own : rows.stream().map(this::ownKicks).distinct().collect(toList())) {
                Cause.Named one = Cause.ONE_LIST.named(Words.spaced(own));
                String both = "sideways kicks only, " + one.text();
                List<Cause.Named> causes = isSideways(own) && !referenceIsSideways
                        ? List.of(new Cause.Named(Cause.SIDEWAYS_ONLY, both), new Cause.Named(Cause.ONE_LIST, both))
                        : List.of(one);
                if (own.size() > 1) {
                    theories.add(Theory.of(causes, rows, row -> own));
                }
            }
        }
        if (!referenceIsSideways && rows.stream().map(this::ownKicks).allMatch(ListTheories::isSideways)) {
            theories.add(Theory.of(List.of(Cause.SIDEWAYS_ONLY.named()), rows, this::ownKicks));
        }
        return theories;
    }

    /** Returns the candidate's kicks, measured from its first test. */
    private List<Offset> ownKicks(Transition row) {
        return moved(actual(row).kicks(), first(actual(row).kicks()).negate());
    }

    private static boolean isSideways(List<Offset> kicks) {
        return !kicks.isEmpty() && kicks.stream().allMatch(kick -> kick.dy() == 0);
    }

    /** Returns a theory with each list moved so that it starts where the candidate's does. */
    Theory shifted(Theory theory) {
        return theory.and(
                Cause.CENTRE_SHIFTED.named(),
                row -> moved(theory.kicks(row), first(actual(row).kicks()).minus(first(theory.kicks(row)))));
    }

    /** An O that stays in place never kicks. So if it moves in every turn, that is the mistake, whatever its kicks are. */
    Optional<Theory> ofAWanderingO() {
        boolean wanders = rows.size() > 1
                && isOfO()
                && rows.stream()
                        .noneMatch(row -> first(actual(row).kicks())
                                .equals(first(expected(row).kicks())));
        return wanders
                ? Optional.of(Theory.of(
                        List.of(Cause.CENTRE_SHIFTED.named()),
                        rows,
                        row -> actual(row).kicks()))
                : Optional.empty();
    }

    boolean isOfO() {
        return rows.get(0).type() == Tetromino.O;
    }

    /** Returns the change of one test that makes the candidate's list of another, if there is one. */
    Optional<Theory> inOneList(Transition row, List<Offset> right) {
        RecoveredKicks found = actual(row);
        if (Math.max(right.size(), found.kicks().size()) > LONGEST_LIST) {
            return Optional.empty();
        }
        List<Theory> theories = new ArrayList<>();
        BiConsumer<Cause.Named, List<Offset>> add =
                (named, list) -> theories.add(new Theory(List.of(named), Map.of(row, list)));
        for (int i = 0; i < right.size(); i++) {
            for (int j = i + 1; j < right.size(); j++) {
                List<Offset> list = new ArrayList<>(right);
                Collections.swap(list, i, j);
                add.accept(Cause.TESTS_SWAPPED.named(right.get(i) + " should come before " + right.get(j)), list);
            }
            List<Offset> list = new ArrayList<>(right);
            add.accept(Cause.MISSING_TEST.named(list.remove(i).toString()), list);
        }
        for (Offset kick : found.kicks()) {
            for (int i = 0; i <= right.size(); i++) {
                if (i < right.size()) {
                    List<Offset> list = new ArrayList<>(right);
                    add.accept(Cause.WRONG_ENTRY.named(kick + " should be " + list.set(i, kick)), list);
                }
                List<Offset> longer = new ArrayList<>(right);
                longer.add(i, kick);
                add.accept(Cause.EXTRA_TEST.named(kick.toString()), longer);
            }
        }
        theories.sort(Comparator.comparing(theory -> theory.causes().get(0).cause()));
        return theories.stream()
                .filter(theory -> isTheList(theory.kicks(row), row))
                .findFirst();
    }

    /** Tells whether some kicks are the candidate's, as far as those can be known. */
    boolean isTheList(List<Offset> kicks, Transition row) {
        return actual(row).inferred()
                ? actual(row).behavesAs(kicks)
                : actual(row).kicks().equals(kicks);
    }

    /** Returns the rows in which the candidate does not behave as a theory has it. */
    List<Transition> misses(Theory theory) {
        return rows.stream()
                .filter(row -> !actual(row).behavesAs(theory.kicks(row)))
                .collect(toList());
    }

    private static Offset first(List<Offset> kicks) {
        return kicks.isEmpty() ? Offset.ZERO : kicks.get(0);
    }

    private static List<Offset> moved(List<Offset> kicks, Offset by) {
        return kicks.stream().map(by::plus).collect(toList());
    }

    private RecoveredKicks expected(Transition row) {
        return requireNonNull(expected.get(row));
    }

    private RecoveredKicks actual(Transition row) {
        return requireNonNull(actual.get(row));
    }
}
