package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import java.util.List;

/** Finds what is not the drawing: comments, and the message around a code fence. {@code #} is also a filled cell. */
final class Remarks {
    private static final int LONGEST_HEADING_MARK = 3;

    /** Whether the text is source code, where {@code //} cannot be two row separators. */
    private final boolean code;

    /** Whether a row can hold spaces as cells, so that {@code # XXXX} may be one. */
    private final boolean spacesAreCells;

    Remarks(String[] lines, boolean code) {
        boolean showsEmpty = code;
        for (int i = 0; i < lines.length && !showsEmpty; i++) {
            int hash = lines[i].indexOf("# ");
            showsEmpty = Symbols.showsEmpty(hash < 0 ? lines[i] : lines[i].substring(0, hash));
        }
        this.code = code;
        this.spacesAreCells = !showsEmpty;
    }

    /** Tells whether the rest of the line is a comment. */
    boolean startsAt(String line, int at) {
        boolean apart = at == 0 || !(Symbols.isCell(line.charAt(at - 1)) || line.charAt(at - 1) == '/');
        if (line.startsWith("//", at)) {
            return apart && (code || line.startsWith(", ", at - 2) || letters(upTo(line, at + 2, '/')) > 0);
        }
        if (line.charAt(at) != '#' || (at > 0 && line.charAt(at - 1) == '#')) {
            return false;
        }
        int end = at;
        while (end < line.length() && line.charAt(end) == '#') {
            end++;
        }
        String rest = upTo(line, end, '#');
        List<String> words = Text.words(rest);
        if (!rest.isEmpty() && !Text.isSpace(rest.charAt(0))) {
            return end == at + 1
                    && Character.isLetter(rest.charAt(0))
                    && line.lastIndexOf('#', at - 1) < 0
                    && isProse(words.get(0));
        }
        boolean lastHash = end + rest.length() == line.length();
        boolean amongCells = words.stream().limit(3).allMatch(Remarks::isOneCell)
                && (words.size() >= 3 || !lastHash || followsOneCell(line, at));
        if (!apart || end - at > LONGEST_HEADING_MARK || amongCells) {
            return false;
        }
        return isProse(rest) || (lastHash && !(spacesAreCells && isCapitalCells(rest)));
    }

    private static String upTo(String line, int start, char stop) {
        int end = line.indexOf(stop, start);
        return line.substring(start, end < 0 ? line.length() : end);
    }

    /** One letter that is no cell may be a slip of the finger, which must be refused. */
    private static boolean isProse(String text) {
        return letters(text) >= 2;
    }

    private static long letters(String text) {
        return text.chars()
                .filter(c -> !Symbols.isCell(c) && (c > 0x7F || Character.isLowerCase(c)))
                .count();
    }

    private static boolean isOneCell(String word) {
        boolean alone = word.length() == 1 || "|/,;])}".indexOf(word.charAt(1)) >= 0;
        return word.equals("|") || (alone && Symbols.isCell(word.charAt(0)));
    }

    private static boolean followsOneCell(String line, int at) {
        List<String> before = Text.words(line.substring(0, at));
        return !before.isEmpty() && before.get(before.size() - 1).length() == 1 && before.size() > 1;
    }

    private static boolean isCapitalCells(String text) {
        return text.chars().allMatch(c -> " \t|/".indexOf(c) >= 0 || (Symbols.isCell(c) && Character.isUpperCase(c)));
    }

    /** Blanks out what lies outside a Markdown code fence. Line numbers stay. */
    static String insideFence(String text) {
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
        String language = upTo(inside, 0, '\n');
        boolean named = language.chars().allMatch(c -> Character.isLetter(c) || c == '+' || c == ' ')
                && (language.length() < 4 || !language.chars().allMatch(c -> c == ' ' || Symbols.isCell(c)));
        String before = text.substring(0, open);
        return (close < 0 ? before : rowsOnly(before))
                + inside.substring(named ? language.length() : 0)
                + rowsOnly(after);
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

    /** Removes the block comments of C and Java. Line numbers stay. */
    static String withoutBlockComments(String text) {
        StringBuilder kept = new StringBuilder();
        int from = 0;
        for (int open = text.indexOf("/*"); open >= 0; open = text.indexOf("/*", from)) {
            int close = text.indexOf("*/", open + 2);
            if (close < 0) {
                break;
            }
            kept.append(text, from, open);
            text.substring(open, close).chars().filter(c -> c == '\n').forEach(kept::appendCodePoint);
            from = close + 2;
        }
        return kept.append(text, from, text.length()).toString();
    }
}
