package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.model.Limits;

/** Finds the drawing in a message, whatever its notation: inside a code fence, and behind quote marks. */
final class Message {
    private Message() {}

    static String drawingIn(String text) {
        String lines = "\n" + text.replace("\r\n", "\n").replace('\r', '\n');
        return insideFence(lines.replace("\n> ", "\n").substring(1));
    }

    /** Blanks out what lies outside a Markdown code fence. Line numbers stay. */
    private static String insideFence(String text) {
        String fence = text.contains("```") ? "```" : "~~~";
        int open = text.indexOf(fence);
        if (open < 0) {
            return text;
        }
        int start = endOfRun(text, open);
        int close = text.indexOf(fence, start);
        String inside = text.substring(start, close < 0 ? text.length() : close);
        String after = close < 0 ? "" : text.substring(endOfRun(text, close));
        if (after.contains(fence)) {
            throw new BadInputException("board text has more than one code fence; give one board");
        }
        String language = inside.split("\n", 2)[0];
        String before = text.substring(0, open);
        return (close < 0 ? before : rowsOnly(before))
                + inside.substring(isLanguage(language) ? language.length() : 0)
                + rowsOnly(after);
    }

    /** Matches such as {@code js}, {@code c#}, {@code python3} and {@code plain-text}, but no row. */
    private static boolean isLanguage(String text) {
        if (Text.chars(text).allMatch(c -> Character.isLetter(c) || c == '+' || c == ' ')) {
            return text.length() < Limits.MIN_SIZE || !Text.chars(text).allMatch(c -> c == ' ' || Symbols.isCell(c));
        }
        return Text.chars(text).anyMatch(c -> Character.isLowerCase(c) && !Symbols.isCell(c))
                && Text.chars(text.strip()).allMatch(c -> Character.isLetterOrDigit(c) || c == '#' || c == '-');
    }

    private static int endOfRun(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) == text.charAt(start)) {
            end++;
        }
        return end;
    }

    /** A row that strayed outside the fence is kept, to be refused rather than lost. */
    private static String rowsOnly(String text) {
        String[] lines = text.split("\n", -1);
        for (int i = 0; i < lines.length; i++) {
            lines[i] = BoardText.looksLikeBoard(Text.strip(lines[i])) ? lines[i] : "";
        }
        return String.join("\n", lines);
    }
}
