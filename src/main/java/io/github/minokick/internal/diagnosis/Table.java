package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A base's kick table, with faults that run through all the lists of a type. */
record Table(List<Fault> faults, Function<Transition, @Nullable KickList> lists, Kicks.Loop loop) {
    private static final int MOST_FAULTS = 3;

    static final Fault Y_FLIPPED = Cause.Y_FLIPPED.fault(
            "y is flipped in the kicks of {}; negate each dy, since the table and the board count rows opposite ways");
    static final Fault X_FLIPPED = Cause.X_FLIPPED.fault("x is flipped in the kicks of {}; negate each dx");
    static final Fault NO_KICKS = Cause.NO_KICKS.fault("no kicks for {}");
    static final Fault OTHER_CENTRE = Cause.CENTRE_SHIFTED
            .fault("centre shifted for {}; the code turns the piece about another point")
            .costing(Fault.WITH_A_NUMBER + 1);

    private static final Fault NO_BASE_SHIFT = Cause.CENTRE_SHIFTED.fault(
            "the base shift is left out for {}; the kicks"
                    + " are right, but this system's pieces do not turn in the SRS box. Give the table its frame or base shifts");
    private static final Fault BORROWED = Cause.I_USES_OTHER_TABLE.fault("{} uses the other pieces' table");
    private static final Fault CLOCKWISE =
            Cause.CLOCKWISE_LISTS.fault("counter-clockwise turns use the clockwise lists for {}");
    private static final Fault NEGATED = Cause.CLOCKWISE_LISTS.fault(
            "counter-clockwise turns negate the clockwise list of the old state for {}; negate that of the new state");
    private static final Fault HALF_NEGATED = Cause.CLOCKWISE_LISTS.fault(
            "counter-clockwise turns use a clockwise list with only dx negated for {}; negate both dx and dy in the"
                    + " clockwise list of the new state");
    private static final Fault OPPOSITE =
            Cause.TURNS_REVERSED.fault("turns reversed in the kicks of {}; each turn has the opposite turn's list");
    private static final Fault NEW_STATE = Cause.LIST_OF_NEW_STATE.fault(
            "the list of the new state for {}; look the list up before the state changes");
    private static final Fault AXES =
            Cause.AXES_SWAPPED.fault("the axes are swapped in the kicks of {}; the code reads (row, column) as (x, y)");
    private static final Fault NO_BREAK = Cause.LAST_FIT_WINS.fault(
            "the last kick that fits wins for {}; leave the loop at the first, with a break or return");
    private static final Fault ADDED =
            Cause.KICKS_ADD_UP.fault("the kicks add up for {}; take each failed kick back before trying the next");

    @Nullable
    Kicks kicks(Transition row) {
        KickList list = lists.apply(row);
        return list == null ? null : new Kicks(list, loop);
    }

    /** Returns every table with a few faults, stage by stage. The first has none. */
    static List<Table> of(Tetromino type, Base base, OwnLists own, YAxis axis) {
        Table right = new Table(List.of(), base::list, Kicks.Loop.FIRST_FIT);
        List<Table> tables = new ArrayList<>(right.misread(type, own, false));
        // A kick file or a table of offsets holds the base shift too, which is then borrowed or flipped with the kicks.
        if (Transition.all(Turns.QUARTER).stream()
                .anyMatch(row -> row.type() == type && !base.unkicked(row).equals(Offset.ZERO))) {
            tables.addAll(right.misread(type, own, true));
        }
        tables.addAll(withOwnKicks(type, base, own, axis));
        addStage(tables, table -> List.of(table.inTheSrsBox(), table.aboutItsOwnCentre(own)));
        if (type == Tetromino.O) {
            // An O that stays in place never kicks. So where it moves, that is the fault, whatever its kicks are.
            tables.add(right.and(
                    OTHER_CENTRE,
                    row -> base.unkicked(row).equals(own.moveInTheOpen(row)) ? base.list(row) : own.fitting(row)));
        }
        return tables;
    }

