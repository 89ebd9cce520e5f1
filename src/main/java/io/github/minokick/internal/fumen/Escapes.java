package io.github.minokick.internal.fumen;

import io.github.minokick.BadInputException;
import java.util.Locale;
import java.util.function.IntPredicate;

/** The {@code %XX} and {@code %uXXXX} of JavaScript's {@code escape}, in which comments are stored. */
final class Escapes {
    static final int MAX_LENGTH = 4095;

    private Escapes() {}

    /** Escapes as other writers do, or, if the text would then be too long, only what a reader needs escaped. */
    static String escape(String text) {
        if (text.length() <= MAX_LENGTH) {
            String usual = escape(text, i -> isUsuallyKept(text.charAt(i)));
            if (usual.length() <= MAX_LENGTH) {
                return usual;
            }
            String least = escape(text, i -> text.charAt(i) >= ' ' && text.charAt(i) <= '~' && lengthAt(text, i) == 1);
            if (least.length() <= MAX_LENGTH) {
                return least;
            }
        }
        throw new BadInputException("a comment of " + text.length() + " characters is too long; use at most "
                + MAX_LENGTH + ", counting 3 to 6 for each one outside ASCII");
    }

    private static boolean isUsuallyKept(char c) {
        return (c < 0x80 && Character.isLetterOrDigit(c)) || "@*_+-./".indexOf(c) >= 0;
    }

    private static String escape(String text, IntPredicate keptAt) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (keptAt.test(i)) {
                escaped.append(c);
            } else {
                String hex = Integer.toHexString(0x10000 | c).toUpperCase(Locale.ROOT);
                escaped.append(c < 0x100 ? "%" + hex.substring(3) : "%u" + hex.substring(1));
            }
        }
        return escaped.toString();
    }

    static String unescape(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        int i = 0;
        while (i < text.length()) {
            int length = lengthAt(text, i);
            int digits = i + (length == 3 ? 1 : 2);
            plain.append(
                    length == 1 ? text.charAt(i) : (char) Integer.parseInt(text.substring(digits, i + length), 16));
            i += length;
        }
        return plain.toString();
    }

    /** Returns the length of the escape that starts here, or 1 if the character stands for itself. */
    private static int lengthAt(String text, int i) {
        if (text.startsWith("%u", i) && isHex(text, i + 2, i + 6)) {
            return 6;
        }
        return text.charAt(i) == '%' && isHex(text, i + 1, i + 3) ? 3 : 1;
    }

    private static boolean isHex(String text, int from, int to) {
        for (int i = from; i < to; i++) {
            if (i >= text.length() || "0123456789abcdefABCDEF".indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }
}
