package io.github.minokick.internal.text;

import static java.util.stream.Collectors.toList;

import io.github.minokick.internal.model.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reduces rows to one character a cell, by removing walls, separators and margins. */
final class Cells {
    private static final String SEPARATORS = ",;|\t";
    private static final Map<String, String> LITERALS =
            Map.of("", " ", "true", "1", "false", "0", "null", "0", "none", "0", "nil", "0");

    private Cells() {}

    /**
     * Returns the rows that hold cells, having rewritten their text.
     *
     * @param width the width that the text states, or else the standard one
     * @param paddedSlashes whether the rows are separated by a slash with a space on each side
     */
    static List<DrawnRow> of(List<DrawnRow> drawn, int width, boolean paddedSlashes) {
        List<DrawnRow> rows = new ArrayList<>(drawn);
        boolean tabbed = rows.stream().anyMatch(row -> row.stripped().indexOf('\t') >= 0);
        List<String> unspaced = new ArrayList<>();
        for (DrawnRow row : rows) {
            dropWalls(row);
            unspaced.add(dropSeparators(row, tabbed) ? row.text : withoutSpaces(row.text));
        }
        dropUnderscoreFrame(rows, unspaced);
        if (unspaced.stream().noneMatch(Symbols::showsEmpty)) {
            keepSpaces(rows, width, paddedSlashes);
            return rows;
        }
        for (int i = 0; i < rows.size(); i++) {
            DrawnRow row = rows.get(i);
            row.text = unspaced.get(i);
            row.text = row.walled && row.text.startsWith(" ") != row.text.endsWith(" ") ? row.text : row.stripped();
        }
        // A spreadsheet's unused rows.
        int end = rows.size();
        int start = 0;
        while (isUnused(rows.get(end - 1))) {
            end--;
        }
        while (isUnused(rows.get(start))) {
            start++;
        }
        return rows.subList(start, end);
    }

    private static boolean isUnused(DrawnRow row) {
        return row.text.isEmpty() && row.fault == null;
    }

    private static void dropWalls(DrawnRow row) {
        String text = row.stripped();
        boolean left = text.startsWith("|");
        boolean right = text.endsWith("|") && text.length() > 1;
        row.text = row.text.substring(
                left ? row.text.indexOf('|') + 1 : 0, right ? row.text.lastIndexOf('|') : row.text.length());
        row.walled = left && right;
    }

    /** Tells whether the row had separators, or a fault in them. A blank field becomes a space. */
    private static boolean dropSeparators(DrawnRow row, boolean tabbed) {
        int kind = 0;
        while (kind < SEPARATORS.length() && row.text.indexOf(SEPARATORS.charAt(kind)) < 0) {
            kind++;
        }
        if (kind == SEPARATORS.length() || (SEPARATORS.charAt(kind) == '\t' && !tabbed)) {
            return false;
        }
        List<String> fields = split(row.text, SEPARATORS.charAt(kind));
        List<String> cells = fields.stream().map(Cells::cellOf).collect(toList());
        List<String> longer = cells.stream().filter(cell -> cell.length() > 1).collect(toList());
        long blank = cells.stream().filter(" "::equals).count();
        if (longer.isEmpty()) {
            row.text = String.join("", cells);
        } else if (blank == cells.size() - 1) {
            // A whole row in one field, as before a trailing comma.
            row.text = fields.get(cells.indexOf(longer.get(0)));
            return false;
        } else if (2 * longer.size() < cells.size() || longer.size() + blank + 1 < cells.size()) {
            row.refuseCell(cells.indexOf(longer.get(0)), longer.get(0));
        } else if (row.walled && row.text.contains("| ")) {
            row.refuse(" holds several boards side by side; copy one of them");
        }
        return true;
    }

