package io.github.minokick.internal.report;

import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.Match;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The phrases that reports share. */
public final class Words {
    private static final int LONGEST_NAME = 60;

    private Words() {}

    public static String name(RotationSystem system) {
        return Call.clip(String.valueOf(system.name()), LONGEST_NAME);
    }

    /** Returns the names of two systems, made unlike each other. */
    public static List<String> names(RotationSystem reference, RotationSystem candidate) {
        String first = name(reference);
        String second = name(candidate);
        return first.equals(second) ? List.of(first + " (reference)", second + " (candidate)") : List.of(first, second);
    }

    /** Returns a phrase such as "on a 10x40 field", which names of the chosen turns only those that were covered. */
    public static String scope(Scope scope, Set<Turn> covered) {
        List<Object> only = new ArrayList<>(scope.types().equals(Scope.DEFAULT.types()) ? List.of() : scope.types());
        scope.chosenTurns().stream().filter(covered::contains).map(Turn::id).forEach(only::add);
        return "on a " + scope.field() + " field" + (scope.field().hasOpenTop() ? " with an open top" : "")
                + (scope.field().spareRows() > 0
                        ? " with " + Text.count(scope.field().spareRows(), "spare row")
                        : "")
                + (scope.match() == Match.CELLS ? ", by cells" : "")
                + (only.isEmpty() ? "" : ", for " + spaced(only) + " only");
    }

    public static String spaced(Collection<?> items) {
        return items.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** Returns the form {@code NE}. */
    public static String orientations(Transition transition) {
        return transition.toString().substring(2);
    }

    /** Returns the form {@code TLJ.NE TLJ.SE I.NW}, in which types share a word where they can. */
    public static String transitions(Collection<Transition> transitions) {
        Map<String, String> types = new LinkedHashMap<>();
        for (Transition transition : transitions) {
            types.merge(orientations(transition), transition.type().name(), String::concat);
        }
        return types.entrySet().stream()
                .map(entry -> entry.getValue() + "." + entry.getKey())
                .collect(Collectors.joining(" "));
    }

    public static List<String> lines(String text) {
        return Arrays.asList(text.split("\n"));
    }

    /** Returns the first of some items, and then how many are left out. */
    public static List<String> first(List<String> items, int max) {
        return first(items, max, note -> note);
    }

    public static <T> List<T> first(List<T> items, int max, Function<String, T> note) {
        if (items.size() <= max) {
            return items;
        }
        List<T> shown = new ArrayList<>(items.subList(0, max));
        shown.add(note.apply("and " + (items.size() - max) + " more"));
        return shown;
    }

    public static String indent(String text) {
        return lines(text).stream()
                .map(line -> line.isEmpty() ? line : "  " + line)
                .collect(Collectors.joining("\n"));
    }
}
