package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.internal.model.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a list of offsets as it is pasted from a wiki or from source code. What a programming language adds is first
 * rewritten away, which leaves bracketed pairs; anything else that is left is refused.
 */
public final class OffsetText {
    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";

    private static final String NAME_START = "(?<![\\w.:<>])";
    private static final String TYPE = "[\\w.:<>]*+";
    private static final String ARRAY = "(?:\\[[\\d,]*+\\])?+";
    private static final String VALUE = "[\"']?\\s*+[=:]([^,=:(){}\\[\\]]*+),?\\s*+";
    private static final String X = "[\"'.]?[dD]?[xX]" + VALUE;
    private static final String Y = "[\"'.]?[dD]?[yY]" + VALUE;

    private static final String VERB = "(?:neg|negate|negative|minus|opposite|invert|inverse|reverse|flip|mirror"
            + "|reflect|swap|transpose|scale|multiply|abs)(?:e?d|ped)?";

    /**
     * A call that changes its argument, such as negate(, Vector2.Negate(, flipY( and mirror_kicks(. Any other name is
     * taken for a constructor, since a game may call its own anything.
     */
    private static final Pattern OPERATION =
            Pattern.compile("(?<!\\w)(?<!new )((?i:" + VERB + "_?[xy]{0,2})|" + VERB + "[A-Z_]\\w*+)(?=\\()");

    private static final Pattern COMMENT = Pattern.compile("//.*+|/\\*[^*]*+\\*/");

    /** In the order in which they apply. Their quantifiers never give back, so the time stays linear. */
    private static final List<Rewrite> REWRITES = List.of(
            // The semicolon that ends a statement.
            new Rewrite(";\\s*+$", ""),
            // The type before a bracket: new Point(, new int[][] {, Vector2(, Point {, vec![
            new Rewrite(NAME_START + "new\\b\\s*+" + TYPE + ARRAY + ARRAY + "\\s*+(?=[({])", ""),
            new Rewrite(NAME_START + "(?:[A-Za-z]" + TYPE + "(?=[({])|[A-Z]\\w++ (?=\\{)|vec!)", ""),
            // Whole numbers written as floats: 1f, 1.0
            new Rewrite("(?<=\\d)(?:\\.0*+[fF]?|[fF])(?![\\w.])", ""),
            // Labelled coordinates, in either order: {x: 1, y: -1}
            new Rewrite("([({])\\s*+" + X + Y, "$1$2,$3"),
            new Rewrite("([({])\\s*+" + Y + X, "$1$3,$2"),
            // Two signed numbers in a row, as Techmino writes them: '+1-1'
            new Rewrite("([\"']?)([+-]\\d++)([+-]\\d++)\\1", "($2,$3)"));

    private record Rewrite(Pattern pattern, String replacement) {
        Rewrite(String regex, String replacement) {
            this(Pattern.compile(regex), replacement);
        }
    }

    private OffsetText() {}

    /** Returns the offsets, which may be none. {@code what} names the list in errors. */
    public static List<Offset> read(String what, String pasted) {
        try {
            return read(pasted);
        } catch (BadInputException e) {
            throw new BadInputException(what + ": " + e.getMessage());
        }
    }

    /** Reads a list that was pasted as an array of {@code {dx, dy}} pairs. */
    public static List<Offset> read(String what, int[][] pairs) {
        List<Offset> list = new ArrayList<>();
        for (int[] pair : pairs) {
            if (pair.length != 2) {
                throw new BadInputException("test " + list.size() + " of " + what + " has "
                        + Text.count(pair.length, "number") + "; give two, {dx, dy}");
            }
            list.add(new Offset(pair[0], pair[1]));
        }
        return list;
    }

    private static List<Offset> read(String pasted) {
        String text = COMMENT.matcher(Text.strip(pasted)).replaceAll(" ");
        Matcher operation = OPERATION.matcher(text);
        if (operation.find()) {
            throw new BadInputException(Text.quote(operation.group(1))
                    + " would change the numbers, but nothing is evaluated; write the pairs that it gives");
        }
        for (Rewrite rewrite : REWRITES) {
            text = rewrite.pattern().matcher(text).replaceAll(rewrite.replacement());
        }
        boolean onlyBrackets =
                text.chars().allMatch(c -> Text.isSpace((char) c) || (OPENERS + CLOSERS).indexOf(c) >= 0);
        return onlyBrackets ? List.of() : pairs(text);
    }

    /** Reads bracketed pairs. Between them may stand white space, commas and the brackets of an enclosing list. */
    private static List<Offset> pairs(String text) {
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
