package io.github.minokick.internal.report;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.minokick.internal.report.Block.Boards;
import io.github.minokick.internal.report.Block.Entry;
import io.github.minokick.internal.report.Block.Fact;
import io.github.minokick.internal.report.Block.Heading;
import io.github.minokick.internal.report.Block.Paragraphs;
import io.github.minokick.internal.report.Block.Preformatted;
import io.github.minokick.internal.report.Block.Section;
import io.github.minokick.internal.report.Block.Table;
import java.util.ArrayList;
import java.util.List;

/** Lays a report out as text. */
public final class TextLayout {
    /** The values of facts line up after terms as long as this. */
    private static final int TERM_WIDTH = "board".length();

    private TextLayout() {}

    /** Returns the blocks with a blank line between them. */
    public static String of(List<Block> blocks) {
        return join(blocks, "\n\n");
    }

    private static String join(List<Block> blocks, String separator) {
        return blocks.stream()
                .map(TextLayout::text)
                .filter(text -> !text.isEmpty())
                .collect(joining(separator));
    }

    private static String text(Block block) {
        if (block instanceof Heading heading) {
            return heading.text();
        } else if (block instanceof Paragraphs paragraphs) {
            return String.join("\n", paragraphs.lines());
        } else if (block instanceof Preformatted preformatted) {
            return preformatted.text();
        } else if (block instanceof Section section) {
            return section.heading() + "\n" + Words.indent(join(section.body(), "\n"));
        } else if (block instanceof Boards boards) {
            return BoardsAsText.of(boards);
        } else if (block instanceof Fact fact) {
            String remark = fact.remark().isEmpty() ? "" : " (" + fact.remark() + ")";
            return fact.term() + ": " + padding(fact.term(), TERM_WIDTH) + fact.value() + remark;
        }
        return table((Table) block);
    }

    private static String table(Table table) {
        List<List<String>> rows = new ArrayList<>(table.header().isEmpty() ? List.of() : List.of(table.header()));
        table.rows().forEach(row -> rows.add(row.stream().map(Entry::text).collect(toList())));
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            // Words line up on the left, so nothing need make room for the last of a row.
            int columns = table.kind() == Table.Kind.FIGURES ? row.size() : row.size() - 1;
            for (int column = 0; column < columns; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        return rows.stream().map(row -> line(row, widths, table.kind())).collect(joining("\n"));
    }

    private static String line(List<String> row, int[] widths, Table.Kind kind) {
        StringBuilder line = new StringBuilder(row.get(0) + padding(row.get(0), widths[0]) + " ");
        for (int column = 1; column < row.size(); column++) {
            String entry = row.get(column);
            String padding = padding(entry, widths[column]);
            line.append(kind == Table.Kind.FIGURES ? "  " + padding + entry : " " + entry + padding);
        }
        return line.toString().stripTrailing();
    }

    private static String padding(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length()));
    }
}
