package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.model.Limits;
import java.util.List;

/** Finds what is not the drawing: comments, and the message around a code fence. {@code #} is also a filled cell. */
final class Remarks {
    private static final int LONGEST_HEADING_MARK = 3;

    /** Whether the text is source code, where {@code //} cannot be two row separators. */
    private final boolean code;

    /** Whether a row can hold spaces as cells, so that {@code # XXXX} may be one. */
    private final boolean spacesAreCells;

    /** Whether the text is a field file of solution-finder, where every {@code #} starts a comment. */
    private final boolean fieldFile;

    Remarks(String[] lines, boolean code) {
        boolean showsEmpty = false;
        for (int i = 0; i < lines.length && !showsEmpty; i++) {
            String drawn = beforeProse(lines[i]);
            showsEmpty = Symbols.showsEmpty(drawn) || RowScanner.hasSyntax(drawn);
        }
        this.code = code;
        this.spacesAreCells = !showsEmpty;
        this.fieldFile = isFieldFile(lines);
    }

    /** A dot or a bracket in a comment says nothing about the drawing. */
    private static String beforeProse(String line) {
        int hash = line.indexOf("# ");
        boolean wholeLine = line.startsWith("#") && !line.startsWith("#.") && isProse(upTo(line, 0, ' '));
        return wholeLine ? "" : hash < 0 ? line : line.substring(0, hash);
    }

    /** Matches a height line and then rows of the standard width, none of them drawn with {@code #}. */
    private boolean isFieldFile(String[] lines) {
        int found = 0;
        for (String line : lines) {
            String kept = Text.strip(upTo(line, 0, '#'));
            String word = upTo(Text.strip(line), 0, ' ');
            if (kept.isEmpty()) {
                if (found > 0 && (isPlainRow(word) || (spacesAreCells && !word.isEmpty()))) {
                    return false;
                }
            } else if (found++ == 0 ? !(Frame.isHeight(kept) && kept.equals(word)) : !isPlainRow(kept)) {
                return false;
            }
        }
        return found > 1;
    }

    private static boolean isPlainRow(String text) {
        return text.length() == Limits.STANDARD_WIDTH && cells(text) == text.length();
    }

    private static long cells(String text) {
        return text.chars().filter(Symbols::isCell).count();
    }

    /** Matches such as {@code #TSD} and {@code #-----}, which no slip of the finger makes of a row. */
    private boolean isTooShortForRow(String line) {
        long cells = cells(line);
        return !spacesAreCells
                && cells < Limits.MIN_SIZE
                && cells < line.strip().length()
                && !Symbols.showsEmpty(line);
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
        if (fieldFile || (at == 0 && isTooShortForRow(line))) {
            return true;
        }
        int end = at;
        while (end < line.length() && line.charAt(end) == '#') {
            end++;
        }
        String rest = upTo(line, end, '#');
        List<String> words = Text.words(rest);
        if (!rest.isEmpty() && !Text.isSpace(rest.charAt(0))) {
            return end == at + 1
                    && (Character.isLetter(rest.charAt(0)) || rest.charAt(0) == Text.LOST)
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
        String before = text.substring(0, open);
        return (close < 0 ? before : rowsOnly(before))
                + inside.substring(isLanguage(language) ? language.length() : 0)
                + rowsOnly(after);
    }

    /** Matches such as {@code js}, {@code c#}, {@code python3} and {@code plain-text}, but no row. */
    private static boolean isLanguage(String text) {
        if (text.chars().allMatch(c -> Character.isLetter(c) || c == '+' || c == ' ')) {
            return text.length() < Limits.MIN_SIZE || !text.chars().allMatch(c -> c == ' ' || Symbols.isCell(c));
        }
        return letters(text) > 0
                && text.strip().chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '#' || c == '-');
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
