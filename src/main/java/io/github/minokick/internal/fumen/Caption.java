package io.github.minokick.internal.fumen;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text after a fumen's last whole page. The format has no end mark, and anything may break a line, so the text is a
 * caption only if no further page starts in it.
 *
 * @param before the field that a further page would change
 * @param size the cells of a field in the fumen's version
 */
record Caption(String text, Field before, int size) {
    private static final int LONGEST_BREAK = 1000;

    /** Where data can resume: after what is no letter or number, or after an escape such as {@code \n}. */
    private static final Pattern RESUMPTION =
            Pattern.compile("(?<=[^A-Za-z0-9]|\\\\[nrt]|\\\\x\\w\\w|\\\\u\\w{4}|`n)[A-Za-z0-9+/]");

    /** What data has and words lack: a capital or a number after a small letter. */
    private static final Pattern HUMP = Pattern.compile("[a-z][A-Z0-9]");

    /** So many runs, written together, do not fit a field by chance. Nor do twice as many with gaps. */
    private static final int TELLING_RUNS = 6;

    /** Returns where a further page starts, or -1 if none does. */
    int startOfPage() {
        Matcher start = RESUMPTION.matcher(text).region(0, Math.min(text.length(), LONGEST_BREAK));
        while (start.find()) {
            if (startsPage(start.start())) {
                return start.start();
            }
        }
        return -1;
    }

    private boolean startsPage(int start) {
        StringBuilder digits = new StringBuilder();
        int at = start;
        int cell = Field.CELLS - size;
        int unchangedEnds = 0;
        while (cell < Field.CELLS) {
            at = append(digits, Encoding.RUN_DIGITS, at, start);
            if (at < 0) {
                return false;
            }
            int run = Encoding.run(digits, digits.length() - Encoding.RUN_DIGITS);
            int change = run / size - Encoding.UNCHANGED;
            int end = cell + run % size + 1;
            if (end > Field.CELLS || before.colour(cell) + change < 0) {
                return false;
            }
            if (digits.length() == TELLING_RUNS * Encoding.RUN_DIGITS
                    && at - start == digits.length()
                    && hasHump(start, at)) {
                return true;
            }
            if (digits.length() == 2 * TELLING_RUNS * Encoding.RUN_DIGITS) {
                return hasHump(start, at);
            }
            unchangedEnds += change == 0 && cell == Field.CELLS - size ? 1 : 0;
            unchangedEnds += change == 0 && end == Field.CELLS ? 1 : 0;
            cell = end;
        }
        // Words and names fill a field now and then, but seldom leave both its top and its garbage row alone.
        at = append(digits, Encoding.ACTION_DIGITS, at, start);
        return at >= 0 && hasHump(start, at) && unchangedEnds >= (at - start == digits.length() ? 1 : 2);
    }

    private boolean hasHump(int start, int end) {
        return HUMP.matcher(text.substring(start, end).replace(text.substring(0, start), ""))
                .find();
    }

    /** Takes digits from here on, past any repeat of the break. Returns where they end, or -1 if they are too few. */
    private int append(StringBuilder digits, int count, int from, int breakLength) {
        int wanted = digits.length() + count;
        int at = from;
        while (digits.length() < wanted) {
            if (at == text.length() || at > from + LONGEST_BREAK) {
                return -1;
            } else if (text.regionMatches(at, text, 0, breakLength)) {
                at += breakLength;
            } else if (Encoding.DIGITS.indexOf(text.charAt(at++)) >= 0) {
                digits.append(text.charAt(at - 1));
            }
        }
        return at;
    }
}
