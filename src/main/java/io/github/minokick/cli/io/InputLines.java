package io.github.minokick.cli.io;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.BoardText;
import io.github.minokick.internal.text.Text;
import io.github.minokick.internal.text.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads tab-separated lines one at a time, in constant memory. */
public final class InputLines {
    private static final int MAX_LINE = Limits.MAX_BOARD_TEXT;

    /** More than any command reads; the rest of a line stays in the last. */
    private static final int MAX_FIELDS = 8;

    /** What a line starts with, which decides whether a leading {@code #} can be a filled cell. */
    public enum FirstField {
        SYSTEM,
        BOARD
    }

    private final Terminal terminal;
    private final FirstField firstField;

    public InputLines(Terminal terminal, FirstField firstField) {
        this.terminal = terminal;
        this.firstField = firstField;
    }

    /** Answers each line of standard input, and flushes at once so that a program can hold a conversation. */
    public void answerEach(Function<List<String>, String> answer) throws IOException {
        read(terminal.in(), fields -> {
            terminal.println(answer.apply(fields));
            terminal.flush();
        });
    }

    /**
     * Passes on each line's fields, but for blank lines, headings and {@code #} comments. The first bad line ends the
     * reading, with its number in the error.
     */
    public void read(InputStream in, Consumer<List<String>> action) throws IOException {
        TextFile.Characters characters = TextFile.characters(in);
        StringBuilder line = new StringBuilder();
        long number = 1;
        int previous = 0;
        int c;
        do {
            c = characters.next();
            if (c >= 0 && c != '\n' && c != '\r') {
                if (line.length() == MAX_LINE) {
                    throw new BadInputException(
                            "line " + number + " has over " + MAX_LINE + " characters; put one case on a line");
                }
                line.append((char) c);
            } else if (c != '\n' || previous != '\r') {
                accept(number++, Text.strip(line.toString()), action);
                line.setLength(0);
            }
            previous = c;
        } while (c >= 0);
    }

    private void accept(long number, String line, Consumer<List<String>> action) {
        List<String> fields = fields(line);
        if (fields.stream().allMatch(String::isEmpty) || isComment(fields.get(0)) || isHeading(fields)) {
            return;
        }
        try {
            action.accept(fields);
        } catch (BadInputException e) {
            throw new BadInputException("line " + number + ": " + e.getMessage());
        }
    }

    /** A spreadsheet's first row names the columns. */
    private boolean isHeading(List<String> fields) {
        List<String> names = firstField == FirstField.SYSTEM ? List.of("system", "board") : List.of("board");
        return fields.stream().limit(names.size()).map(Text::keyword).toList().equals(names);
    }

    private boolean isComment(String first) {
        return first.startsWith("#") && !(firstField == FirstField.BOARD && BoardText.looksLikeBoard(first));
    }

    private static List<String> fields(String line) {
        List<String> fields = new ArrayList<>();
        for (String part : line.split("\t", MAX_FIELDS)) {
            fields.add(Text.unquoted(Text.strip(part)));
        }
        return fields;
    }
}
