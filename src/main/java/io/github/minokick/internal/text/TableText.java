package io.github.minokick.internal.text;

import static java.util.stream.Collectors.toList;

import io.github.minokick.BadInputException;
import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Reads the types and transitions of a kick table as they are pasted from a wiki or from source code. */
public final class TableText {
    private static final Set<String> KINDS = Set.of("cw", "ccw", "180");
    private static final Pattern SEPARATOR = Pattern.compile("[->,_\\u2192]");

    /** No name of an orientation is this short, or has only these letters. */
    private static final Pattern ABBREVIATIONS = Pattern.compile("..|[neswrl\\d]++");

    private TableText() {}

    public static Set<Tetromino> types(String text) {
        Set<Tetromino> types = EnumSet.noneOf(Tetromino.class);
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (!Text.isSpace(letter) && letter != ',') {
                types.add(Tetromino.parse(String.valueOf(letter)));
            }
        }
        if (types.isEmpty()) {
            throw new BadInputException("no piece type is given; write letters, such as JLSTZ");
        }
        return types;
    }

    /** Reads transitions such as {@code NE SE} or {@code cw}, and returns what {@code make} makes of each. */
    public static <T> List<T> transitions(String text, BiFunction<Orientation, Turn, T> make) {
        List<String> words = words(text);
        List<String> kinds = words.stream().filter(KINDS::contains).collect(toList());
        List<String> ends = orientations(
                words.stream().filter(word -> !KINDS.contains(word)).collect(toList()));
        if (words.isEmpty() || ends.size() % 2 != 0) {
            throw new BadInputException("cannot read the transitions " + Text.quote(text)
                    + "; write pairs of orientations, such as NE, 0->R or spawn->right, or cw, ccw or 180");
        }
        List<T> transitions = new ArrayList<>();
        for (String kind : kinds) {
            for (Orientation from : Orientation.values()) {
                transitions.add(make.apply(from, Turn.parse(kind)));
            }
        }
        for (int i = 0; i < ends.size(); i += 2) {
            transitions.add(between(ends.get(i), ends.get(i + 1), make));
        }
        return transitions;
    }

    /** Splits text such as {@code 0->R} into the names of its orientations. */
    public static List<String> orientations(String text) {
        return orientations(words(text));
    }

    private static List<String> words(String text) {
        return Text.words(Text.keyword(SEPARATOR.matcher(text).replaceAll(" ")));
    }

    /** A word is either the name of one orientation, or a letter or digit for each of several. */
    private static List<String> orientations(List<String> words) {
        List<String> orientations = new ArrayList<>();
        for (String word : words) {
            int length = ABBREVIATIONS.matcher(word).matches() ? 1 : word.length();
            for (int start = 0; start < word.length(); start += length) {
                orientations.add(word.substring(start, start + length));
            }
        }
        return orientations;
    }

    public static <T> T between(String fromText, String toText, BiFunction<Orientation, Turn, T> make) {
        Orientation from = Orientation.parse(fromText);
        Orientation to = Orientation.parse(toText);
        for (Turn turn : Turn.values()) {
            if (from.turn(turn) == to) {
                return make.apply(from, turn);
            }
        }
        throw new BadInputException("transition " + Text.quote(fromText + "->" + toText)
                + " ends where it starts; give two different orientations, such as NE");
    }
}
