package io.github.minokick.polyomino;

import io.github.minokick.BadInputException;
import java.util.Locale;

/** Checks and quotes a caller's text and numbers. The library's own helpers are internal, so not for this package. */
final class Input {
    static final int MAX_COORDINATE = 10_000;

    private static final int LONGEST_TEXT = 100_000;
    private static final int LONGEST_QUOTE = 40;

    private Input() {}

    /** Returns the text with no byte-order mark or zero-width space, and with plain spaces for no-break ones. */
    static String clean(String what, String text) {
        check("the length of " + what, text.length(), 0, LONGEST_TEXT);
        return text.replace("\uFEFF", "")
                .replace("\u200B", "")
                .replace('\u00A0', ' ')
                .replace('\u202F', ' ');
    }

    static int check(String what, long value, int min, int max) {
        if (value < min || value > max) {
            throw new BadInputException(what + " is " + value + "; use " + min + " to " + max);
        }
        return (int) value;
    }

    static int coordinate(String what, long value) {
        return check(what, value, -MAX_COORDINATE, MAX_COORDINATE);
    }

    /** Quotes text for an error message: short, on one line, and with nothing that a terminal obeys. */
    static String quote(String text) {
        StringBuilder shown = new StringBuilder("'");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (shown.length() > LONGEST_QUOTE) {
                return shown + "...'";
            } else if ((c >= ' ' && c <= '~') || Character.isLetterOrDigit(c)) {
                shown.append(c);
            } else {
                String hex = Integer.toHexString(0x10000 | c).substring(1);
                shown.append("<U+").append(hex.toUpperCase(Locale.ROOT)).append('>');
            }
        }
        return shown + "'";
    }
}
