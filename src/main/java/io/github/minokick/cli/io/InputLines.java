package io.github.minokick.cli.io;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.Text;
import io.github.minokick.internal.text.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads tab-separated lines one at a time, in constant memory. */
public final class InputLines {
    private static final int MAX_LINE = Limits.MAX_BOARD_TEXT;

    /** More than any command reads; the rest of a line stays in the last. */
    private static final int MAX_FIELDS = 8;

    /** Rows of ten whose empty cells are spaces. Piece letters after a first {@code #} could be a comment's. */
    private static final Pattern SPACED_ROWS =
            Pattern.compile("(?:[#X ]{10}|(?! *#)[#@XGIOTLJSZ ]{10})(?:/[#@XGIOTLJSZ ]{10})*+");

    private InputLines() {}

    /**
     * Answers each line of a batch but for blank lines, headings and {@code #} comments, and flushes at once so that a
     * program can hold a conversation.
     */
    public static void answerBatch(Terminal terminal, Function<List<String>, String> answer) throws IOException {
        read(terminal.in(), line -> {
            List<String> fields = fields(Text.strip(line), 1);
            boolean skipped = fields.stream().allMatch(String::isEmpty)
                    || fields.get(0).startsWith("#")
                    || isHeading(fields, List.of("system", "board"));
            if (!skipped) {
                terminal.println(answer.apply(fields));
                terminal.flush();
            }
        });
    }

    /** Passes on every line. The first bad one ends the reading, with its number in the error. */
    static void read(InputStream in, Consumer<String> action) throws IOException {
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
                accept(number++, line.toString(), action);
                line.setLength(0);
            }
            previous = c;
        } while (c >= 0);
    }

    private static void accept(long number, String line, Consumer<String> action) {
        try {
            action.accept(line.startsWith("\uFEFF") ? line.substring(1) : line);
        } catch (BadInputException e) {
            throw new BadInputException("line " + number + ": " + e.getMessage());
        }
    }

    /** A spreadsheet's first row names the columns. */
    static boolean isHeading(List<String> fields, List<String> names) {
        return fields.stream().limit(names.size()).map(Text::keyword).toList().equals(names);
    }

    /** Strips and unquotes each field, but turns the spaces that are a board's cells into dots. */
    static List<String> fields(String line, int boardIndex) {
        List<String> fields = new ArrayList<>();
        for (String part : line.split("\t", MAX_FIELDS)) {
            String field = Text.unquoted(Text.strip(part));
            fields.add(fields.size() == boardIndex ? withDots(field, part) : field);
        }
        return fields;
    }

    private static String withDots(String stripped, String whole) {
        for (String text : List.of(stripped, whole)) {
            if (text.indexOf(' ') >= 0 && SPACED_ROWS.matcher(text).matches()) {
                return text.replace(' ', '.');
            }
        }
        return stripped;
    }
}
