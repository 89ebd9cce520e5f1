package io.github.minokick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import io.github.minokick.internal.text.Markup;
import java.io.InputStreamReader;
import java.io.Reader;

/** Fills Mustache templates into one HTML page, with no script and nothing to fetch. */
final class HtmlPage {
    private HtmlPage() {}

    /**
     * Sets a template inside {@code page.mustache}. Text is escaped, except in triple braces, which are for SVG.
     *
     * @param body the template's file name, among this package's resources
     * @param model a record or map with a {@code title}, and whatever the template names
     */
    static String render(String body, Object model) {
        return Mustache.compiler()
                .withEscaper(Markup::escape)
                .withLoader(name -> open(name.equals("body") ? body : name))
                .loadTemplate("page.mustache")
                .execute(model);
    }

    private static Reader open(String name) {
        return new InputStreamReader(requireNonNull(HtmlPage.class.getResourceAsStream(name), name), UTF_8);
    }
}
