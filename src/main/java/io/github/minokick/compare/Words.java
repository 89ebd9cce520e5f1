package io.github.minokick.compare;

import io.github.minokick.RotationSystem;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.Transition;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The phrases that reports share. */
final class Words {
    private static final int LONGEST_NAME = 60;

    private Words() {}

    static String name(RotationSystem system) {
        return clip(String.valueOf(system.name()), LONGEST_NAME);
    }

    /** Returns a user's text on one short line. */
    static String clip(String text, int length) {
        return Text.printable(text.length() > length ? text.substring(0, length) + "..." : text);
    }

    static String count(long number, String one, String many) {
        return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? one : many);
    }

    static String cells(int number) {
        return count(number, "filled cell", "filled cells");
    }

    static String spaced(Collection<?> items) {
        return items.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** Returns the form {@code NE}. */
    static String orientations(Transition transition) {
        return transition.toString().substring(2);
    }

    /** Returns the form {@code TLJ.NE TLJ.SE I.NW}, in which types share a word where they can. */
    static String transitions(Collection<Transition> transitions) {
        Map<String, String> types = new LinkedHashMap<>();
        for (Transition transition : transitions) {
            types.merge(orientations(transition), transition.type().name(), String::concat);
        }
        return types.entrySet().stream()
                .map(entry -> entry.getValue() + "." + entry.getKey())
                .collect(Collectors.joining(" "));
    }

    static String indent(String text) {
        return text.lines().map(line -> line.isEmpty() ? line : "  " + line).collect(Collectors.joining("\n"));
    }
}
