package io.github.minokick.systems;

import static java.util.stream.Collectors.toList;

import io.github.minokick.BadInputException;
import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the types and transitions of a kick table as they are pasted from a wiki or from source code. */
final class TableText {
    private static final Set<String> KINDS = Set.of("cw", "ccw", "180");
    private static final Pattern SEPARATOR = Pattern.compile("[->,_\\u2192]");

    /** No name of an orientation is this short, or has only these letters. */
    private static final Pattern ABBREVIATIONS = Pattern.compile("..|[neswrl\\d]++");

    private TableText() {}

    static Set<Tetromino> types(String text) {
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

    static Transition transition(String text) {
        String key = Text.strip(text);
        List<String> ends = key.indexOf('.') == 1 ? orientations(words(key.substring(2))) : List.of();
        if (ends.size() != 2) {
            throw new BadInputException(
                    "transition " + Text.quote(text) + " is not a type, a dot and two orientations, such as I.NE");
        }
        try {
            return between(Tetromino.parse(key.substring(0, 1)), ends.get(0), ends.get(1));
        } catch (BadInputException e) {
            throw new BadInputException("in " + Text.quote(text) + ": " + e.getMessage());
        }
    }

    static List<Transition> transitions(String types, String text) {
        Set<Tetromino> chosen = types(types);
        List<String> words = words(text);
        List<String> kinds = words.stream().filter(KINDS::contains).collect(toList());
        List<String> ends = orientations(
                words.stream().filter(word -> !KINDS.contains(word)).collect(toList()));
        if (words.isEmpty() || ends.size() % 2 != 0) {
            throw new BadInputException("cannot read the transitions " + Text.quote(text)
                    + "; write pairs of orientations, such as NE, 0->R or spawn->right, or cw, ccw or 180");
        }
        List<Transition> transitions = new ArrayList<>();
        for (Tetromino type : chosen) {
            for (String kind : kinds) {
                for (Orientation from : Orientation.values()) {
                    transitions.add(new Transition(type, from, Turn.parse(kind)));
                }
            }
            for (int i = 0; i < ends.size(); i += 2) {
                transitions.add(between(type, ends.get(i), ends.get(i + 1)));
            }
        }
        return transitions;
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

    private static Transition between(Tetromino type, String fromText, String toText) {
        Orientation from = Orientation.parse(fromText);
        Orientation to = Orientation.parse(toText);
        for (Turn turn : Turn.values()) {
            if (from.turn(turn) == to) {
                return new Transition(type, from, turn);
            }
        }
        throw new BadInputException("transition " + Text.quote(fromText + "->" + toText)
                + " ends where it starts; give two different orientations, such as NE");
    }
}
