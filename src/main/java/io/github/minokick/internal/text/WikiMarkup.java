package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.BoardText.DrawnBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one diagram in the playfield templates of the Hard Drop wiki. */
final class WikiMarkup {
    private static final Pattern TEMPLATE =
            Pattern.compile("\\{\\{\\s*+[pP]f(start|rowblank|row|end)\\s*+(\\|[^{}]*+)?\\}\\}");

    private WikiMarkup() {}

    static Optional<DrawnBoard> read(String text, BoardSize size) {
        Matcher template = TEMPLATE.matcher(text);
        if (!template.find()) {
            return Optional.empty();
        }
        for (String line : text.substring(0, template.start()).split("\n", -1)) {
            checkLayout(DrawnLines.isProse(line) && !line.contains("{{") ? "" : line);
        }
        List<DrawnRow> rows = new ArrayList<>();
        StringBuilder order = new StringBuilder();
        int end = template.start();
        do {
            checkLayout(text.substring(end, template.start()));
            end = template.end();
            order.append(template.group(1).charAt(0));
            if (template.group(1).equals("rowblank")) {
                rows.add(row("|".repeat(Limits.STANDARD_WIDTH - 1), rows.size()));
            } else if (template.group(1).equals("row")) {
                rows.add(row(template.group(2) == null ? "" : template.group(2).substring(1), rows.size()));
            }
        } while (template.find());
        checkLayout(text.substring(end));
        if (!order.toString().matches("sr*+e|r++e?")) {
            throw new BadInputException(
                    "board text is not one whole diagram; copy one, from its {{pfstart}} to its {{pfend}}");
        }
        return Optional.of(new CellGrid(size, 0, false).read(rows));
    }

    private static DrawnRow row(String fields, int index) {
        DrawnRow row = new DrawnRow(1, fields);
        StringBuilder cells = new StringBuilder();
        for (String field : DrawnRow.split(fields, '|')) {
            String cell = DrawnRow.strip(field);
            if (cell.length() > 1) {
                throw row.noCell(index, cells.length(), cell);
            }
            cells.append(cell.isEmpty() ? "." : cell);
        }
        return row.with(cells.toString());
    }

    /** The wiki sets its diagrams in tables. */
    private static void checkLayout(String between) {
        if (!between.replace("{|", "").replace("|}", "").replace("|-", "").matches("[\\s|]*+")) {
            throw new BadInputException("board text has " + Text.quote(Text.strip(between))
                    + " beside its wiki markup; keep only {{pfstart}}, each {{pfrow|...}} and {{pfend}}");
        }
    }
}