    private static List<String> split(String text, char separator) {
        List<String> fields = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
            fields.add(text.substring(start, end));
            start = end + 1;
        }
        fields.add(text.substring(start));
        return fields;
    }

    /** Returns the one character that a field stands for, or else the field. */
    private static String cellOf(String field) {
        String value = Text.strip(field);
        boolean decimal =
                value.length() > 1 && Character.isDigit(value.charAt(0)) && ".0".startsWith(value.substring(1));
        return decimal ? value.substring(0, 1) : LITERALS.getOrDefault(Text.keyword(value), value);
    }

    /** Returns the cells of a row that has spaces between them all, and any other row as it is. */
    private static String withoutSpaces(String text) {
        if (text.indexOf(' ') < 0) {
            return text;
        }
        List<String> cells = Text.words(text).stream().map(Cells::cellOf).collect(toList());
        return cells.size() > 1 && cells.stream().allMatch(cell -> cell.length() == 1) ? String.join("", cells) : text;
    }

    /** A first or last row of underscores is a lid or floor, if the rest have another way to show an empty cell. */
    private static void dropUnderscoreFrame(List<DrawnRow> rows, List<String> unspaced) {
        int last = rows.size() - 1;
        if (last < 1) {
            return;
        }
        int start = isUnderscores(rows.get(0), unspaced.get(0)) && rows.get(1).blankLine == 0 ? 1 : 0;
        int end = isUnderscores(rows.get(last), unspaced.get(last)) && rows.get(last).blankLine == 0 ? last : last + 1;
        int width = Text.strip(unspaced.get(end == last ? last : 0)).length();
        List<DrawnRow> inside = rows.subList(start, end);
        if (inside.size() < rows.size()
                && inside.stream().noneMatch(row -> row.text.contains("_"))
                && (unspaced.subList(start, end).stream().anyMatch(Symbols::showsEmpty)
                        || inside.stream().anyMatch(row -> row.text.contains(" ") && !isFull(row, width)))) {
            for (List<?> list : List.of(rows, unspaced)) {
                list.subList(end, last + 1).clear();
                list.subList(0, start).clear();
            }
        }
    }

    private static boolean isUnderscores(DrawnRow row, String unspaced) {
        String cells = Text.strip(unspaced);
        return row.fault == null && cells.length() >= Limits.MIN_SIZE && cells.equals("_".repeat(cells.length()));
    }

    private static boolean isFull(DrawnRow row, int width) {
        String cells = row.walled ? row.text : row.stripped();
        return cells.length() == width && !cells.contains(" ");
    }

    /** In a drawing whose empty cells are spaces, tells those from indentation and from what an editor trimmed. */
    private static void keepSpaces(List<DrawnRow> rows, int width, boolean paddedSlashes) {
        int left = Integer.MAX_VALUE;
        int right = 0;
        int longest = 0;
        for (DrawnRow row : rows) {
            row.text = withoutOuterTabs(row);
            if (!row.text.isBlank()) {
                left = Math.min(
                        left, row.text.length() - row.text.stripLeading().length());
                right = Math.max(right, row.text.stripTrailing().length());
            }
            longest = Math.max(longest, row.text.length());
        }
        int drawnWidth = longest;
        int fullWidth = rows.isEmpty() ? 0 : rows.get(0).stripped().length();
        boolean full = rows.stream().allMatch(row -> isFull(row, fullWidth));
        boolean even = rows.stream().allMatch(row -> row.text.length() == drawnWidth);
        int indent = right - left == width ? left : longest - width;
        boolean fits = rows.stream().anyMatch(row -> row.text.contains(" "))
                && indent >= 0
                && indent <= left
                && (indent == 0 || right < longest || right - left == width);
        for (DrawnRow row : rows) {
            if (row.walled) {
                continue;
            }
            if (full && (fullWidth == width || paddedSlashes || !(fits || even))) {
                row.text = row.stripped();
            } else if (fits) {
                String cells =
                        row.text.substring(Math.min(indent, row.text.length())).stripTrailing();
                row.text = cells + " ".repeat(width - cells.length());
            }
        }
    }

    /** Only a space can be a cell; other white space at a row's ends is a margin. */
    private static String withoutOuterTabs(DrawnRow row) {
        String cells = row.stripped();
        if (row.walled || cells.isEmpty()) {
            return row.text;
        }
        int start = row.text.indexOf(cells.charAt(0));
        String before = row.text.substring(0, start);
        String after = row.text.substring(start + cells.length());
        return (before.replace(" ", "").isEmpty() ? before : "")
                + cells
                + (after.replace(" ", "").isEmpty() ? after : "");
    }
}
