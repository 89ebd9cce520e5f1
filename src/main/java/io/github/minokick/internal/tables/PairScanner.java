package io.github.minokick.internal.tables;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the pairs of small integers in a text, with the brackets and labels around them. It knows no language. */
final class PairScanner {
    static final int MAX_PAIRS = 50_000;

    private static final String MINUS = "-\u2010\u2011\u2012\u2013\u2014\u2212\uFF0D";

    /** No code wraps one pair or row in more brackets than this. */
    private static final int DEEPEST_WRAPPING = 8;

    private static final int COMMENT = 1;
    private static final int LABEL = 2;
    private static final int SIGN = 3;
    private static final int DIGIT = 4;
    private static final int KEY = 5;
    private static final int BRACKET = 6;

    private static final Pattern TOKEN = Pattern.compile("(/\\*|(?://|#(?!define)|(?<!\\S)-- )[^\\r\\n]*+)"
            + "|(" + Label.SPELLINGS + ")"
            + "|(?:([" + MINUS + Text.LOST
            + "])(?:(?<=[(\\[{, ].) )?|\\+)?(?<![\\w.])(\\d)(?:\\.0*+)?[fF]?(?![\\w.])(['\"]? ?(?::|=))?"
            + "|([(\\[{}\\])])"
            + "|\\w++");

    /** How far around a token its setting is looked at. */
    private static final int NEARBY = 80;

    /** More labels than this in a run are a list of them, not the turns that share a row. */
    private static final int MOST_SHARING = 4;

    private static final Pattern ALTERNATIVE = Pattern.compile("[\\s:,]*+(?:case\\s++)?|.*(?:\\||\\bor\\b).*");
    private static final Pattern END_OF_ROW = Pattern.compile("(?s).*\\n[ \\t]*+[)\\]}][)\\]},; \\t]*+");
    private static final Pattern END_OF_LINE = Pattern.compile("[ \\t]*+[\\r\\n]");
    private static final Pattern OPEN_STRING = Pattern.compile("(?s).*[\"'][^\\s\"'(\\[{,]*+");
    private static final Pattern REST_OF_STRING = Pattern.compile("[^\\s\"']*+[\"']");
    private static final Pattern AXIS_KEY = Pattern.compile("(?is).*[^a-z]d?([xy])['\"]? ?[:=] ?");
    private static final int LONGEST_KEY = 8;

    /** A bracket, or the text outside them all. */
    static final class Nest {
        final @Nullable Nest outer;
        private final List<Digit> digits = new ArrayList<>();
        private int pairs;

        private Nest(@Nullable Nest outer) {
            this.outer = outer;
        }

        /** Returns the nearest bracket that holds more pairs than this many. */
        Nest holdingOver(int count) {
            Nest nest = this;
            for (int step = 0; step < DEEPEST_WRAPPING && nest.pairs <= count && nest.outer != null; step++) {
                nest = nest.outer;
            }
            return nest;
        }
    }

    /** A pair where it stands. Labels before it start a row, and one after it is in a comment at the end of its line. */
    static final class Found {
        final Pair pair;
        final Nest nest;
        final List<Label> before;

        @Nullable
        Label after;

        private Found(Pair pair, Nest nest, List<Label> before) {
            this.pair = pair;
            this.nest = nest;
            this.before = before;
        }
    }

    private record Digit(int value, int line, int start, int end) {}

    private final String text;
    private final List<Found> found = new ArrayList<>();
    private Nest nest = new Nest(null);
    private List<Label> pending = new ArrayList<>();
    private int endOfLabel;
    private int line = 1;
    private int counted;

    /** The line of the first number whose sign was lost in decoding, or 0. */
    int lineOfLostSign;

    PairScanner(String text) {
        this.text = text;
    }

    List<Found> scan() {
        Matcher token = TOKEN.matcher(text);
        for (int from = 0; token.find(from); ) {
            from = token.end();
            countLinesTo(token.start());
            if (token.group(COMMENT) != null) {
                from = passComment(token);
            } else if (token.group(LABEL) != null) {
                label(token);
            } else if (token.group(DIGIT) != null && token.group(KEY) == null) {
                digit(token);
            } else if (token.group(BRACKET) != null) {
                bracket("([{".contains(token.group()));
            }
        }
        pairUp(true);
        return found;
    }

