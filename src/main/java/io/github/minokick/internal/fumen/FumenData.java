package io.github.minokick.internal.fumen;

import io.github.minokick.internal.text.Text;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What follows a marker, as runs of digits with the gaps between them removed. Words are made of the same letters, so
 * the fumen may end at any gap, and only decoding tells at which.
 */
final class FumenData {
    /** The next parameter or the fragment of a URL, or the close of what a link was wrapped in. */
    private static final String CLOSERS = "&#\"'`>)";

    /** A line break in a mail, a web page, a shell command or a string literal, or JSON's escape before a slash. */
    private static final Pattern JOINT =
            Pattern.compile("[\r\n][> ]*+|=(?=[\r\n])|(?i:<w?br ?/?>)|\\\\(?=[\r\n/])|[\"']\\s*+\\+\\s*+[\"']");

    private static final Pattern WORD = Pattern.compile("[A-Za-z][a-z]++");

    /** How a page starts: with an unchanged field, or with runs of unchanged and grey cells. */
    private static final Pattern PAGE_START =
            Pattern.compile(".?vh[A-Z]|(?:.{0,20}?[A-Z][e-h8](?![a-z]{2})){3}|.{0,40}?[e-h]Ag[HWl]");

    private static final int LONGEST_PAGE_START = 70;

    /** One pair of digits in fifty is a run as short as those of a stack, so four in a row are not chance. */
    private static final int STACK_RUNS = 4;

    private static final int LONGEST_COLOUR_RUN = 4;

    final String digits;
    private final BitSet gaps = new BitSet();
    private final BitSet lineBreaks = new BitSet();
    private final String source;

    /** For each length of {@link #digits}, how much of the source it takes up. */
    private final int[] sourceLengths;

    private boolean closed;

    /** A stray character is kept, with the run after it, so that an error can name it. */
    FumenData(String text) {
        source = text;
        sourceLengths = new int[text.length() + 1];
        StringBuilder kept = new StringBuilder();
        Matcher joint = JOINT.matcher(text);
        boolean strayed = false;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (Encoding.DIGITS.indexOf(c) >= 0) {
                kept.append(c);
                sourceLengths[kept.length()] = at + 1;
            } else if (c != '?') {
                gaps.set(kept.length());
                if (strayed) {
                    break;
                } else if (joint.region(at, text.length()).lookingAt()) {
                    lineBreaks.set(kept.length());
                    at = joint.end() - 1;
                } else if (c == '\n' || c == '\r') {
                    lineBreaks.set(kept.length());
                } else if (CLOSERS.indexOf(c) >= 0) {
                    closed = true;
                    break;
                } else if (!Text.isSpace(c) && c != Text.LOST) {
                    kept.appendCodePoint(text.codePointAt(at));
                    at += Character.charCount(text.codePointAt(at)) - 1;
                    strayed = true;
                }
            }
        }
        digits = kept.toString();
        gaps.set(digits.length());
    }

    /** Tells whether the data ends at one of the {@link #CLOSERS}, as that of a link does. */
    boolean isClosed() {
        return closed;
    }

    /** Returns all the text after so many digits, as it was written. */
    String textAfter(int length) {
        return source.substring(sourceLengths[length]);
    }

    /** Returns the run that starts here. */
    String runAt(int start) {
        return digits.substring(start, Math.max(start, gaps.nextSetBit(start + 1)));
    }

    /** A fumen can end at a gap, unless a word of the caption has just made up for its missing digits. */
    boolean canEndAt(int end) {
        if (!gaps.get(end)) {
            return false;
        }
        int start = Math.max(0, gaps.previousSetBit(end - 1));
        boolean endOfAction = lineBreaks.get(start) && end - start <= Encoding.ACTION_DIGITS;
        return end == digits.length() || start == 0 || endOfAction || !isWords(start, end);
    }

    /** Tells whether every run in the stretch is written like a word. */
    boolean isWords(int start, int end) {
        for (int at = start; at < end; at = gaps.nextSetBit(at + 1)) {
            if (!WORD.matcher(runAt(at)).matches()) {
                return false;
            }
        }
        return true;
    }

    boolean looksLikePage(int start) {
        return PAGE_START.matcher(digits).region(start, digits.length()).lookingAt();
    }

    /**
     * Tells whether the digits from here start like a page, or draw a stack. Words are left out: joined up, "The New
     * Set" would pass for a field.
     */
    boolean looksLikeDamagedPage(int start, int fieldSize) {
        StringBuilder rest = new StringBuilder();
        for (int at = start; at < Math.min(digits.length(), start + LONGEST_PAGE_START); at = gaps.nextSetBit(at + 1)) {
            String run = runAt(at);
            rest.append(WORD.matcher(run).matches() ? "" : run);
        }
        return (looksLikePage(start) && PAGE_START.matcher(rest).lookingAt())
                || IntStream.range(0, Math.min(rest.length(), LONGEST_PAGE_START))
                        .anyMatch(at -> drawsStack(rest, at, fieldSize));
    }

    /** Matches short runs of cells in a row, some of them changed and some not. */
    private static boolean drawsStack(CharSequence text, int start, int fieldSize) {
        int end = start + STACK_RUNS * Encoding.RUN_DIGITS;
        if (end > text.length()) {
            return false;
        }
        int unchanged = 0;
        for (int at = start; at < end; at += Encoding.RUN_DIGITS) {
            int run = Encoding.run(text, at);
            boolean same = run / fieldSize == Encoding.UNCHANGED;
            // The run that leads down to the stack may be of any length.
            int longest = !same ? LONGEST_COLOUR_RUN : at == 0 ? fieldSize : Field.WIDTH;
            if (run < 0 || run % fieldSize >= longest) {
                return false;
            }
            unchanged += same ? 1 : 0;
        }
        return unchanged > 0 && unchanged < STACK_RUNS;
    }
}
