package io.github.minokick.compare;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.RotationSystem;
import io.github.minokick.compare.Diagnosis.KickLists;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.Block.Entry;
import io.github.minokick.internal.report.Block.Fact;
import io.github.minokick.internal.report.Block.Section;
import io.github.minokick.internal.report.Block.Table;
import io.github.minokick.internal.report.Block.Tone;
import io.github.minokick.internal.report.OutsideJava;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Two systems' kicks for some transitions, as a report shows them: in the candidate's axes, with the differences marked
 * and the corrected list to paste.
 *
 * @param isPair whether both systems have a fixed list
 */
record KickRow(Section section, boolean isPair) {
    /** Telling which orders behave alike takes time as the fourth power of a list's length. */
    private static final int LONGEST_REORDERED = 24;

    /** Returns nothing if neither system has a list, or if the lists have no difference to show. */
    static Optional<KickRow> of(KickLists lists, RotationSystem reference, RotationSystem candidate, TestField field) {
        List<String> names = Words.names(reference, candidate);
        YAxis axis = GameAdapter.axisOf(candidate);
        Optional<List<Offset>> right = lists.reference().map(kicks -> inAxes(kicks, axis));
        List<Entry> expected = entries(names.get(0), right);
        List<Entry> actual = entries(names.get(1), lists.candidate().map(kicks -> inAxes(kicks, axis)));
        boolean isPair = lists.reference().isPresent() && lists.candidate().isPresent();
        List<Integer> marked = isPair ? differences(lists, reference, field) : List.of();
        if (isPair ? marked.isEmpty() : right.isEmpty() && lists.candidate().isEmpty()) {
            return Optional.empty();
        }
        while (isPair && actual.size() < expected.size()) {
            actual.add(Entry.of("none"));
        }
        marked.forEach(test ->
                actual.set(test + 1, Entry.of(actual.get(test + 1).text() + "*", Tone.BAD)));
        List<Block> body = new ArrayList<>(List.of(new Table(Table.Kind.WORDS, List.of(), List.of(expected, actual))));
        // A catalogued system differs by design, and has nothing to correct.
        if (right.isPresent() && !RotationSystems.all().contains(candidate)) {
            body.add(new Fact("paste", literal(right.get(), candidate)));
        }
        return Optional.of(new KickRow(new Section(lists.label(), "", body), isPair));
    }

    private static List<Offset> inAxes(List<Offset> kicks, YAxis axis) {
        return kicks.stream()
                .map(kick -> axis == YAxis.UP ? kick : new Offset(kick.dx(), -kick.dy()))
                .collect(toList());
    }

    private static List<Entry> entries(String name, Optional<List<Offset>> kicks) {
        List<Entry> entries = new ArrayList<>(List.of(Entry.of(name)));
        if (kicks.isEmpty()) {
            entries.add(Entry.of("no fixed list", Tone.FAINT));
        }
        kicks.orElse(List.of()).forEach(kick -> entries.add(Entry.of(kick.toString())));
        return entries;
    }

    /** Writes a list as a table does, as a Java array, or as the list of most other languages. */
    private static String literal(List<Offset> kicks, RotationSystem candidate) {
        if (candidate instanceof KickTable) {
            return Words.spaced(kicks);
        }
        String open = candidate instanceof OutsideJava ? "[" : "{";
        String close = candidate instanceof OutsideJava ? "]" : "}";
        return kicks.stream()
                .map(kick -> open + kick.dx() + ", " + kick.dy() + close)
                .collect(joining(", ", open, close));
    }

    /**
     * Returns the numbers of the candidate's tests that are wrong, extra or missing. A test that is out of order is first
     * put in its place, if no board can tell.
     */
    private static List<Integer> differences(KickLists lists, RotationSystem reference, TestField field) {
        List<Offset> expected = lists.reference().orElseThrow();
        List<Offset> actual = lists.candidate().orElseThrow();
        List<Integer> order = IntStream.range(0, actual.size()).boxed().collect(toList());
        int places = actual.size() > LONGEST_REORDERED ? 0 : Math.min(expected.size(), actual.size());
        for (int place = 0; place < places; place++) {
            int from = order.indexOf(actual.indexOf(expected.get(place)));
            if (from < 0 || from == place) {
                continue;
            }
            List<Integer> swapped = new ArrayList<>(order);
            Collections.swap(swapped, from, place);
            List<Integer> moved = new ArrayList<>(order);
            moved.add(place, moved.remove(from));
            for (List<Integer> other : List.of(swapped, moved)) {
                List<Offset> kicks = other.stream().map(actual::get).collect(toList());
                if (misplaced(other, lists).size() < misplaced(order, lists).size()
                        && lists.transitions().stream()
                                .allMatch(row -> candidateKicks(lists, row, reference, field)
                                        .behavesAs(kicks))) {
                    order = other;
                }
            }
        }
        return misplaced(order, lists);
    }

    /** {@code order} has the numbers of the candidate's tests, as they are to be held against the reference's. */
    private static List<Integer> misplaced(List<Integer> order, KickLists lists) {
        List<Offset> expected = lists.reference().orElseThrow();
        List<Offset> actual = lists.candidate().orElseThrow();
        List<Integer> tests = new ArrayList<>();
        for (int place = 0; place < Math.max(expected.size(), actual.size()); place++) {
            if (place >= actual.size()) {
                tests.add(place);
            } else if (place >= expected.size() || !expected.get(place).equals(actual.get(order.get(place)))) {
                tests.add(order.get(place));
            }
        }
        return tests;
    }

    private static RecoveredKicks candidateKicks(
            KickLists lists, Transition row, RotationSystem reference, TestField field) {
        Offset unkicked = reference instanceof KickTable table
                ? table.baseShift(row)
                : RecoveredKicks.between(
                        field.openStart(row)
                                .move(lists.reference().orElseThrow().get(0)),
                        Call.inTheOpen(reference, field, row).piece());
        return new RecoveredKicks(row, KickList.of(unkicked, lists.candidate().orElseThrow()), false);
    }
}