    private List<Table> misread(Tetromino type, OwnLists own, boolean whole) {
        List<Table> tables = new ArrayList<>(List.of(this));
        if (type == Tetromino.I) {
            UnaryOperator<Transition> ofJ = row -> new Transition(Tetromino.J, row.from(), row.turn());
            tables.add(taking(BORROWED, whole, row -> lists.apply(ofJ.apply(row))));
            // The candidate's table for the other pieces may be nothing like the base's. One list is no table.
            if (own.allFitting().map(Table::fromFirst).distinct().count() > 2) {
                tables.add(taking(BORROWED.costing(Fault.WITH_EVERY_LIST), whole, row -> own.fitting(ofJ.apply(row))));
            }
        }
        addStage(
                tables,
                table -> List.of(
                        // The clockwise list with the same start, between the same two orientations, or with the same
                        // end.
                        table.lookingUp(CLOCKWISE, whole, row -> clockwise(row, row.from())),
                        table.lookingUp(CLOCKWISE, whole, row -> clockwise(row, row.to())),
                        table.lookingUp(
                                CLOCKWISE,
                                whole,
                                row -> clockwise(row, row.from().turn(Turn.HALF))),
                        table.lookingUp(
                                OPPOSITE,
                                whole,
                                row -> new Transition(
                                        type, row.from(), row.turn().opposite())),
                        table.lookingUp(NEW_STATE, whole, row -> new Transition(type, row.to(), row.turn())),
                        table.deriving(NEGATED, whole, Transition::from, kick -> flipX(flipY(kick))),
                        table.deriving(HALF_NEGATED, whole, Transition::from, Table::flipX)));
        addStage(
                tables,
                table -> List.of(
                        table.mapping(AXES, whole, kick -> new Offset(kick.dy(), kick.dx())),
                        table.mapping(AXES, whole, kick -> new Offset(-kick.dy(), -kick.dx()))));
        addStage(tables, table -> List.of(table.mapping(Y_FLIPPED, whole, Table::flipY)));
        addStage(tables, table -> List.of(table.mapping(X_FLIPPED, whole, Table::flipX)));
        addStage(
                tables,
                table -> List.of(
                        table.looping(NO_BREAK, Kicks.Loop.LAST_FIT),
                        table.looping(NO_BREAK, Kicks.Loop.ADDING_FITS),
                        table.looping(ADDED, Kicks.Loop.ADDING_MISSES)));
        return tables;
    }

    static Offset flipY(Offset kick) {
        return new Offset(kick.dx(), -kick.dy());
    }

    static Offset flipX(Offset kick) {
        return new Offset(-kick.dx(), kick.dy());
    }

    private static Transition clockwise(Transition row, Orientation from) {
        return row.turn() == Turn.COUNTERCLOCKWISE ? new Transition(row.type(), from, Turn.CLOCKWISE) : row;
    }

    private static void addStage(List<Table> tables, Function<Table, List<Table>> stage) {
        for (Table table : List.copyOf(tables)) {
            tables.addAll(table.faults.size() < MOST_FAULTS ? stage.apply(table) : List.of());
        }
    }

