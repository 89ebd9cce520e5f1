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

    /** A pair where it stands. A label before it starts a row, and one after it is in a comment at the end of its line. */
    static final class Found {
        final Pair pair;
        final Nest nest;
        final @Nullable Label before;

        @Nullable
        Label after;

        private Found(Pair pair, Nest nest, @Nullable Label before) {
            this.pair = pair;
            this.nest = nest;
            this.before = before;
        }
    }

    private record Digit(int value, int line, int start, int end) {}

    private final String text;
    private final List<Found> found = new ArrayList<>();
    private Nest nest = new Nest(null);
    private @Nullable Label pending;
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
                if (token.group().equals("/*")) {
                    int end = text.indexOf("*/", from);
                    from = end < 0 ? text.length() : end + 2;
                }
                comment(Label.inComment(text.substring(token.start(), from)));
            } else if (token.group(LABEL) != null) {
                pairUp(nest.outer == null);
                pending = Label.parse(token.group());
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

    private void comment(@Nullable Label label) {
        if (label != null) {
            pairUp(nest.outer == null);
            Found last = found.isEmpty() ? null : found.get(found.size() - 1);
            if (last != null && last.pair.line() == line) {
                last.after = label;
            } else {
                pending = label;
            }
        }
    }

    private void digit(Matcher token) {
        String sign = token.group(SIGN);
        if (sign != null && sign.charAt(0) == Text.LOST && lineOfLostSign == 0) {
            lineOfLostSign = line;
        }
        int value = Integer.parseInt(token.group(DIGIT));
        nest.digits.add(new Digit(sign == null ? value : -value, line, token.start(), token.end()));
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
            found.add(
                    new Found(new Pair(new Offset(a.value(), b.value()), a.line(), a.start(), b.end()), nest, pending));
            pending = null;
            nest.pairs++;
        }
        digits.clear();
        if (found.size() > MAX_PAIRS) {
            throw new BadInputException(
                    "the text has over " + MAX_PAIRS + " pairs of numbers; give only the part with the tables");
        }
    }
}
