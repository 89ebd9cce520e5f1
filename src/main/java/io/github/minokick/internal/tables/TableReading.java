package io.github.minokick.internal.tables;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive rows, read as one sheet in one order, and near enough to it for that to be believed.
 *
 * @param labels the turns that the rows cover
 * @param remarks other things that are wrong, each a sentence that starts with its line
 * @param faults the number of slips that would have made the rows out of right ones
 */
record TableReading(
        List<Row> rows,
        Sheet sheet,
        String layout,
        Set<Label> labels,
        List<WrongEntry> wrong,
        List<String> remarks,
        int faults) {
    /** At most one entry in this many may be wrong. */
    private static final int ENTRIES_PER_FAULT = 4;

    /** Fewer kicks than this could be any system's. */
    private static final int FEWEST_KICKS = 8;

    private static final int MOST_WRONG_OFFSETS = 3;

    static final String LABEL_THEM = "label the rows, as with // 0->R";

    static @Nullable TableReading asLists(List<Row> rows, Sheet sheet, RowOrder order) {
        Set<Label> labels = new HashSet<>();
        List<WrongEntry> wrong = new ArrayList<>();
        List<String> remarks = new ArrayList<>();
        int kicks = 0;
        int faults = 0;
        boolean isLabelled =
                2 * rows.stream().filter(row -> row.label() != null).count() > rows.size();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            Label label = order.labels().get(i);
            if (label == null && row.isZeros()) {
                continue;
            }
            List<Offset> right = sheet.rows().get(label);
            List<WrongEntry> inRow = label == null || right == null ? null : differences(row, label, right, sheet);
            if (label == null || right == null || inRow == null) {
                return null;
            }
            labels.add(label);
            wrong.addAll(inRow);
            kicks += (int)
                    right.stream().filter(kick -> !kick.equals(Offset.ZERO)).count();
            Optional<Label> other = inRow.size() > 1 ? sheet.turnWith(row.numbers()) : Optional.empty();
            other.ifPresent(its -> remarks.add(row.line() + ": the row for " + label + " holds the list of " + its));
            faults += other.isPresent() ? 2 : inRow.size();
            if (isLabelled && row.label() != null && !row.label().equals(label)) {
                remarks.add(row.line() + ": the row is labelled " + row.label() + ", but stands where " + label
                        + " belongs");
                faults += 2;
            }
        }
        // Without labels, several right lists in other places may only mean an order that is not known here.
        if (!isLabelled && remarks.size() > 1) {
            wrong.clear();
            remarks.replaceAll(remark -> remark + ", if the order is the one guessed; " + LABEL_THEM);
        }
        return kicks >= FEWEST_KICKS && ENTRIES_PER_FAULT * faults <= kicks
                ? new TableReading(rows, sheet, order.name() + sheet.form().words, labels, wrong, remarks, faults)
                : null;
    }

    /** Returns a reading of rows that are each one of the sheet's lists, whatever their order, or else null. */
    static @Nullable TableReading asShuffled(List<Row> rows, Sheet sheet) {
        Set<Label> labels = new HashSet<>();
        for (Row row : rows) {
            Optional<Label> turn = sheet.rows().keySet().stream()
                    .filter(label -> !labels.contains(label)
                            && row.numbers().equals(sheet.rows().get(label)))
                    .findFirst();
            if (row.label() != null || turn.isEmpty() || row.pairs().size() < Limits.MIN_SIZE) {
                return null;
            }
            labels.add(turn.get());
        }
        String remark = rows.get(0).line() + ": each row is one of the system's lists, but they are misplaced"
                + " or in no known order, so their turns and axes cannot be told; " + LABEL_THEM;
        String layout = Text.count(rows.size(), "row") + " in no known order";
        return new TableReading(rows, sheet, layout, labels, List.of(), List.of(remark), 1);
    }

    /** Returns this reading, given that another row of its table was not understood and may have shifted the rest. */
    TableReading beside(Row stray) {
        List<String> all = new ArrayList<>(isLabelled() ? remarks : List.of());
        all.add(stray.line() + ": this row was not understood, so its table may lack a row, or a row its entries");
        return new TableReading(rows, sheet, layout, labels, isLabelled() ? wrong : List.of(), all, faults + 1);
    }

    boolean isLabelled() {
        return rows.stream().allMatch(row -> row.label() != null);
    }

    /** Returns null if the lengths differ by more than one entry left out or put in. */
    private static @Nullable List<WrongEntry> differences(Row row, Label label, List<Offset> right, Sheet sheet) {
        List<Offset> numbers = row.numbers();
        Transition transition = label.of(sheet.types().get(0));
        List<WrongEntry> wrong = new ArrayList<>();
        if (numbers.size() == right.size()) {
            for (int i = 0; i < right.size(); i++) {
                if (!numbers.get(i).equals(right.get(i))) {
                    List<Offset> changed = new ArrayList<>(right);
                    changed.set(i, numbers.get(i));
                    Pair pair = row.pairs().get(i);
                    wrong.add(new WrongEntry(
                            pair.line(), pair, right.get(i), place(label, i), transition, sheet.kicks(label, changed)));
                }
            }
            return wrong;
        }
        int at = oddOneOut(numbers, right);
        if (at < 0) {
            return null;
        }
        Pair pair = row.pairs().get(Math.min(at, numbers.size() - 1));
        boolean isExtra = numbers.size() > right.size();
        return List.of(new WrongEntry(
                pair.line(),
                isExtra ? pair : null,
                isExtra ? null : right.get(at),
                place(label, at),
                transition,
                sheet.kicks(label, numbers)));
    }

    /** Returns the index of the one entry without which the longer list is the shorter, or -1. */
    private static int oddOneOut(List<Offset> a, List<Offset> b) {
        List<Offset> longer = a.size() > b.size() ? a : b;
        List<Offset> shorter = a.size() > b.size() ? b : a;
        if (longer.size() != shorter.size() + 1) {
            return -1;
        }
        int at = 0;
        while (at < shorter.size() && shorter.get(at).equals(longer.get(at))) {
            at++;
        }
        return shorter.subList(at, shorter.size()).equals(longer.subList(at + 1, longer.size())) ? at : -1;
    }

    private static String place(Object row, int index) {
        return "entry " + (index + 1) + " of " + row;
    }

    /**
     * Reads four rows as each state's offsets, where a test is the old state's minus the new one's. A column can be moved
     * as a whole without changing any test, so an entry is wrong only if the other three agree.
     */
    static @Nullable TableReading asOffsets(List<Row> rows, Sheet sheet, List<List<Offset>> relative) {
        int tests = relative.get(0).size();
        // One (0,0) may stand for a row of them.
        if (rows.stream().anyMatch(row -> row.pairs().size() != tests && !row.isZeros())) {
            return null;
        }
        List<WrongEntry> wrong = new ArrayList<>();
        for (int test = 0; test < tests; test++) {
            List<Pair> column = new ArrayList<>();
            List<Offset> origins = new ArrayList<>();
            for (int state = 0; state < rows.size(); state++) {
                List<Pair> pairs = rows.get(state).pairs();
                column.add(pairs.get(Math.min(test, pairs.size() - 1)));
                origins.add(
                        column.get(state).numbers().minus(relative.get(state).get(test)));
            }
            Offset origin =
                    Collections.max(origins, Comparator.comparingInt(each -> Collections.frequency(origins, each)));
            if (Collections.frequency(origins, origin) < rows.size() - 1) {
                return null;
            }
            for (int state = 0; state < rows.size(); state++) {
                if (!origins.get(state).equals(origin)) {
                    Label label = new Label(Orientation.ofQuarterTurns(state), Turn.CLOCKWISE);
                    List<Offset> changed =
                            new ArrayList<>(requireNonNull(sheet.rows().get(label)));
                    changed.set(test, changed.get(test).plus(origins.get(state).minus(origin)));
                    wrong.add(new WrongEntry(
                            column.get(state).line(),
                            column.get(state),
                            origin.plus(relative.get(state).get(test)),
                            place("state " + "0R2L".charAt(state), test),
                            label.of(sheet.types().get(0)),
                            sheet.kicks(label, changed)));
                }
            }
        }
        Set<Label> quarters = sheet.rows().keySet().stream()
                .filter(label -> label.turn() != Turn.HALF)
                .collect(toSet());
        return wrong.size() <= Math.min(MOST_WRONG_OFFSETS, tests - 2)
                ? new TableReading(rows, sheet, "offsets for each state", quarters, wrong, List.of(), wrong.size())
                : null;
    }

    boolean overlaps(TableReading other) {
        return !Collections.disjoint(labels, other.labels) && !Collections.disjoint(sheet.types(), other.sheet.types());
    }

    String lines() {
        return TableCheck.lines(rows);
    }
}
