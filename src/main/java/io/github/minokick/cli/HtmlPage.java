package io.github.minokick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.minokick.format.Svg;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.Block.Boards;
import io.github.minokick.internal.report.Block.Entry;
import io.github.minokick.internal.report.Block.Fact;
import io.github.minokick.internal.report.Block.Heading;
import io.github.minokick.internal.report.Block.Paragraphs;
import io.github.minokick.internal.report.Block.Preformatted;
import io.github.minokick.internal.report.Block.Section;
import io.github.minokick.internal.report.Block.Table;
import io.github.minokick.internal.report.Picture;
import io.github.minokick.internal.text.Markup;
import io.github.minokick.internal.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;

/** Lays a report out as one HTML page, with no script and nothing to fetch. Only {@link #write} puts text in it. */
final class HtmlPage {
    /** Further sections that are linked to start folded, so that the page stays short when everything differs. */
    private static final int OPEN_AT_FIRST = 8;

    /** The page's style has so many shades for a figure's heat. */
    private static final int SHADES = 4;

    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>%s</title>
            """;

    private final StringBuilder html = new StringBuilder();
    private int linkedSections;

    private HtmlPage() {}

    static String of(String title, List<Block> blocks) throws IOException {
        HtmlPage page = new HtmlPage();
        page.write(HEAD, Text.printable(title));
        try (InputStream style = requireNonNull(HtmlPage.class.getResourceAsStream("page.css"))) {
            page.html.append("<style>\n" + new String(style.readAllBytes(), UTF_8) + "</style>\n");
        }
        page.write("</head>\n<body>\n<h1>%s</h1>\n", Text.printable(title));
        for (Block block : blocks) {
            if (block instanceof Section section) {
                page.foldable(section);
            } else {
                page.add(block);
            }
        }
        return page.html + "</body>\n</html>\n";
    }

    /** Appends markup, with each value escaped. */
    private void write(String markup, Object... values) {
        Object[] escaped = new Object[values.length];
        for (int i = 0; i < values.length; i++) {
            escaped[i] = Markup.escape(values[i].toString());
        }
        html.append(markup.formatted(escaped));
    }

    private void foldable(Section section) {
        boolean linked = !section.id().isEmpty();
        boolean folded = linked && ++linkedSections > OPEN_AT_FIRST;
        write("<details%s><summary>%s</summary>\n", folded ? "" : " open", section.heading());
        // A link to something inside a folded section unfolds it.
        write(linked ? "<div id=\"%s\">\n" : "<div>\n", section.id());
        section.body().forEach(this::add);
        write("</div></details>\n");
    }

    private void add(Block block) {
        if (block instanceof Heading heading) {
            write("<h2>%s</h2>\n", heading.text());
        } else if (block instanceof Paragraphs paragraphs) {
            paragraphs.lines().forEach(line -> write("<p class=\"%s\">%s</p>\n", css(paragraphs.tone()), line));
        } else if (block instanceof Preformatted preformatted) {
            write("<pre>%s</pre>\n", preformatted.text());
        } else if (block instanceof Section section) {
            write("<section><h3>%s</h3>\n", section.heading());
            section.body().forEach(this::add);
            write("</section>\n");
        } else if (block instanceof Boards boards) {
            figures(boards.pictures());
        } else if (block instanceof Fact fact) {
            write(
                    "<dl><dt>%s</dt><dd><code>%s</code> <small>%s</small></dd></dl>\n",
                    fact.term(), fact.value(), fact.remark());
        } else {
            table((Table) block);
        }
    }

    private void figures(List<Picture> pictures) {
        write("<div class=\"boards\">\n");
        List<Svg> drawn = DrawnTurn.onTheSameRows(pictures);
        for (int i = 0; i < pictures.size(); i++) {
            html.append("<figure>").append(drawn.get(i));
            write(
                    "<figcaption><pre>%s</pre></figcaption></figure>\n",
                    pictures.get(i).caption());
        }
        write("</div>\n");
    }

    private void table(Table table) {
        write("<div class=\"scroll\"><table class=\"%s\">\n", css(table.kind()));
        if (!table.header().isEmpty()) {
            write("<tr>");
            table.header().forEach(name -> write("<th scope=\"col\">%s</th>", name));
            write("</tr>\n");
        }
        for (List<Entry> row : table.rows()) {
            write("<tr><th scope=\"row\">%s</th>", row.get(0).text());
            row.stream().skip(1).forEach(this::entry);
            write("</tr>\n");
        }
        write("</table></div>\n");
    }

    private void entry(Entry entry) {
        int shade = (int) Math.ceil(SHADES * entry.heat() / 100.0);
        write("<td class=\"%s\">", shade > 0 ? "shade" + shade : css(entry.tone()));
        if (entry.link().isEmpty()) {
            write("%s", entry.text());
        } else {
            write("<a href=\"#%s\">%s</a>", entry.link(), entry.text());
        }
        if (shade > 0) {
            write("<i style=\"width: %s%%\"></i>", entry.heat());
        }
        write("</td>");
    }

    private static String css(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
