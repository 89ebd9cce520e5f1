package io.github.minokick.internal.tables;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Orientation;
import io.github.minokick.Turn;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The turns that a table's rows are for.
 *
 * @param labels null for a row from a state to itself, which a square table has
 */
record RowOrder(String name, List<@Nullable Label> labels) {
    /** The orders in which tables without labels come, the commonest first. */
    static final List<RowOrder> USUAL = List.of(
            of("eight rows in the wiki's order", "01 10 12 21 23 32 30 03"),
            of("eight rows by state, clockwise first", "01 03 12 10 23 21 30 32"),
            of("eight rows by state, counter-clockwise first", "03 01 10 12 21 23 32 30"),
            of("eight rows by old and then new state", "01 03 10 12 21 23 30 32"),
            of("four clockwise rows, then four counter-clockwise", "01 12 23 30 03 10 21 32"),
            of("four clockwise rows, then the way back from each", "01 12 23 30 10 21 32 03"),
            of("four clockwise rows, then four round the other way", "01 12 23 30 03 32 21 10"),
            of("four counter-clockwise rows, then four clockwise", "03 10 21 32 01 12 23 30"),
            of("eight rows by new state, clockwise first", "30 10 01 21 12 32 23 03"),
            of("eight rows by new state, counter-clockwise first", "10 30 21 01 32 12 03 23"),
            of("eight rows by state, to the lower neighbour first", "01 03 10 12 21 23 32 30"),
            of("four clockwise rows", "01 12 23 30"),
            of("four counter-clockwise rows", "03 10 21 32"),
            of("four clockwise rows by new state", "30 01 12 23"),
            of("four counter-clockwise rows by new state", "10 21 32 03"),
            of("four counter-clockwise rows, round from the first state", "03 32 21 10"),
            of("four rows of half turns", "02 13 20 31"),
            of("four rows of half turns, each with its way back", "02 20 13 31"),
            of("twelve rows by old and then new state", "01 02 03 10 12 13 20 21 23 30 31 32"),
            of("twelve rows by state: clockwise, half, counter-clockwise", "01 02 03 12 13 10 23 20 21 30 31 32"),
            of("twelve rows by state: clockwise, counter-clockwise, half", "01 03 02 12 10 13 23 21 20 30 32 31"),
            of("a row for each old and new state", "00 01 02 03 10 11 12 13 20 21 22 23 30 31 32 33"),
            of("a row for each old and new state", "00 01 -- 03 10 11 12 -- -- 21 22 23 30 -- 32 33"));

    private static RowOrder of(String name, String turns) {
        List<@Nullable Label> labels = new ArrayList<>();
        Text.words(turns).forEach(turn -> labels.add(Label.parse(turn)));
        return new RowOrder(name, labels);
    }

    /** Returns the orders that some rows may have. Labels that name each turn of a kind once leave no choice. */
    static List<RowOrder> of(List<Row> rows) {
        List<@Nullable Label> labels = new ArrayList<>();
        rows.forEach(row -> labels.add(row.label()));
        Set<Turn> turns = new HashSet<>();
        labels.forEach(label -> turns.addAll(label == null ? Set.of() : Set.of(label.turn())));
        if (!labels.contains(null)
                && new HashSet<>(labels).size() == rows.size()
                && rows.size() == Orientation.values().length * turns.size()) {
            return List.of(new RowOrder(Text.count(rows.size(), "labelled row"), labels));
        }
        return USUAL.stream()
                .filter(order -> order.labels.size() == rows.size())
                .collect(toList());
    }
}