    /** Returns the tables with simpler kicks than the base's. None is said to have a fault that the base has too. */
    private static List<Table> withOwnKicks(Tetromino type, Base base, OwnLists own, YAxis axis) {
        List<List<Offset>> ofBase = base.lists().values().stream()
                .filter(list -> list.transition().type() == type || type == Tetromino.O)
                .map(RecoveredKicks::kicks)
                .collect(toList());
        boolean baseHasOneList =
                ofBase.stream().anyMatch(kicks -> 2 * Collections.frequency(ofBase, kicks) > ofBase.size());
        boolean baseIsSideways = ofBase.stream().allMatch(Table::isSideways);
        BiFunction<Fault, Function<Transition, List<Offset>>, Table> of = (fault, kicks) -> new Table(
                List.of(fault), row -> KickList.of(base.unkicked(row), kicks.apply(row)), Kicks.Loop.FIRST_FIT);
        List<Table> tables = new ArrayList<>(List.of(of.apply(NO_KICKS, row -> List.of(Offset.ZERO))));
        own.allFitting()
                .map(Table::fromFirst)
                .distinct()
                .filter(kicks -> kicks.size() > 1 && !baseHasOneList)
                .forEach(kicks -> {
                    boolean sideways = isSideways(kicks) && !baseIsSideways;
                    String words = (sideways ? "sideways kicks only, " : "") + "one list for everything, for {}: "
                            + Edits.words(kicks, axis);
                    List<Cause> causes =
                            sideways ? List.of(Cause.SIDEWAYS_ONLY, Cause.ONE_LIST) : List.of(Cause.ONE_LIST);
                    tables.add(of.apply(new Fault(causes, words, Fault.WITH_A_LIST), row -> kicks));
                });
        if (!baseIsSideways) {
            tables.add(of.apply(
                    Cause.SIDEWAYS_ONLY.fault("sideways kicks only for {}").costing(Fault.WITH_EVERY_LIST), row -> {
                        KickList list = own.fitting(row);
                        return list != null && isSideways(fromFirst(list)) ? fromFirst(list) : List.of(Offset.ZERO);
                    }));
        }
        return tables;
    }

    private static List<Offset> fromFirst(KickList list) {
        return list.measuredFrom(list.move(0)).kicks();
    }

    private static boolean isSideways(List<Offset> kicks) {
        return kicks.stream().allMatch(kick -> kick.dy() == 0);
    }

    private Table inTheSrsBox() {
        return changing(NO_BASE_SHIFT, (row, list) -> {
            Piece start = Piece.of(row.type(), row.from(), 0, 0);
            return list.withBaseShift(RecoveredKicks.between(start, start.turnInBox(row.turn())));
        });
    }

    private Table aboutItsOwnCentre(OwnLists own) {
        return changing(OTHER_CENTRE, (row, list) -> {
            Offset move = own.moveInTheOpen(row);
            return move == null
                    ? list
                    : list.withBaseShift(list.baseShift().plus(move).minus(new Kicks(list, loop).moveInTheOpen()));
        });
    }

    private Table lookingUp(Fault fault, boolean whole, UnaryOperator<Transition> used) {
        return taking(fault, whole, row -> lists.apply(used.apply(row)));
    }

    /** Code that keeps only the clockwise lists makes the others from them. */
    private Table deriving(
            Fault fault, boolean whole, Function<Transition, Orientation> state, UnaryOperator<Offset> change) {
        return taking(fault, whole, row -> {
            KickList list = lists.apply(clockwise(row, state.apply(row)));
            return list == null || row.turn() != Turn.COUNTERCLOCKWISE ? list : list.map(change);
        });
    }

    private Table mapping(Fault fault, boolean whole, UnaryOperator<Offset> change) {
        return changing(
                fault,
                (row, list) -> whole ? list.map(change) : list.map(change).withBaseShift(list.baseShift()));
    }

    private Table taking(Fault fault, boolean whole, Function<Transition, @Nullable KickList> other) {
        return changing(fault, (row, list) -> {
            KickList taken = other.apply(row);
            return taken == null || whole ? taken : taken.withBaseShift(list.baseShift());
        });
    }

    private Table changing(Fault fault, BiFunction<Transition, KickList, @Nullable KickList> change) {
        return and(fault, row -> {
            KickList list = lists.apply(row);
            return list == null ? null : change.apply(row, list);
        });
    }

    private Table looping(Fault fault, Kicks.Loop other) {
        return new Table(and(fault, lists).faults, lists, other);
    }

    private Table and(Fault fault, Function<Transition, @Nullable KickList> changed) {
        return new Table(Stream.concat(faults.stream(), Stream.of(fault)).collect(toList()), changed, loop);
    }
}
