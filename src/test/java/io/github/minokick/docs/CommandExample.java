package io.github.minokick.docs;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A line of a page that runs the command line.
 *
 * @param output the first lines of its output, which the page shows if the line starts with {@code $}
 */
record CommandExample(Page page, int line, String command, List<String> output) {
    private static final String PROMPT = "$ ";
    private static final Pattern COMMAND =
            Pattern.compile("(.*\\| )?minokick [a-z]+( .*)?|java .*minokick-cli\\.jar.*");

    static List<CommandExample> in(Page page) {
        List<CommandExample> examples = new ArrayList<>();
        for (Page.Line line : page.lines()) {
            boolean isTranscript = line.text().startsWith(PROMPT);
            String command = line.text().substring(isTranscript ? PROMPT.length() : 0);
            if (line.language().matches("sh|text") && COMMAND.matcher(command).matches()) {
                List<String> output = isTranscript ? outputBelow(page, line) : List.of();
                examples.add(new CommandExample(page, line.number(), command, output));
            }
        }
        return examples;
    }

    private static List<String> outputBelow(Page page, Page.Line command) {
        return page.lines().stream()
                .skip(command.number())
                .takeWhile(line -> line.language().equals(command.language()))
                .map(Page.Line::text)
                .takeWhile(text -> !text.startsWith(PROMPT))
                .toList();
    }

    /** A synopsis has optional parts in brackets, so it cannot be run as it stands. */
    boolean isSynopsis() {
        return command.contains("[");
    }

    /** Returns the page's Python block that is nearest to this line, or nothing if it has none. */
    String nearestPython() {
        List<Page.Line> python = page.linesIn("python");
        return python.stream()
                .min(comparingInt(each -> Math.abs(each.number() - line)))
                .map(nearest -> python.stream()
                        .filter(each -> blockEnd(each) == blockEnd(nearest))
                        .map(Page.Line::text)
                        .collect(joining("\n")))
                .orElse("");
    }

    private int blockEnd(Page.Line inside) {
        int end = inside.number();
        while (page.lines().get(end).language().equals(inside.language())) {
            end++;
        }
        return end;
    }

    @Override
    public String toString() {
        return page + ":" + line + ": " + command;
    }
}
