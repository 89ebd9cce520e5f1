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

    /** The usual names of a pair and of a list. A call of any other name might change its numbers. */
    private static final String KNOWN = "(?i:(?:[ib]?vec|vector|v|point|pt|p|int|pair|tuple|offset|coord|coordinate|pos"
            + "|position|xy|kick)(?:2d?)?(?:[if]|int)?|make_(?:pair|tuple)|list|array|arrays\\.asList"
            + "|(?:list|mutableList|array|intArray)Of)";

    /** A known name with its package, type arguments and factory: sf::Vector2i, Pair&lt;Int&gt;, List.of. */
    private static final String CONSTRUCTOR =
            "(?:\\w++(?:\\.|::)){0,5}" + KNOWN + "(?:<[\\w.:<>, ]{1,80}>)?(?:(?:\\.|::)(?:of|new|Create))?";

    private static final Pattern CALL = Pattern.compile(NAME_START + "[A-Za-z_]" + TYPE + "(?=\\s*+[({])");
    private static final Pattern COMMENT = Pattern.compile("//.*+|/\\*[^*]*+\\*/");

    /** In the order in which they apply. Their quantifiers never give back, so the time stays linear. */
    private static final List<Rewrite> REWRITES = List.of(
            // The semicolon that ends a statement.
            new Rewrite(";\\s*+$", ""),
            // The type before a bracket: new Point(, new int[][] {, Vector2(, Point {, vec![
            new Rewrite(NAME_START + "new\\b\\s*+" + TYPE + ARRAY + ARRAY + "\\s*+(?=[({])", ""),
            new Rewrite(NAME_START + "(?:" + CONSTRUCTOR + " ?(?=[({])|vec!)", ""),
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
        for (Rewrite rewrite : REWRITES) {
            text = rewrite.pattern().matcher(text).replaceAll(rewrite.replacement());
        }
        Matcher call = CALL.matcher(text);
        if (call.find()) {
            throw new BadInputException(Text.quote(call.group())
                    + " is not known to make a pair, and nothing is evaluated; write the pairs that it gives");
        }
        boolean onlyBrackets =
                Text.chars(text).allMatch(c -> Text.isSpace((char) c) || (OPENERS + CLOSERS).indexOf(c) >= 0);
        return onlyBrackets ? List.of() : pairs(text);
    }

    /** Reads one row of bracketed pairs. White space and commas may stand between them, and brackets around all. */
    private static List<Offset> pairs(String text) {
        List<Offset> offsets = new ArrayList<>();
        int start = 0;
        int lastPairEnd = 0;
        int onLine = 0;
        boolean open = false;
        for (int end = 0; end <= text.length(); end++) {
            boolean opens = end < text.length() && OPENERS.indexOf(text.charAt(end)) >= 0;
            boolean closes = end < text.length() && CLOSERS.indexOf(text.charAt(end)) >= 0;
            if (opens || closes || end == text.length()) {
                String part = text.substring(start, end);
                if (open && closes) {
                    Offset pair = pair(part);
                    if (!offsets.isEmpty()) {
                        String gap = text.substring(lastPairEnd, start - 1);
                        boolean newLine = gap.contains("\n") || gap.contains("\r");
                        // A long list is wrapped after a comma, and does not start over.
                        boolean newRow = newLine && onLine > 1 && (!gap.contains(",") || pair.equals(offsets.get(0)));
                        if (newRow || Text.chars(gap).anyMatch(c -> (OPENERS + CLOSERS).indexOf(c) >= 0)) {
                            throw new BadInputException(
                                    "a second row starts after " + Text.count(offsets.size(), "pair")
                                            + "; give each row of a table in its own call, or write one list on one line");
                        }
                        onLine = newLine ? 0 : onLine;
                    }
                    offsets.add(pair);
                    onLine++;
                    lastPairEnd = end + 1;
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
