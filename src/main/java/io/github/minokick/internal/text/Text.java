package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Reads words and numbers as people type them, and quotes them back safely. Nothing here depends on the locale. */
public final class Text {
    /** What a byte of a legacy encoding is read as. Outside a comment it is most likely a no-break space. */
    public static final char LOST = 0xFFFD;

    private static final int LONGEST_QUOTE = 60;

    private Text() {}

    /** Tells whether a character is white space, a no-break or zero-width space, or a byte-order mark. */
    public static boolean isSpace(char c) {
        return Character.isWhitespace(c) || c == 0xA0 || c == 0x200B || c == 0x202F || c == 0xFEFF;
    }

    public static String strip(String text) {
        return strip(text, ' ');
    }

    /** Also takes off one more kind of character. */
    static String strip(String text, char margin) {
        int start = 0;
        int end = text.length();
        while (start < end && (isSpace(text.charAt(start)) || text.charAt(start) == margin)) {
            start++;
        }
        while (start < end && (isSpace(text.charAt(end - 1)) || text.charAt(end - 1) == margin)) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Stands in for {@link String#chars}, which Android lacks before API 24 and does not desugar. */
    public static IntStream chars(CharSequence text) {
        return IntStream.range(0, text.length()).map(text::charAt);
    }

    /** Returns the text stripped and in lower case, to be matched against names. */
    public static String keyword(String text) {
        return strip(text).toLowerCase(Locale.ROOT);
    }

    /** Returns the runs of text between white space. */
    public static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || isSpace(text.charAt(end))) {
                if (end > start) {
                    words.add(text.substring(start, end));
                }
                start = end + 1;
            }
        }
        return words;
    }

    /**
     * Reads a decimal integer with an optional sign. Tables copied from web pages write the minus as U+2212, and
     * word processors as an en dash.
     *
     * @param what names the number in the error
     */
    public static int integer(String what, String text, int min, int max) {
        String number = strip(text).replace((char) 0x2212, '-').replace((char) 0x2013, '-');
        try {
            int value = Integer.parseInt(number);
            // parseInt also takes the digits of other scripts.
            if (value >= min && value <= max && chars(number).allMatch(c -> c <= '9')) {
                return value;
            }
        } catch (NumberFormatException notANumber) {
            // Refused below, in the same words as a number out of range.
        }
        throw new BadInputException(what + " is " + quote(text) + "; use a whole number from " + min + " to " + max
                + (text.indexOf(LOST) < 0 ? "" : ", and if this is a file, save it as UTF-8"));
    }

    /** Quotes a user's text for an error message: short, on one line, and with nothing that a terminal obeys. */
    public static String quote(String text) {
        if (text.length() <= LONGEST_QUOTE) {
            return "'" + printable(text) + "'";
        }
        int end = Character.isHighSurrogate(text.charAt(LONGEST_QUOTE - 1)) ? LONGEST_QUOTE - 1 : LONGEST_QUOTE;
        return "'" + printable(text.substring(0, end)) + "...'";
    }

    /** Returns {@code 1 test} or {@code 2 tests}. */
    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Writes control and invisible characters as {@code <U+001B>}, and half of a surrogate pair as U+FFFD. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (i + 1 < text.length() && Character.isSurrogatePair(c, text.charAt(i + 1))) {
                shown.append(c).append(text.charAt(++i));
            } else if (Character.isSurrogate(c)) {
                shown.append(LOST);
            } else if (isUnprintable(c)) {
                String hex = Integer.toHexString(0x10000 | c).substring(1);
                shown.append("<U+").append(hex.toUpperCase(Locale.ROOT)).append('>');
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    private static boolean isUnprintable(char c) {
        return Character.isISOControl(c) || Character.getType(c) == Character.FORMAT || (c != ' ' && isSpace(c));
    }

    /** Returns the error for an unknown name, which lists the known ones. */
    public static BadInputException unknown(String what, String name, Collection<String> known) {
        return new BadInputException(
                "unknown " + what + " " + quote(name) + "; use one of: " + printable(String.join(", ", known)));
    }

    /** Takes off the double quotes that spreadsheets and people put around a value. */
    public static String unquoted(String value) {
        boolean quoted = value.length() >= 2 && value.startsWith("\"") && value.endsWith("\"");
        return quoted ? value.substring(1, value.length() - 1) : value;
    }
}
