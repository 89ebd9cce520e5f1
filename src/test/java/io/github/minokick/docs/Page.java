package io.github.minokick.docs;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown page, each line marked as prose or with the language of the fenced block that holds it. */
record Page(Path path, List<Line> lines) {
    static final String PROSE = "(prose)";
    private static final String FENCE = "(fence)";
    private static final Pattern OPENING = Pattern.compile("\\s*(`{3,}|~{3,})\\s*([\\w-]*)[^`]*");

    record Line(int number, String language, String text) {}

    static List<Page> all() throws IOException {
        return under(Path.of(""));
    }

    /** Returns the Markdown files at the top of a checkout and under its docs/. */
    static List<Page> under(Path checkout) throws IOException {
        List<Page> pages = new ArrayList<>();
        try (Stream<Path> top = Files.list(checkout);
                Stream<Path> docs = Files.walk(checkout.resolve("docs"))) {
            for (Path path : Stream.concat(top, docs).sorted().toList()) {
                if (path.toString().endsWith(".md")) {
                    pages.add(read(path));
                }
            }
        }
        return pages;
    }

    static Page read(Path path) throws IOException {
        return parse(path, Files.readString(path));
    }

    static Page parse(Path path, String markdown) {
        List<Line> lines = new ArrayList<>();
        String language = PROSE;
        String fence = "";
        for (String text : markdown.lines().toList()) {
            Matcher opening = OPENING.matcher(text);
            String kind = FENCE;
            if (language.equals(PROSE) && opening.matches()) {
                fence = opening.group(1);
                language = opening.group(2).toLowerCase(Locale.ROOT);
            } else if (!language.equals(PROSE) && text.strip().equals(fence)) {
                language = PROSE;
            } else {
                kind = language;
            }
            lines.add(new Line(lines.size() + 1, kind, text));
        }
        if (!language.equals(PROSE)) {
            throw new AssertionError(path + " ends inside a fenced block");
        }
        return new Page(path, lines);
    }

    List<Line> linesIn(String language) {
        return lines.stream().filter(line -> line.language().equals(language)).toList();
    }

    String textIn(String language) {
        return linesIn(language).stream().map(Line::text).collect(joining("\n"));
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
