package io.github.minokick.internal.text;

import io.github.minokick.internal.text.BoardText.DrawnBoard;
import java.util.ArrayList;
import java.util.List;

/** Reads rows of one character a cell. */
final class PlainDrawing {
    private PlainDrawing() {}

    static DrawnBoard read(List<DrawnRow> drawn, CellGrid grid) {
        boolean spacesAreCells = drawn.stream().noneMatch(row -> Symbols.showsEmpty(row.text));
        List<DrawnRow> rows = new ArrayList<>();
        for (DrawnRow row : drawn) {
            String cells = row.stripped();
            boolean lopsided = row.enclosed && row.text.startsWith(" ") != row.text.endsWith(" ");
            rows.add(row.with(
                    cells.endsWith(",")
                            ? cells.substring(0, cells.length() - 1)
                            : lopsided
                                    ? row.text
                                    : spacesAreCells ? row.text.replaceAll("^\t++|(?<!\t)\t++$", "") : cells));
        }
        if (spacesAreCells && !rows.isEmpty() && rows.stream().noneMatch(row -> row.enclosed)) {
            dropMargins(rows, grid.size().width());
        }
        return grid.read(rows);
    }

    /** Tells the spaces that are cells from indentation, and puts back those that an editor trimmed. */
    private static void dropMargins(List<DrawnRow> rows, int width) {
        int left = Integer.MAX_VALUE;
        int right = 0;
        int longest = 0;
        for (DrawnRow row : rows) {
            left = Math.min(left, row.text.length() - row.text.stripLeading().length());
            right = Math.max(right, row.text.stripTrailing().length());
            longest = Math.max(longest, row.text.length());
        }
        int first = rows.get(0).stripped().length();
        boolean full =
                rows.stream().map(DrawnRow::stripped).allMatch(row -> row.length() == first && !row.contains(" "));
        boolean even = rows.stream()
                .allMatch(row -> row.text.length() == rows.get(0).text.length());
        int indent = right - left == width ? left : longest - width;
        boolean fits = rows.stream().anyMatch(row -> row.text.contains(" "))
                && indent >= 0
                && indent <= left
                && (indent == 0 || right < longest || right - left == width);
        if (full && even && !fits && first != width && first < longest) {
            throw rows.get(0)
                    .refusal(0, " has spaces that may be a margin or empty cells; remove them, or write them as dots");
        }
        for (DrawnRow row : rows) {
            if (full && (first == width || !fits)) {
                row.text = row.stripped();
            } else if (fits) {
                String cells = row.text.substring(indent).stripTrailing();
                row.text = cells + " ".repeat(width - cells.length());
            }
        }
    }
}
