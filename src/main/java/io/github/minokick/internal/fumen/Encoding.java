package io.github.minokick.internal.fumen;

/** The constants that the reader and the writer share, and the stated limits. */
public final class Encoding {
    public static final int MAX_PAGES = 50_000;
    public static final int MAX_TEXT = 4_000_000;

    static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static final int RUN_DIGITS = 2;
    static final int ACTION_DIGITS = 3;
    static final int LENGTH_DIGITS = 2;

    /** A comment is stored in groups of four characters, each group one number in base 96. */
    static final int GROUP_DIGITS = 5;

    static final int GROUP_SIZE = 4;
    static final int CHARACTER_BASE = 96;
    static final int GROUP_CODES = CHARACTER_BASE * CHARACTER_BASE * CHARACTER_BASE * CHARACTER_BASE;

    /** A run stores its change of colour plus this. */
    static final int UNCHANGED = 8;

    private Encoding() {}

    /** Returns the run of cells that is written here, or a negative number if these are not two digits. */
    static int run(CharSequence text, int at) {
        return DIGITS.indexOf(text.charAt(at)) | DIGITS.indexOf(text.charAt(at + 1)) << 6;
    }
}
