package io.github.minokick.internal.tables;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.internal.model.Limits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Pairs that may be one kick list.
 *
 * @param table the bracket that holds it and its neighbours
 */
record Row(List<Pair> pairs, @Nullable Label label, PairScanner.Nest table) {
    /** Where brackets and labels leave a run of pairs whole, these may end a row before the next pair. */
    private static final List<BiPredicate<List<Pair>, Pair>> BREAKS = List.of(
            (row, next) -> false,
            (row, next) -> next.line() != row.get(0).line(),
            (row, next) -> next.numbers().equals(Offset.ZERO),
            (row, next) -> row.size() == 5,
            (row, next) -> row.size() == 4);

    /** Returns the different ways to cut a file's pairs into rows. The catalogue decides between them. */
    static Set<List<Row>> cuts(List<PairScanner.Found> pairs) {
        Set<List<Row>> cuts = new LinkedHashSet<>();
        for (BiPredicate<List<Pair>, Pair> breaks : BREAKS) {
            List<Row> rows = withLabelsOfTheirOwn(cut(pairs, breaks));
            cuts.add(rows);
            cuts.add(rows.stream().map(Row::withFirstPairAsLabel).collect(toList()));
        }
        return cuts;
    }

    private static List<Row> cut(List<PairScanner.Found> pairs, BiPredicate<List<Pair>, Pair> breaks) {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < pairs.size(); ) {
            PairScanner.Found first = pairs.get(i);
            PairScanner.Nest nest = first.nest.holdingOver(1);
            List<Pair> row = new ArrayList<>();
            PairScanner.Found last;
            do {
                last = pairs.get(i++);
                row.add(last.pair.orderedAs(first.pair));
            } while (i < pairs.size()
                    && last.after == null
                    && pairs.get(i).before.isEmpty()
                    && pairs.get(i).nest.holdingOver(1).equals(nest)
                    && !breaks.test(row, pairs.get(i).pair));
            PairScanner.Nest table = nest.holdingOver(row.size());
            // A list that several turns share counts as a row for each.
            first.before.forEach(label -> rows.add(new Row(row, label, table)));
            if (first.before.isEmpty()) {
                rows.add(new Row(row, last.after, table));
            }
        }
        return rows;
    }

    /** A lone pair of states, as in {@code put(new Pair(0, 1), ...)}, labels the row after it. Other lone pairs are no rows. */
    private static List<Row> withLabelsOfTheirOwn(List<Row> rows) {
        List<Row> kept = new ArrayList<>();
        Label label = null;
        for (Row row : rows) {
            if (row.pairs.size() > 1 || row.isZeros()) {
                kept.add(row.label == null ? new Row(row.pairs, label, row.table) : row);
            }
            label = row.pairs.size() == 1 ? row.firstPairAsLabel() : null;
        }
        return kept;
    }

    private @Nullable Label firstPairAsLabel() {
        return Label.between(pairs.get(0).numbers().dx(), pairs.get(0).numbers().dy());
    }

    private Row withFirstPairAsLabel() {
        Label first = firstPairAsLabel();
        return first == null || label != null || pairs.size() < 2
                ? this
                : new Row(pairs.subList(1, pairs.size()), first, table);
    }

    List<Offset> numbers() {
        List<Offset> numbers = new ArrayList<>(pairs.size());
        pairs.forEach(pair -> numbers.add(pair.numbers()));
        return numbers;
    }

    boolean isZeros() {
        return pairs.stream().allMatch(pair -> pair.numbers().equals(Offset.ZERO));
    }

    /** Tells whether it seems to belong to the same table as a row beside it, however short or wrong it is. */
    boolean continues(Row neighbour) {
        return table.equals(neighbour.table)
                && !isZeros()
                && (label != null
                        || (startsAtZero()
                                && neighbour.startsAtZero()
                                && (pairs.size() < Limits.MIN_SIZE || looksLikeKicks())));
    }

    private boolean startsAtZero() {
        return pairs.get(0).numbers().equals(Offset.ZERO);
    }

    /** Tells whether it might be a list of kicks, as the cells of a piece, which all touch, are not. */
    boolean looksLikeKicks() {
        List<Offset> cells = numbers();
        Set<Offset> joined = new HashSet<>(cells.subList(0, 1));
        for (int round = 0; round < Math.min(cells.size(), Limits.MIN_SIZE + 1); round++) {
            List<Offset> known = List.copyOf(joined);
            cells.stream()
                    .filter(cell -> known.stream()
                            .anyMatch(
                                    other -> Math.abs(cell.dx() - other.dx()) + Math.abs(cell.dy() - other.dy()) == 1))
                    .forEach(joined::add);
        }
        return label != null
                || (cells.size() >= Limits.MIN_SIZE
                        && joined.size() < cells.size()
                        && cells.stream().anyMatch(cell -> cell.dx() < 0 || cell.dy() < 0));
    }

    /** A file's rows seldom start at the same place, and hashing every pair would be most of the work. */
    @Override
    public int hashCode() {
        return pairs.get(0).start() + pairs.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Row row && pairs.equals(row.pairs) && Objects.equals(label, row.label);
    }

    int line() {
        return pairs.get(0).line();
    }

    int lastLine() {
        return pairs.get(pairs.size() - 1).line();
    }
}
