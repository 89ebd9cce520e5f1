package io.github.minokick.internal.text;

import io.github.minokick.internal.text.BoardText.DrawnBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads rows with one and the same separator between all their cells. */
final class SeparatedCells {
    private static final List<Character> SEPARATORS = List.of(',', ';', '|', '\t', ' ');
    private static final Map<String, String> WORDS =
            Map.of("", " ", "true", "X", "false", ".", "null", ".", "none", ".", "nil", ".");

    private SeparatedCells() {}

    static Optional<DrawnBoard> read(List<DrawnRow> drawn, CellGrid grid) {
        for (char separator : SEPARATORS) {
            if (drawn.stream().anyMatch(row -> separates(separator, row))) {
                return read(drawn, separator, grid);
            }
        }
        return Optional.empty();
    }

    /** A comma after a whole row separates nothing. */
    private static boolean separates(char separator, DrawnRow row) {
        int at = row.stripped().indexOf(separator);
        return at >= 0 && at < row.stripped().length() - 1;
    }

    private static Optional<DrawnBoard> read(List<DrawnRow> drawn, char separator, CellGrid grid) {
        List<DrawnRow> rows = new ArrayList<>();
        for (DrawnRow row : drawn) {
            StringBuilder cells = new StringBuilder();
            for (String field : separator == ' ' ? Text.words(row.text) : DrawnRow.split(row.text, separator)) {
                String cell = cellOf(field);
                if (cell.length() == 1) {
                    cells.append(cell);
                } else if (separator == ' ' && cells.length() < 2) {
                    return Optional.empty();
                } else if (separator == '|' && row.enclosed && BoardText.looksLikeBoard(cell)) {
                    throw row.refusal(rows.size(), " holds several boards side by side; copy one of them");
                } else {
                    throw row.noCell(rows.size(), cells.length(), cell);
                }
            }
            rows.add(row.with(cells.toString()));
        }
        if (rows.stream().anyMatch(row -> Symbols.showsEmpty(row.text))) {
            return Optional.of(grid.read(withoutUnusedFields(rows, grid.size().width())));
        }
        if (separator == ' ' && rows.get(0).text.length() != grid.size().width()) {
            // The spaces may be the empty cells.
            return Optional.empty();
        }
        DrawnRow last = rows.get(rows.size() - 1);
        if (last.text.isBlank() && !grid.size().stated() && rows.stream().anyMatch(row -> !row.text.isBlank())) {
            throw last.refusal(
                    rows.size() - 1, " is blank, so it may be unused; remove it, or write empty cells as dots");
        }
        return Optional.of(grid.read(rows));
    }

    /** Where a symbol shows the empty cells, the blank fields around them are the rest of a spreadsheet. */
    private static List<DrawnRow> withoutUnusedFields(List<DrawnRow> rows, int width) {
        int start = 0;
        int end = rows.size();
        while (rows.get(start).text.isBlank()) {
            start++;
        }
        while (rows.get(end - 1).text.isBlank()) {
            end--;
        }
        List<DrawnRow> used = rows.subList(start, end);
        if (used.get(0).text.length() == width) {
            return used;
        }
        int left = used.stream()
                .mapToInt(row -> row.text.length() - row.text.stripLeading().length())
                .min()
                .orElse(0);
        used.forEach(row -> row.text = row.text.substring(left).stripTrailing());
        return used;
    }

    /** Returns the one character that a field stands for, which is a space if it is blank, or else the field. */
    static String cellOf(String field) {
        String value = DrawnRow.strip(field);
        if (value.length() > 1 && "\"'`".indexOf(value.charAt(0)) >= 0 && value.endsWith(value.substring(0, 1))) {
            value = Text.strip(value.substring(1, value.length() - 1));
        }
        boolean decimal =
                value.length() > 1 && Character.isDigit(value.charAt(0)) && ".0".startsWith(value.substring(1));
        return decimal ? value.substring(0, 1) : WORDS.getOrDefault(Text.keyword(value), value);
    }

    /** Returns the fields of a line, whatever separates them, but for the blank ones. */
    static List<String> fields(String text) {
        return Text.words(text.replace(',', ' ').replace(';', ' ').replace('|', ' '));
    }
}
