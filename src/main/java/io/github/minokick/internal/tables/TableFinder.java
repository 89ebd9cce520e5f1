package io.github.minokick.internal.tables;

import static java.util.stream.Collectors.toList;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the runs of rows that some sheet accounts for. */
final class TableFinder {
    private static final int[] TABLE_SIZES = {16, 12, 8, 4};
    private static final int STATES = 4;
    private static final int MAX_ROWS_OF_KICKS = 1_000;

    /** A fault counts against a reading as much as this many right pairs count for it. */
    private static final int WEIGHT_OF_A_FAULT = 3;

    /** The rows of one cut, and for each table among them all its readings, the likeliest first. */
    record Tables(List<Row> rows, List<List<TableReading>> tables, int score) {}

    private final List<Sheet> sheets;

    /** The sheets that have a list with a key. */
    private final Map<List<Offset>, BitSet> index = new HashMap<>();

    private record Offsets(Sheet sheet, List<List<Offset>> byState) {}

    /** The sheets that can be written as offsets. */
    private final List<Offsets> ofOffsets = new ArrayList<>();

    /** Most runs of rows are the same in every cut. */
    private final Map<List<Row>, List<TableReading>> read = new HashMap<>();

    TableFinder(List<KickTable> systems) {
        sheets = Sheet.of(systems);
        for (int i = 0; i < sheets.size(); i++) {
            for (List<Offset> list : sheets.get(i).rows().values()) {
                for (List<Offset> key : keys(list)) {
                    index.computeIfAbsent(key, unused -> new BitSet()).set(i);
                }
            }
            List<List<Offset>> offsets = sheets.get(i).offsets();
            if (!offsets.isEmpty() && offsets.get(0).size() >= STATES) {
                ofOffsets.add(new Offsets(sheets.get(i), offsets));
            }
        }
    }

    /** Two lists that are one entry apart share a key. */
    private static List<List<Offset>> keys(List<Offset> list) {
        List<List<Offset>> keys = new ArrayList<>();
        if (list.size() <= Integer.SIZE) {
            keys.add(new ArrayList<>(list));
            for (int i = 0; i < list.size(); i++) {
                keys.add(new ArrayList<>(list));
                keys.get(i + 1).remove(i);
            }
        }
        return keys;
    }

    /** Chooses the tables that account for the most pairs, from the last row back. */
    Tables in(List<Row> rows) {
        List<BitSet> near = rows.stream().map(this::sheetsNear).collect(toList());
        long ofKicks = IntStream.range(0, rows.size())
                .filter(i ->
                        rows.get(i).pairs().size() >= STATES && !near.get(i).isEmpty())
                .count();
        if (ofKicks > MAX_ROWS_OF_KICKS) {
            throw new BadInputException(
                    "the text has over " + MAX_ROWS_OF_KICKS + " rows of kicks; give its tables a few at a time");
        }
        int[] scores = new int[rows.size() + 1];
        Map<Integer, List<TableReading>> chosen = new HashMap<>();
        for (int first = rows.size() - 1; first >= 0; first--) {
            scores[first] = scores[first + 1];
            for (int size : TABLE_SIZES) {
                int end = first + size;
                List<TableReading> readings = end > rows.size() ? List.of() : read.get(rows.subList(first, end));
                if (readings == null) {
                    readings = readings(rows.subList(first, end), near.subList(first, end));
                    read.put(rows.subList(first, end), readings);
                }
                int score = readings.isEmpty() ? 0 : score(readings.get(0)) + scores[end];
                if (score > scores[first] || (score == scores[first] && score > 0 && !chosen.containsKey(first))) {
                    scores[first] = score;
                    chosen.put(first, readings);
                }
            }
        }
        List<List<TableReading>> tables = new ArrayList<>();
        for (int first = 0; first < rows.size(); ) {
            List<TableReading> readings = chosen.get(first);
            tables.addAll(readings == null ? List.of() : List.of(readings));
            first += readings == null ? 1 : readings.get(0).rows().size();
        }
        return new Tables(rows, withStrays(withoutFragments(tables, rows), rows), scores[0]);
    }

    /** Marks each table that may be only a part of the rows in its bracket. Eight rows that are right are whole. */
    private static List<List<TableReading>> withStrays(List<List<TableReading>> tables, List<Row> rows) {
        Set<Row> understood = new HashSet<>();
        tables.forEach(table -> understood.addAll(table.get(0).rows()));
        List<List<TableReading>> marked = new ArrayList<>();
        for (List<TableReading> table : tables) {
            TableReading best = table.get(0);
            if (best.rows().size() > STATES && (best.isLabelled() || best.faults() == 0)) {
                marked.add(table);
                continue;
            }
            // Among labelled rows, one without a label is a default. Half turns are a table of their own.
            Optional<Row> stray = neighbours(best.rows(), rows, understood).stream()
                    .filter(row -> row.label() == null
                            ? !best.isLabelled()
                            : row.label().turn() != Turn.HALF)
                    .min(Comparator.comparingInt(row -> row.pairs().size()));
            marked.add(table.stream()
                    .map(reading -> stray.map(reading::beside).orElse(reading))
                    .collect(toList()));
        }
        return marked;
    }