    /** Outside brackets, as in a CSV file, the end of a line ends its numbers. */
    private void countLinesTo(int position) {
        for (; counted < position; counted++) {
            char c = text.charAt(counted);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", counted + 1))) {
                line++;
                if (nest.outer == null) {
                    pairUp(true);
                }
            }
        }
    }

    private String before(int position, int length) {
        return text.substring(Math.max(0, position - length), position);
    }

    private String after(int position) {
        return text.substring(position, Math.min(text.length(), position + NEARBY));
    }

    /** Returns where to read on. What opens a comment inside a string, as in a colour or a path, opens none. */
    private int passComment(Matcher token) {
        int start = token.start();
        Matcher rest = REST_OF_STRING.matcher(after(start));
        if (rest.lookingAt() && OPEN_STRING.matcher(before(start, NEARBY)).matches()) {
            return start + rest.end();
        }
        int end = token.end();
        if (token.group().equals("/*")) {
            int close = text.indexOf("*/", end);
            end = close < 0 ? text.length() : close + 2;
        }
        comment(Label.inComment(text.substring(start, end)), start);
        return end;
    }

    private void comment(@Nullable Label label, int position) {
        if (label != null) {
            pairUp(nest.outer == null);
            if (followsAPair()
                    || (!found.isEmpty()
                            && END_OF_ROW.matcher(before(position, NEARBY)).matches())) {
                found.get(found.size() - 1).after = label;
            } else {
                pending = new ArrayList<>(List.of(label));
            }
        }
    }

    private boolean followsAPair() {
        return !found.isEmpty() && found.get(found.size() - 1).pair.line() == line;
    }

    /** One that ends a row's line is in a comment of some other language. Others are for the next row. */
    private void label(Matcher token) {
        pairUp(nest.outer == null);
        Label label = Label.parse(token.group());
        if (followsAPair() && END_OF_LINE.matcher(after(token.end())).lookingAt()) {
            comment(label, token.start());
            return;
        }
        boolean isAlternative = token.start() - endOfLabel <= NEARBY
                && ALTERNATIVE
                        .matcher(text.substring(endOfLabel, token.start()))
                        .matches();
        if (label == null || !isAlternative) {
            pending = new ArrayList<>();
        }
        if (label != null) {
            pending.add(label);
        }
        endOfLabel = token.end();
    }

    private void digit(Matcher token) {
        String sign = token.group(SIGN);
        if (sign != null && sign.charAt(0) == Text.LOST && lineOfLostSign == 0) {
            lineOfLostSign = line;
        }
        int value = Integer.parseInt(token.group(DIGIT));
        boolean isNegative = sign != null && !text.startsWith(sign + sign, token.start() - 1);
        nest.digits.add(new Digit(isNegative ? -value : value, line, token.start(), token.end()));
    }

    private void bracket(boolean opens) {
        Nest outer = nest.outer;
        if (opens) {
            // Numbers that stand before a bracket are arguments or sizes, not kicks.
            nest.digits.clear();
            nest = new Nest(nest);
        } else if (outer != null) {
            // A vector of three has its pair first.
            if (nest.digits.size() == 3 && nest.digits.get(2).value() == 0) {
                nest.digits.remove(2);
            }
            pairUp(false);
            outer.pairs += nest.pairs;
            nest = outer;
        }
    }

    /** Makes pairs of the numbers so far. On a bare line, an odd one in front numbers the row. */
    private void pairUp(boolean isBareLine) {
        List<Digit> digits = nest.digits;
        int first = digits.size() % 2 == 0 ? 0 : isBareLine ? 1 : digits.size();
        for (int i = first; i < digits.size(); i += 2) {
            Digit a = digits.get(i);
            Digit b = digits.get(i + 1);
            Matcher key = AXIS_KEY.matcher(before(a.start(), LONGEST_KEY));
            char firstKey = key.matches() ? Character.toLowerCase(key.group(1).charAt(0)) : ' ';
            boolean hasComma = text.substring(a.start(), Math.min(b.start(), a.start() + NEARBY))
                    .contains(",");
            Pair pair = new Pair(new Offset(a.value(), b.value()), a.line(), a.start(), b.end(), firstKey, hasComma);
            int sharing = pending.size() > MOST_SHARING ? 1 : pending.size();
            found.add(new Found(pair, nest, pending.subList(pending.size() - sharing, pending.size())));
            pending = new ArrayList<>();
            nest.pairs++;
        }
        digits.clear();
        if (found.size() > MAX_PAIRS) {
            throw new BadInputException(
                    "the text has over " + MAX_PAIRS + " pairs of numbers; give only the part with the tables");
        }
    }
}
