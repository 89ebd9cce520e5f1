package io.github.minokick.systems;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads the parts of a kick table as they are pasted from a wiki or from source code. */
final class TableText {
    private static final char RIGHT_ARROW = 0x2192;
    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";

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
        if (key.length() != 4 || key.charAt(1) != '.') {
            throw new BadInputException(
                    "transition " + Text.quote(text) + " is not a type, a dot and two orientations, such as I.NE");
        }
        try {
            return between(Tetromino.parse(key.substring(0, 1)), key.charAt(2), key.charAt(3));
        } catch (BadInputException e) {
            throw new BadInputException("in " + Text.quote(text) + ": " + e.getMessage());
        }
    }

    static List<Transition> transitions(String types, String text) {
        List<String> words = Text.words(Text.keyword(
                text.replace('-', ' ').replace('>', ' ').replace(',', ' ').replace(RIGHT_ARROW, ' ')));
        List<Transition> transitions = new ArrayList<>();
        for (Tetromino type : types(types)) {
            StringBuilder letters = new StringBuilder();
            for (String word : words) {
                if (word.equals("cw") || word.equals("ccw") || word.equals("180")) {
                    for (Orientation from : Orientation.values()) {
                        transitions.add(new Transition(type, from, Turn.parse(word)));
                    }
                } else {
                    letters.append(word);
                }
            }
            if (words.isEmpty() || letters.length() % 2 != 0) {
                throw new BadInputException("cannot read the transitions " + Text.quote(text)
                        + "; write pairs of orientations, such as NE or 0->R, or cw, ccw or 180");
            }
            for (int i = 0; i < letters.length(); i += 2) {
                transitions.add(between(type, letters.charAt(i), letters.charAt(i + 1)));
            }
        }
        return transitions;
    }

    private static Transition between(Tetromino type, char fromLetter, char toLetter) {
        Orientation from = orientation(fromLetter);
        Orientation to = orientation(toLetter);
        for (Turn turn : Turn.values()) {
            if (from.turn(turn) == to) {
                return new Transition(type, from, turn);
            }
        }
        throw new BadInputException("transition " + Text.quote("" + fromLetter + toLetter)
                + " ends where it starts; give two different orientations, such as NE");
    }

    /** Many tables number the orientations from 0 to 3. */
    private static Orientation orientation(char letter) {
        return letter >= '0' && letter <= '3'
                ? Orientation.values()[letter - '0']
                : Orientation.parse(String.valueOf(letter));
    }

    /** Reads bracketed pairs. Between them may stand white space, commas and the brackets of an enclosing list. */
    static List<Offset> offsets(String text) {
        List<Offset> offsets = new ArrayList<>();
        int start = 0;
        boolean open = false;
        for (int end = 0; end <= text.length(); end++) {
            boolean opens = end < text.length() && OPENERS.indexOf(text.charAt(end)) >= 0;
            boolean closes = end < text.length() && CLOSERS.indexOf(text.charAt(end)) >= 0;
            if (opens || closes || end == text.length()) {
                String part = text.substring(start, end);
                if (open && closes) {
                    offsets.add(pair(part));
                    Limits.check("the number of pairs", offsets.size(), 1, Limits.MAX_TESTS);
                } else if (!Text.strip(part.replace(',', ' ')).isEmpty()) {
                    throw notAPair(part);
                }
                open = opens;
                start = end + 1;
            }
        }
        return offsets;
    }

    private static Offset pair(String text) {
        int comma = text.indexOf(',');
        if (comma < 0) {
            throw notAPair(text);
        }
        return new Offset(
                Text.integer("dx", text.substring(0, comma), -Limits.MAX_OFFSET, Limits.MAX_OFFSET),
                Text.integer("dy", text.substring(comma + 1), -Limits.MAX_OFFSET, Limits.MAX_OFFSET));
    }

    private static BadInputException notAPair(String text) {
        return new BadInputException(
                Text.quote(Text.strip(text)) + " is not a bracketed pair; write a list such as (0,0) (-1,2)");
    }
}
