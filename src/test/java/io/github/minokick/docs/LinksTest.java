package io.github.minokick.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinksTest {
    private static final Pattern LINK = Pattern.compile("(?:]\\(|^\\[[^]]+]: |(?:src|href)=\")([^)\"\\s]+)");

    @ParameterizedTest
    @MethodSource("io.github.minokick.docs.Page#all")
    void everyRelativeLinkResolves(Page page) throws IOException {
        assertThat(brokenLinks(page)).as("broken links in %s", page).isEmpty();
    }

    @Test
    void missingFileAndMissingHeadingAreFound(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("other.md"), "## The `after` method, y-down\n");
        Path page = Files.writeString(folder.resolve("page.md"), """
                # Top
                [a](#top) [b](other.md#the-after-method-y-down) [c](https://example.org/x) `cells[0](1)`
                [d](other.md#top) ![e](gone.png)
                """);
        assertThat(brokenLinks(Page.read(page))).containsExactly("line 3: other.md#top", "line 3: gone.png");
    }

    private static List<String> brokenLinks(Page page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (Page.Line line : page.linesIn(Page.PROSE)) {
            Matcher link = LINK.matcher(line.text().replaceAll("`[^`]*`", ""));
            while (link.find()) {
                if (!link.group(1).contains(":") && !resolves(page, link.group(1))) {
                    broken.add("line " + line.number() + ": " + link.group(1));
                }
            }
        }
        return broken;
    }

    private static boolean resolves(Page page, String link) throws IOException {
        String[] parts = link.split("#", 2);
        Path file = parts[0].isEmpty() ? page.path() : page.path().resolveSibling(parts[0]);
        if (!Files.exists(file)) {
            return false;
        }
        return parts.length == 1
                || !file.toString().endsWith(".md")
                || anchors(Page.read(file)).contains(parts[1]);
    }

    /** Returns the headings as GitHub turns them into anchors. */
    private static List<String> anchors(Page page) {
        return page.linesIn(Page.PROSE).stream()
                .map(Page.Line::text)
                .filter(text -> text.matches("#+ .*"))
                .map(text -> text.substring(text.indexOf(' ')).strip().toLowerCase(Locale.ROOT))
                .map(text -> text.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
                .toList();
    }
}
