package io.github.minokick.format;

import io.github.minokick.internal.text.Markup;
import io.github.minokick.internal.text.Text;
import java.util.List;

/** The root element, its background and its colour scheme. It defines no id, so copies in one page cannot clash. */
final class SvgDocument {
    static final String PAPER = "class=\"minokick-paper\" fill=\"#fff\"";

    private static final int PER_ROW = 4;
    private static final int MARGIN = 8;

    /** Light is set by attributes, so the picture is whole where a page forbids style sheets. */
    private static final String STYLE = "<style>svg.minokick{max-width:100%;height:auto}"
            + "@media (prefers-color-scheme:dark){svg.minokick{color:#e8ebef}.minokick-paper{fill:#171a1f}}</style>";

    private SvgDocument() {}

    static String of(List<SvgFigure> figures) {
        StringBuilder body = new StringBuilder();
        int width = MARGIN;
        int x = MARGIN;
        int top = MARGIN;
        int bottom = MARGIN;
        for (int i = 0; i < figures.size(); i++) {
            SvgFigure figure = figures.get(i);
            if (i % PER_ROW == 0) {
                x = MARGIN;
                top = bottom;
            }
            body.append("<g transform=\"translate(" + x + " " + top + ")\">")
                    .append(figure.markup())
                    .append("</g>\n");
            x += figure.width() + MARGIN;
            width = Math.max(width, x);
            bottom = Math.max(bottom, top + figure.height() + MARGIN);
        }
        String name = figures.size() == 1 ? figures.get(0).name() : figures.size() + " boards";
        String size = "width=\"" + width + "\" height=\"" + bottom + "\"";
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"minokick\" role=\"img\" " + size + " viewBox=\"0 0 "
                + width + " " + bottom + "\" color=\"#1b1f24\" font-family=\"monospace\" font-size=\"12\">"
                + "<title>" + escape(name) + "</title>" + STYLE + "\n<rect " + PAPER + " " + size + " rx=\"6\"/>\n"
                + body + "</svg>";
    }

    /** Returns ASCII that stands for the text in XML and in HTML, less what XML cannot hold. */
    static String escape(String text) {
        return Markup.escape(Text.printable(text).replaceAll("[\\uFFFE\\uFFFF]", "\uFFFD"));
    }
}
