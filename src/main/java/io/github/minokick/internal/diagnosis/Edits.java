package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The faults that change one list. */
final class Edits {
    /** Longer lists have too many changes to try. */
    private static final int LONGEST_LIST = 32;

    /** Where kicks add up, answers do not show an entry itself, so every one this near is tried. */
    private static final int HIDDEN_REACH = 2;

    record Edit(Fault fault, Kicks kicks) {}

    private Edits() {}

    /** Returns each change of one test, or of an axis, that brings in nothing but kicks of the candidate's own list. */
    static List<Edit> of(Kicks kicks, KickList own, YAxis axis) {
        List<Offset> right = kicks.list().kicks();
        List<Edit> edits = new ArrayList<>();
        if (Math.max(right.size(), own.kicks().size()) > LONGEST_LIST) {
            return edits;
        }
        Function<Offset, String> word = kick -> words(List.of(kick), axis);
        BiConsumer<Fault, List<Offset>> add =
                (fault, list) -> edits.add(new Edit(fault.costing(Fault.WITH_A_NUMBER), kicks.with(list)));
        for (int i = 0; i < right.size(); i++) {
            for (int j = i + 1; j < right.size(); j++) {
                List<Offset> swapped = new ArrayList<>(right);
                Collections.swap(swapped, i, j);
                add.accept(
                        Cause.TESTS_SWAPPED.fault("two tests are swapped in {}: " + word.apply(right.get(i))
                                + " should come before " + word.apply(right.get(j))),
                        swapped);
            }
            List<Offset> shorter = new ArrayList<>(right);
            Offset missing = shorter.remove(i);
            if (!shorter.isEmpty()) {
                add.accept(Cause.MISSING_TEST.fault("a test is missing in {}: " + word.apply(missing)), shorter);
            }
        }
        boolean adds = kicks.loop() == Kicks.Loop.ADDING_FITS || kicks.loop() == Kicks.Loop.ADDING_MISSES;
        for (Offset kick : adds
                ? Kicks.within(HIDDEN_REACH)
                : own.measuredFrom(kicks.list().baseShift()).kicks()) {
            for (int i = 0; i <= right.size(); i++) {
                List<Offset> list = new ArrayList<>(right);
                list.add(i, kick);
                add.accept(Cause.EXTRA_TEST.fault("an extra test in {}: " + word.apply(kick)), list);
                if (i < right.size()) {
                    add.accept(
                            Cause.WRONG_ENTRY.fault("one wrong entry in {}: " + word.apply(kick) + " should be "
                                    + word.apply(list.remove(i + 1))),
                            list);
                }
            }
        }
        edits.sort(Comparator.comparing(edit -> edit.fault().causes().get(0)));
        edits.add(new Edit(
                Table.Y_FLIPPED, kicks.with(kicks.list().map(Table::flipY).kicks())));
        edits.add(new Edit(
                Table.X_FLIPPED, kicks.with(kicks.list().map(Table::flipX).kicks())));
        return edits;
    }

    /** Writes kicks as the game's own table would. */
    static String words(List<Offset> kicks, YAxis axis) {
        return Words.spaced(kicks.stream()
                .map(kick -> axis == YAxis.UP ? kick : Table.flipY(kick))
                .collect(toList()));
    }
}