    /** Returns the rows that continue a table, before it or after, and were not understood. */
    private static List<Row> neighbours(List<Row> own, List<Row> rows, Set<Row> understood) {
        Predicate<Row> isStray = row -> !understood.contains(row) && row.continues(own.get(0));
        int first = rows.indexOf(own.get(0));
        List<Row> strays = new ArrayList<>();
        for (int i = first - 1; i >= 0 && isStray.test(rows.get(i)); i--) {
            strays.add(rows.get(i));
        }
        for (int i = first + own.size(); i < rows.size() && isStray.test(rows.get(i)); i++) {
            strays.add(rows.get(i));
        }
        return strays;
    }

    /** Of two ways to cover the same rows, the one with fewer tables wins: its parts have to agree. */
    private static int score(TableReading reading) {
        int pairs = reading.rows().stream()
                .mapToInt(row -> row.pairs().size() + (row.label() == null ? 0 : 1))
                .sum();
        return pairs
                - WEIGHT_OF_A_FAULT * reading.faults()
                + (reading.rows().size() > STATES ? reading.rows().size() * WEIGHT_OF_A_FAULT : 0);
    }

    private BitSet sheetsNear(Row row) {
        BitSet near = new BitSet();
        keys(row.numbers()).forEach(key -> near.or(index.getOrDefault(key, new BitSet())));
        return near;
    }

    private List<TableReading> readings(List<Row> rows, List<BitSet> near) {
        if (!isOneTable(rows)) {
            return List.of();
        }
        List<TableReading> readings = new ArrayList<>();
        List<Sheet> likely = nearToHalf(near);
        for (RowOrder order : likely.isEmpty() ? List.<RowOrder>of() : RowOrder.of(rows)) {
            for (Sheet sheet : likely) {
                if (isMostlyRight(rows, sheet, order)) {
                    Optional.ofNullable(TableReading.asLists(rows, sheet, order))
                            .ifPresent(readings::add);
                }
            }
        }
        boolean isExact = readings.stream().anyMatch(reading -> reading.faults() <= 1);
        for (Sheet sheet : isExact || rows.size() != 2 * STATES ? List.<Sheet>of() : likely) {
            Optional.ofNullable(TableReading.asShuffled(rows, sheet)).ifPresent(readings::add);
        }
        boolean mayBeOffsets = rows.size() == STATES
                && rows.stream().allMatch(row -> row.label() == null)
                && rows.stream()
                                .filter(row -> !row.isZeros())
                                .map(row -> row.pairs().size())
                                .distinct()
                                .count()
                        == 1;
        for (Offsets offsets : mayBeOffsets ? ofOffsets : List.<Offsets>of()) {
            Optional.ofNullable(TableReading.asOffsets(rows, offsets.sheet(), offsets.byState()))
                    .ifPresent(readings::add);
        }
        readings.sort(Comparator.comparingInt(TableReading::faults));
        return readings;
    }

    private List<Sheet> nearToHalf(List<BitSet> near) {
        BitSet any = new BitSet();
        near.forEach(any::or);
        List<Sheet> likely = new ArrayList<>();
        for (int sheet = any.nextSetBit(0); sheet >= 0; sheet = any.nextSetBit(sheet + 1)) {
            int count = 0;
            for (BitSet ofRow : near) {
                count += ofRow.get(sheet) ? 1 : 0;
            }
            if (2 * count >= near.size()) {
                likely.add(sheets.get(sheet));
            }
        }
        return likely;
    }

    /** A quick look that rules out nearly every sheet and order: it gives up once half of the rows are far from it. */
    private static boolean isMostlyRight(List<Row> rows, Sheet sheet, RowOrder order) {
        int wrong = 0;
        for (int i = 0; i < rows.size() && 2 * wrong <= rows.size(); i++) {
            List<Offset> right = sheet.rows().get(order.labels().get(i));
            List<Pair> pairs = rows.get(i).pairs();
            int differences = 0;
            for (int test = 0; right != null && test < Math.min(right.size(), pairs.size()); test++) {
                differences += right.get(test).equals(pairs.get(test).numbers()) ? 0 : 1;
            }
            wrong += right == null || differences > 1 || Math.abs(right.size() - pairs.size()) > 1 ? 1 : 0;
        }
        return 2 * wrong <= rows.size();
    }

    /** Drops the tables of a bracket that is mostly not understood, since a part of a strange table may match by chance. */
    private static List<List<TableReading>> withoutFragments(List<List<TableReading>> tables, List<Row> rows) {
        Map<PairScanner.Nest, Integer> balance = new HashMap<>();
        rows.stream().filter(Row::looksLikeKicks).forEach(row -> balance.merge(row.table(), -1, Integer::sum));
        tables.forEach(table -> table.get(0).rows().forEach(row -> balance.merge(row.table(), 2, Integer::sum)));
        return tables.stream()
                .filter(table -> {
                    Row first = table.get(0).rows().get(0);
                    return table.get(0).rows().size() > STATES
                            || first.table().outer == null
                            || balance.getOrDefault(first.table(), 0) > 0;
                })
                .collect(toList());
    }

    /** Rows from several brackets are one table only if each bracket gives as many as the next. */
    private static boolean isOneTable(List<Row> rows) {
        Map<PairScanner.Nest, Integer> counts = new HashMap<>();
        rows.forEach(row -> counts.merge(row.table(), 1, Integer::sum));
        return new HashSet<>(counts.values()).size() == 1 || rows.stream().anyMatch(Row::isZeros);
    }
}
