package io.github.minokick.compare;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Diagnosis.Cause;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The usual mistakes, each as the list that it would make of the reference's. */
final class Suspects {
    /** Longer lists have too many one-test changes to try. */
    private static final int LONGEST_LIST = 32;

    /** The mistakes that {@link #ofList} gives. */
    static final Set<Cause> OF_ONE_LIST =
            Set.of(Cause.TESTS_SWAPPED, Cause.MISSING_TEST, Cause.WRONG_ENTRY, Cause.EXTRA_TEST);

    /** A mistake, the words for it with {@code {}} for where it is, and the list that it gives. */
    record Suspect(Cause cause, String text, List<Offset> list) {}

    private Suspects() {}

    /**
     * Returns the mistakes that run through a table, in the same order for every transition.
     *
     * @param reference the reference's lists, those of the other pieces included
     * @param candidate the candidate's lists
     */
    static List<Suspect> ofTable(Kicks expected, Map<Transition, Kicks> reference, Map<Transition, Kicks> candidate) {
        List<Suspect> suspects = new ArrayList<>(List.of(
                new Suspect(
                        Cause.SAME_CELLS,
                        "the answers for {} differ in name only, not in cells; compare by cells",
                        expected.list()),
                new Suspect(Cause.NO_KICKS, "no kicks for {}", List.of(Offset.ZERO))));
        suspects.addAll(misreadings(expected, reference, candidate, Kicks::list, Offset.ZERO));
        // A kick file or a table of offsets holds the base shift too, which is then flipped or borrowed with the kicks.
        suspects.addAll(misreadings(
                expected,
                reference,
                candidate,
                kicks -> kicks.withBase(Offset.ZERO).list(),
                expected.base()));
        return suspects;
    }

    /** {@code written} gives a list as a table has it, and {@code excess} is how far that is from a list of kicks. */
    private static List<Suspect> misreadings(
            Kicks expected,
            Map<Transition, Kicks> reference,
            Map<Transition, Kicks> candidate,
            Function<Kicks, List<Offset>> written,
            Offset excess) {
        Transition row = expected.transition();
        List<Offset> own = written.apply(expected);
        List<Suspect> suspects = new ArrayList<>();
        suspects.add(new Suspect(
                Cause.Y_FLIPPED,
                "y is flipped in the kicks of {}; negate each dy, since the table and the board count rows opposite ways",
                own.stream().map(kick -> new Offset(kick.dx(), -kick.dy())).toList()));
        suspects.add(new Suspect(
                Cause.X_FLIPPED,
                "x is flipped in the kicks of {}; negate each dx",
                own.stream().map(kick -> new Offset(-kick.dx(), kick.dy())).toList()));
        // The clockwise list with the same start, with the same end, or between the same two orientations.
        for (Orientation from : List.of(row.from(), row.to().turn(Turn.COUNTERCLOCKWISE), row.to())) {
            Kicks clockwise = reference.getOrDefault(new Transition(row.type(), from, Turn.CLOCKWISE), expected);
            suspects.add(new Suspect(
                    Cause.CLOCKWISE_LISTS,
                    "counter-clockwise turns use the clockwise lists for {}",
                    row.turn() == Turn.COUNTERCLOCKWISE ? written.apply(clockwise) : own));
        }
        // The candidate's own table may have a further mistake in it.
        for (Map<Transition, Kicks> lists : List.of(reference, candidate)) {
            Kicks other = lists.getOrDefault(new Transition(Tetromino.J, row.from(), row.turn()), expected);
            suspects.add(new Suspect(
                    Cause.I_USES_OTHER_TABLE,
                    "{} uses the other pieces' table",
                    row.type() == Tetromino.I ? written.apply(other) : own));
        }
        return suspects.stream()
                .map(suspect -> new Suspect(
                        suspect.cause(),
                        suspect.text(),
                        suspect.list().stream().map(test -> test.minus(excess)).toList()))
                .toList();
    }

    /** Returns the changes of one test that could make the actual list of the expected one. */
    static List<Suspect> ofList(List<Offset> expected, List<Offset> actual) {
        List<Suspect> suspects = new ArrayList<>();
        if (Math.max(expected.size(), actual.size()) > LONGEST_LIST) {
            return suspects;
        }
        for (int i = 0; i < expected.size(); i++) {
            for (int j = i + 1; j < expected.size(); j++) {
                List<Offset> list = new ArrayList<>(expected);
                Collections.swap(list, i, j);
                String text =
                        "two tests are swapped in {}: " + expected.get(i) + " should come before " + expected.get(j);
                suspects.add(new Suspect(Cause.TESTS_SWAPPED, text, list));
            }
            List<Offset> list = new ArrayList<>(expected);
            suspects.add(new Suspect(Cause.MISSING_TEST, "a test is missing in {}: " + list.remove(i), list));
        }
        for (Offset kick : actual) {
            for (int i = 0; i <= expected.size(); i++) {
                List<Offset> list = new ArrayList<>(expected);
                if (i < expected.size()) {
                    String text = "one wrong entry in {}: " + kick + " should be " + list.set(i, kick);
                    suspects.add(new Suspect(Cause.WRONG_ENTRY, text, list));
                }
                List<Offset> longer = new ArrayList<>(expected);
                longer.add(i, kick);
                suspects.add(new Suspect(Cause.EXTRA_TEST, "an extra test in {}: " + kick, longer));
            }
        }
        suspects.sort(Comparator.comparing(Suspect::cause));
        return suspects;
    }
}
