package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import java.util.List;

/** The characters that a board is drawn with, and which of them mean an empty cell. */
final class Symbols {
    static final char PIECE = '@';

    private static final char BLACK_SQUARE = '\u2B1B';
    private static final char WHITE_SQUARE = '\u2B1C';
    private static final char OVERLINE = '\u203E';

    private static final String EMPTY = "._0\u00B7\u2219\u22C5\u30FB\uFF3F";
    private static final String SOLID = "\u2588\u2587\u2589\u258A\u2593\u2592\u25A0\u25A3\u25AE\u25C6\u25CF";
    private static final String FILLED = "X#123456789GIOTLJSZxgiotljsz" + SOLID;

    /** Outlines, and black or white emoji. Each is the background of some drawings and a block in others. */
    private static final String NEUTRAL =
            "\u25A1\u25A2\u2610\u25AF\u25C7\u25CB\u2591\u2B1B\u2B1C\u25FC\u25FB\u25FE\u25FD\u25AA\u25AB\u26AB\u26AA";

    /** Byte-order mark, zero-width space and variation selectors. */
    private static final String INVISIBLE = "\uFEFF\u200B\uFE0E\uFE0F";

    /** No-break and full-width spaces, upright box lines and curly quotes, above what they stand for. */
    private static final String TYPESET = "\u00A0\u202F\u3000\u2502\u2503\u2551\u201C\u201D\u2018\u2019";

    private static final String TYPED = "   |||\"\"''";

    private Symbols() {}

    static boolean isCell(int c) {
        return FILLED.indexOf(c) >= 0 || c == PIECE || mayBeEmpty(c);
    }

    static boolean mayBeEmpty(int c) {
        return EMPTY.indexOf(c) >= 0 || (c > 0x7F && NEUTRAL.indexOf(c) >= 0);
    }

    static boolean showsEmpty(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (mayBeEmpty(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the text with one {@code char} for each symbol, and ASCII for its walls, spaces and quotes. */
    static String simplify(String text) {
        StringBuilder simple = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            String name = c == ':' ? shortcodeAt(text, i) : "";
            if (!name.isEmpty()) {
                simple.append(
                        name.startsWith(":black")
                                ? BLACK_SQUARE
                                : name.startsWith(":white") ? WHITE_SQUARE : colour(name.hashCode()));
            } else if (c < 0x80) {
                simple.append((char) c);
            } else if (INVISIBLE.indexOf(c) < 0) {
                simple.appendCodePoint(simplify(c));
            }
            i += Math.max(name.length(), Character.charCount(c));
        }
        return simple.toString();
    }

    private static int simplify(int c) {
        if (TYPESET.indexOf(c) >= 0) {
            return TYPED.charAt(TYPESET.indexOf(c));
        }
        boolean boxLine = (c >= 0x2500 && c <= 0x257F) || c == OVERLINE;
        boolean colouredEmoji = (c >= 0x1F7E0 && c <= 0x1F7EB) || c == 0x1F534 || c == 0x1F535;
        if (c == 0x1F532 || c == 0x1F533) {
            // The square buttons lie beyond one char, so they borrow two small squares.
            return c == 0x1F532 ? '\u25FD' : '\u25FE';
        }
        return boxLine ? '-' : colouredEmoji ? colour(c) : c;
    }

    /** Colours stay apart, since one of two may be the background. */
    private static char colour(int key) {
        return SOLID.charAt(Math.floorMod(key, SOLID.length()));
    }

    /** Chat programs copy an emoji as its name, such as {@code :blue_square:}. */
    private static String shortcodeAt(String text, int start) {
        String name = text.substring(start, Math.max(start, text.indexOf(':', start + 1) + 1));
        return name.endsWith("_square:") && Text.words(name).size() == 1 ? name : "";
    }

    /** Returns the symbols that mean an empty cell in these rows. */
    static String emptyIn(List<String> rows) {
        if (rows.stream().anyMatch(row -> row.indexOf('0') >= 0) && zeroMayBeAColour(String.join("", rows))) {
            throw new BadInputException("board text has 0 and another empty cell, such as null or a dot, so 0 may be a"
                    + " colour; write every empty cell the same way, and that colour as X");
        }
        StringBuilder neutral = new StringBuilder();
        for (String row : rows) {
            for (int x = 0; x < row.length(); x++) {
                char c = row.charAt(x);
                if (EMPTY.indexOf(c) >= 0) {
                    return EMPTY;
                }
                if (mayBeEmpty(c) && neutral.indexOf(String.valueOf(c)) < 0) {
                    neutral.append(c);
                }
            }
        }
        return neutral.length() == 0 ? " " : neutral.length() == 1 ? neutral.toString() : background(rows, neutral);
    }

    private static boolean zeroMayBeAColour(String cells) {
        return showsEmpty(cells.replace("0", ""))
                && (Text.chars(cells).anyMatch(c -> c >= '2' && c <= '9')
                        || Text.chars(cells).allMatch(c -> c == '1' || c == PIECE || mayBeEmpty(c)));
    }

    /** Blocks lie below the background, so read the wrong way round a stack is mostly holes. */
    private static String background(List<String> rows, CharSequence candidates) {
        int[] holes = Text.chars(candidates).map(c -> holes(rows, c)).toArray();
        for (int i = 0; i < holes.length; i++) {
            int rivals = 0;
            for (int other = 0; other < holes.length; other++) {
                rivals += other != i && holes[other] <= 2 * holes[i] + 1 ? 1 : 0;
            }
            if (rivals == 0) {
                return String.valueOf(candidates.charAt(i));
            }
        }
        throw new BadInputException("board text has both '" + candidates.charAt(0) + "' and '" + candidates.charAt(1)
                + "', and either could be the empty cell; write the empty cells as dots");
    }

    private static int holes(List<String> rows, int empty) {
        long covered = 0;
        int holes = 0;
        for (String row : rows) {
            for (int x = 0; x < row.length(); x++) {
                if (row.charAt(x) == empty) {
                    holes += (int) (covered >>> x) & 1;
                } else {
                    covered |= 1L << x;
                }
            }
        }
        return holes;
    }
}
