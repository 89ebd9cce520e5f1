package io.github.minokick.internal.tables;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Tetromino;
import io.github.minokick.systems.KickTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Tables that stand together, cover different turns, and are nearest to one system in one pair of axes. */
public final class TableSet {
    private final List<List<TableReading>> tables = new ArrayList<>();
    private List<TableReading> chosen = List.of();

    /** Sorts a file's tables into sets, in their order. */
    static List<TableSet> of(List<List<TableReading>> tables, List<KickTable> systems) {
        List<TableSet> sets = new ArrayList<>();
        for (List<TableReading> table : tables) {
            if (sets.isEmpty() || !sets.get(sets.size() - 1).add(table, systems)) {
                sets.add(new TableSet());
                sets.get(sets.size() - 1).add(table, systems);
            }
        }
        for (int i = 1; i < sets.size(); ) {
            if (sets.get(i - 1).absorb(sets.get(i))) {
                sets.remove(i);
            } else {
                i++;
            }
        }
        return sets;
    }

    /** Takes a set that has no I of its own and suits this system as well, as when a file lists T and L apart. */
    private boolean absorb(TableSet next) {
        List<TableReading> readings = new ArrayList<>();
        next.tables.forEach(table -> readings.addAll(pick(List.of(table), system(), axes())));
        boolean hasOwnI =
                next.chosen.stream().anyMatch(reading -> reading.sheet().types().equals(List.of(Tetromino.I)));
        if (hasOwnI || readings.size() < next.tables.size()) {
            return false;
        }
        tables.addAll(next.tables);
        readings.addAll(0, chosen);
        chosen = readings;
        return true;
    }

    /** Takes a table if one system and axes suit it and the others as well as any suit each alone. */
    private boolean add(List<TableReading> table, List<KickTable> systems) {
        List<List<TableReading>> all = new ArrayList<>(tables);
        all.add(table);
        List<TableReading> best = List.of();
        int bestRank = Integer.MAX_VALUE;
        for (KickTable system : systems) {
            for (Axes axes :
                    best.isEmpty() || best.get(0).sheet().system().equals(system) ? Axes.values() : new Axes[0]) {
                List<TableReading> picked = pick(all, system, axes);
                int rank = 0;
                for (int i = 0; i < picked.size(); i++) {
                    rank += rank(all.get(i), picked.get(i));
                }
                if (picked.size() == all.size() && rank < bestRank) {
                    best = picked;
                    bestRank = rank;
                }
            }
        }
        if (best.isEmpty()) {
            return false;
        }
        tables.add(table);
        chosen = best;
        return true;
    }

    /** Readings come in the order of their layouts, the commonest first. Negated x is the last resort. */
    private static int rank(List<TableReading> table, TableReading reading) {
        List<String> layouts =
                table.stream().map(TableReading::layout).distinct().collect(toList());
        return layouts.indexOf(reading.layout()) + (reading.sheet().axes().negatesX() ? layouts.size() : 0);
    }

    private static List<TableReading> pick(List<List<TableReading>> tables, KickTable system, Axes axes) {
        List<TableReading> picked = new ArrayList<>();
        for (List<TableReading> table : tables) {
            Optional<TableReading> next = best(table, system)
                    .filter(reading ->
                            reading.sheet().axes() == axes && picked.stream().noneMatch(reading::overlaps))
                    .findFirst();
            if (next.isEmpty()) {
                break;
            }
            picked.add(next.get());
        }
        return picked;
    }

    private static Stream<TableReading> best(List<TableReading> table, KickTable system) {
        return table.stream()
                .filter(reading -> reading.faults() == table.get(0).faults()
                        && reading.sheet().system().equals(system));
    }

    public KickTable system() {
        return chosen.get(0).sheet().system();
    }

    public Axes axes() {
        return chosen.get(0).sheet().axes();
    }

    List<TableReading> readings() {
        return chosen;
    }

    /** Returns a reading that fits a table as well as the chosen one, but would correct it otherwise. */
    Optional<TableReading> rival(TableReading reading) {
        return best(tables.get(chosen.indexOf(reading)), system())
                .filter(other -> other.sheet().axes() == axes()
                        || (tables.size() == 1 && !other.sheet().axes().negatesX()))
                .filter(other -> !corrections(other).equals(corrections(reading)))
                .findFirst();
    }

    private static List<List<Object>> corrections(TableReading reading) {
        return reading.wrong().stream().map(WrongEntry::correction).collect(toList());
    }

    /** Returns the wrong entries on which every reading that fits as well agrees. */
    public List<WrongEntry> wrongEntries() {
        // A list that several turns share is corrected once.
        Map<List<Object>, WrongEntry> entries = new LinkedHashMap<>();
        chosen.stream()
                .filter(reading -> rival(reading).isEmpty() && !axes().negatesX())
                .flatMap(reading -> reading.wrong().stream())
                .forEach(entry -> entries.putIfAbsent(entry.correction(), entry));
        return new ArrayList<>(entries.values());
    }

    boolean covers(Tetromino type) {
        return chosen.stream().anyMatch(reading -> reading.sheet().types().contains(type));
    }

    boolean overlaps(TableSet other) {
        return chosen.stream().anyMatch(reading -> other.chosen.stream().anyMatch(reading::overlaps));
    }
}
