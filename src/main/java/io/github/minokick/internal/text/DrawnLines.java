package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.model.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts lines into rows, and leaves out comments and the title. {@code #} is also a filled cell. */
final class DrawnLines {
    private static final int LONGEST_HEADING_MARK = 3;

    /** A table may have a line below each row, and a title above them. */
    private static final int MOST_LINES = 3 * Limits.MAX_HEIGHT;

    private static final Pattern ONE_CELL = Pattern.compile("\\||.([|/,;].*)?");

    private DrawnLines() {}

    static void checkCount(int rows) {
        if (rows > MOST_LINES) {
            throw new BadInputException("board text has too many rows; use at most " + Limits.MAX_HEIGHT + " rows");
        }
    }

    static List<DrawnRow> rows(String text, int firstLine) {
        String[] lines = text.split("\n", -1);
        boolean spacesAreCells = Arrays.stream(lines)
                .map(line -> withoutComment(line, true))
                .noneMatch(line -> Symbols.showsEmpty(line) && !isProse(line));
        List<DrawnRow> drawn = new ArrayList<>();
        int gap = 0;
        boolean headed = false;
        for (int i = 0; i < lines.length; i++) {
            DrawnRow row = new DrawnRow(firstLine + i, withoutComment(lines[i], spacesAreCells));
            if (!row.stripped().isEmpty()) {
                row.gap = gap;
                row.headed = headed;
                drawn.add(row);
                checkCount(drawn.size());
                gap = 0;
            } else if (gap == 0 && !drawn.isEmpty() && !isRowCommentedOut(lines[i], drawn.get(drawn.size() - 1))) {
                gap = row.line;
                headed = !row.text.equals(lines[i]);
            }
        }
        int start = 0;
        while (start + 1 < drawn.size() && isTitle(drawn.get(start), drawn.get(start + 1), spacesAreCells)) {
            start++;
        }
        return cut(drawn.subList(start, drawn.size()));
    }

    private static boolean isRowCommentedOut(String line, DrawnRow above) {
        String rest = DrawnRow.strip(line).replaceFirst("^(#|//)", "").strip();
        return rest.length() == above.stripped().length()
                && SeparatedCells.fields(rest).stream().allMatch(word -> isCells(word, word.length()));
    }

    /** A line of several rows is a whole board, unless it ends in a separator or the next starts with one. */
    private static List<DrawnRow> cut(List<DrawnRow> lines) {
        List<DrawnRow> rows = new ArrayList<>();
        DrawnRow before = null;
        boolean several = false;
        for (DrawnRow line : lines) {
            int start = rows.size();
            char separator = separatorOf(line.text);
            List<String> parts = DrawnRow.split(line.text, separator);
            int length = parts.get(0).strip().length();
            boolean padded = line.text.contains(" / ")
                    && parts.stream()
                            .map(String::strip)
                            .allMatch(part -> part.length() == length && !part.contains(" "));
            int gap = line.gap;
            for (int i = 0; i < parts.size(); i++) {
                DrawnRow row = line.with(padded ? parts.get(i).strip() : parts.get(i));
                row.gap = gap;
                if (!row.stripped().isEmpty()) {
                    rows.add(row);
                    checkCount(rows.size());
                    gap = 0;
                } else if (i > 0) {
                    gap = line.line;
                }
            }
            boolean runsOn = before == null
                    || before.stripped().endsWith("/")
                    || line.stripped().startsWith("/");
            boolean severalHere = rows.size() - start > 1;
            if (!runsOn
                    && (several || severalHere)
                    && start > 0
                    && !rows.get(start - 1).stripped().endsWith(":")) {
                throw new BadInputException("board text seems to have a board a line, and line " + line.line
                        + " starts another; give one board, with either " + separator
                        + " or a line break between all its rows");
            }
            several = severalHere;
            before = line;
        }
        return rows;
    }

    /** A semicolon separates rows if what stands before it is no cell. */
    private static char separatorOf(String line) {
        int at = line.indexOf(';');
        return at > 0
                        && !line.contains("/")
                        && SeparatedCells.cellOf(line.substring(0, at)).length() >= Limits.MIN_SIZE
                ? ';'
                : '/';
    }

    /** A title is words that no slip of the finger makes of a row like the next. */
    private static boolean isTitle(DrawnRow line, DrawnRow next, boolean spacesAreCells) {
        String text = line.stripped();
        int length = next.stripped().length();
        List<String> words = SeparatedCells.fields(text.replace('/', ' '));
        if (BoardSize.starts(text)
                || FramedDrawing.columnsIn(text) > 0
                || words.stream()
                                .filter(word -> isCells(SeparatedCells.cellOf(word), 1))
                                .count()
                        >= Limits.MIN_SIZE - 1
                || words.stream().anyMatch(word -> isCells(word, length) || word.matches("(?s).*(\\.\\.|__|000).*"))) {
            return false;
        }
        if (spacesAreCells || Math.abs(text.length() - length) <= 1 || Symbols.showsEmpty(text) || text.contains("|")) {
            return isProse(text);
        }
        boolean onlyCells = Text.chars(String.join("", words)).allMatch(Symbols::isCell);
        return onlyCells
                ? text.contains(" ") && text.matches("(?s).*[iotljsz].*")
                : Text.chars(text).anyMatch(Character::isLetter);
    }

    private static boolean isCells(String word, int length) {
        return word.length() == length && Text.chars(word).allMatch(Symbols::isCell);
    }

    /** One letter that is no cell may be a slip of the finger, which must be refused. */
    static boolean isProse(String text) {
        return SeparatedCells.fields(text).stream()
                        .map(SeparatedCells::cellOf)
                        .flatMapToInt(Text::chars)
                        .filter(c -> !Symbols.isCell(c) && (Character.isLetter(c) || c == Text.LOST))
                        .count()
                >= 2;
    }

    private static String withoutComment(String line, boolean spacesAreCells) {
        for (int at = 0; at < line.length(); at++) {
            char before = at == 0 ? ' ' : line.charAt(at - 1);
            boolean apart = !Symbols.isCell(before) && before != '/';
            if (line.startsWith("//", at)
                    ? apart
                    : line.charAt(at) == '#' && before != '#' && isComment(line, at, apart, spacesAreCells)) {
                return line.substring(0, at).stripTrailing();
            }
        }
        return line;
    }

    private static boolean isComment(String line, int at, boolean apart, boolean spacesAreCells) {
        int end = at;
        while (end < line.length() && line.charAt(end) == '#') {
            end++;
        }
        int next = line.indexOf('#', end);
        String rest = line.substring(end, next < 0 ? line.length() : next);
        List<String> words = Text.words(rest);
        if (!rest.isEmpty() && !Text.isSpace(rest.charAt(0))) {
            if (rest.matches("(?s).*?([,;\t].){3}([,;\t].*)?")) {
                // A spreadsheet's error, such as #REF!, among its cells.
                return false;
            }
            // Such as #opener, and #TSD or #-----, which have too few cells for a row.
            long cells = at > 0
                    ? Limits.MIN_SIZE
                    : Text.chars(line).filter(Symbols::isCell).count();
            return (!spacesAreCells
                            && cells < Limits.MIN_SIZE
                            && cells < line.strip().length()
                            && !Symbols.showsEmpty(line))
                    || (end == at + 1 && isProse(words.get(0)) && line.lastIndexOf('#', at - 1) < 0);
        }
        boolean amongCells = words.stream()
                        .limit(3)
                        .allMatch(word -> ONE_CELL.matcher(word).matches())
                && (words.size() >= 3 || next >= 0 || line.substring(0, at).matches("(?s).*\\S\\s+\\S\\s+"));
        if (!apart || end - at > LONGEST_HEADING_MARK || amongCells) {
            return false;
        }
        boolean mayBeCells = spacesAreCells && rest.matches("[ \t|/@XGIOTLJSZ]*+");
        return isProse(rest) || (next < 0 && !mayBeCells);
    }
}
