package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.BoardText.DrawnBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads source code: a declaration, then cells or strings in brackets. Nothing is evaluated, so the only calls allowed
 * are those known to leave the rows as they are written.
 */
final class ArrayLiteral {
    private static final String OPENERS = "[{(";
    private static final String CLOSERS = "]})";
    private static final String QUOTES = "\"'`";
    private static final int DEEPEST = 12;

    /** How far a pattern looks ahead, which keeps the time linear. */
    private static final int WINDOW = 200;

    private static final Pattern DECLARATION =
            Pattern.compile("[A-Za-z_$][^=\"`/#|(\n]*+=|return\\b|[a-z]\\w*+:(?=\\s*[\\[{(])");

    /** What may stand before a bracket or quote: a type, a call that only builds a list, or the prefix of a string. */
    private static final Pattern LEAD = Pattern.compile("(?:new \\w[\\w.<>, ]*+(?:\\[[\\w, ]*+\\])*+"
            + "|(?:\\[[\\w.]*+\\])++\\w++(?=\\s*\\{)|[A-Za-z][\\w:]++(?:<[\\w:<>, ]*>)?(?: \\w++)?(?=\\s*\\{)"
            + "|(?:\\w++(?:\\.|::))*(?:of|from|parse|asList|\\w*(?:[lL]ist|[aA]rray)Of|(?:as)?array|[lL]ist|tuple|vec!|[mM]atrix"
            + "|tensor|Array|Seq|Vector|DataFrame|row|(?:make|create|parse)?(?:Board|Field|Grid)|freeze|dedent)"
            + "|&|(?:b|r#?|u8?|L|@)(?=[\"']))\\s*+(?=[\\[{(\"'`])");

    /** What may follow a list: a type, or a call that only trims or cuts it. */
    private static final Pattern TAIL = Pattern.compile("(?:as|satisfies) [\\w<>\\[\\]]++|dtype ?= ?[\\w.'\"<]++"
            + "|\\.(?:trim|strip|trimIndent|stripIndent|lines|splitlines|split|join|toList|tolist|to_vec)"
            + "\\((?:[\"'](?:\\\\n|/)[\"'])?\\)");

    /** Lines of cells or of text. The lines of a flat list of cells are its rows, unless it is itself a row. */
    private record Block(List<DrawnRow> rows, boolean flat) {}

    private final String text;
    private int at;
    private int line = 1;

    private ArrayLiteral(String text) {
        this.text = text;
    }

    static Optional<DrawnBoard> read(String text, BoardSize size) {
        ArrayLiteral reader = new ArrayLiteral(text);
        reader.skipTitle();
        reader.skip(DECLARATION);
        reader.skipLayout();
        reader.skip(LEAD);
        if (reader.at == text.length() || (OPENERS + QUOTES).indexOf(text.charAt(reader.at)) < 0) {
            if (reader.window().matches("(?s)[a-zA-Z][\\w.:]*+\\(\\s*+[\\w.]*+[\\[{(\"'`].*")) {
                throw reader.unexpected();
            }
            return Optional.empty();
        }
        Block block = reader.list("", 0);
        // Quoted cells outside any bracket are those of a spreadsheet.
        return block.rows().isEmpty() ? Optional.empty() : Optional.of(FramedDrawing.read(block.rows(), size));
    }

    private void skipTitle() {
        skipLayout();
        String first = window().split("\n", 2)[0];
        if (first.matches("[^\\[{\"`=(]*+") && DrawnLines.isProse(first) && !first.contains("..")) {
            advance(at + first.length());
            skipLayout();
        }
    }

    /** Reads up to the closing bracket, or at depth 0 to the end of the text. */
    private Block list(String opener, int depth) {
        int opened = line;
        List<DrawnRow> cells = new ArrayList<>();
        List<Block> blocks = new ArrayList<>();
        StringBuilder row = new StringBuilder();
        int rowLine = line;
        boolean separated = true;
        boolean joined = false;
        while (true) {
            int before = line;
            skipLayout();
            boolean apart = depth == 0 && line > before + 1 && !blocks.isEmpty();
            char c = at < text.length() ? text.charAt(at) : '\n';
            if (row.length() > 0 && (line > rowLine || ";\n".indexOf(c) >= 0 || CLOSERS.indexOf(c) >= 0)) {
                cells.add(new DrawnRow(rowLine, row.substring(1)));
                row.setLength(0);
            }
            if (c == '\n' && depth > 0) {
                throw notClosed(opener, opened);
            }
            if (c == '\n' || (depth > 0 && c == CLOSERS.charAt(OPENERS.indexOf(opener)))) {
                at = Math.min(at + 1, text.length());
                return blocks.isEmpty() ? new Block(cells, true) : together(blocks, joined);
            }
            // A closing bracket at depth 0 ends a list whose start was not copied.
            boolean punctuation = c == ';' || (c == ',' && !separated) || (c == '+' && !blocks.isEmpty());
            if (punctuation || (depth == 0 && CLOSERS.indexOf(c) >= 0)) {
                separated = true;
                joined |= c == '+';
                at++;
            } else if (blocks.isEmpty() || !skip(TAIL)) {
                separated = false;
                skip(LEAD);
                String cell = cell();
                if (cell.isEmpty() && cells.isEmpty() && row.length() == 0 && depth < DEEPEST && opensValue()) {

                    if (apart) {
                        throw new BadInputException("board text has a blank row or a heading before line " + line
                                + ", so it may be two boards; give one board, or put its rows in one pair of brackets");
                    }
                    blocks.add(block(depth));
                    DrawnLines.checkCount(blocks.size());
                } else if (cell.isEmpty() || !blocks.isEmpty()) {
                    throw unexpected();
                } else if (depth == 0) {
                    return new Block(List.of(), true);
                } else {
                    row.append(',').append(cell);
                    rowLine = line;
                    at += cell.length();
                }
            }
        }
    }

    /** Returns the word or the quoted character that starts here, if one does. */
    private String cell() {
        if (QUOTES.indexOf(text.charAt(at)) >= 0) {
            int end = text.indexOf(text.charAt(at), at + 1) + 1;
            boolean isShort = end > 0 && end - at < Limits.MIN_SIZE + 2 && text.charAt(at + 1) != '\\';
            String cell = isShort ? text.substring(at, end) : "";
            // An empty string may also open a text block, or start or end a concatenation.
            boolean isText =
                    cell.length() == 2 && (window().matches("(?s)...(?<=[\"'`]).*|..\\s*+\\+.*") || followsPlus());
            return isText ? "" : cell;
        }
        int end = at;
        while (end < text.length()
                && !Text.isSpace(text.charAt(end))
                && ",;/[]{}()\"'`".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return text.startsWith("(", end) ? "" : text.substring(at, end);
    }

    private boolean followsPlus() {
        return text.substring(Math.max(0, at - WINDOW), at).stripTrailing().endsWith("+");
    }

    private boolean opensValue() {
        return (OPENERS + QUOTES).indexOf(text.charAt(at)) >= 0;
    }

    private Block block(int depth) {
        String opener = text.substring(at, at + 1);
        if (OPENERS.contains(opener)) {
            at++;
            return list(opener, depth + 1);
        }
        int opened = line;
        String quote = text.startsWith(opener.repeat(3), at) ? opener.repeat(3) : opener;
        String closer = text.startsWith("r#", at - 2) ? quote + "#" : quote;
        int end = text.indexOf(closer, at + quote.length());
        if (end < 0) {
            throw notClosed(quote, opened);
        }
        String string = text.substring(at + quote.length(), end)
                .replace("\\\n", "\n")
                .replace("\\r", "")
                .replace("\\n\n", "\n")
                .replace("\\n", "\n")
                .replace("\\s", " ");
        advance(end + closer.length());
        if (string.isEmpty() || string.contains("\n") || string.contains("/") || string.contains(";")) {
            return new Block(DrawnLines.rows(string, opened), false);
        }
        DrawnRow row = new DrawnRow(opened, string);
        row.enclosed = true;
        return new Block(List.of(row), false);
    }

    /** Each item of a list is one row. Only strings that are joined into one may each hold more. */
    private static Block together(List<Block> blocks, boolean joined) {
        List<DrawnRow> rows = new ArrayList<>();
        for (Block block : blocks) {
            List<DrawnRow> inside = block.rows();
            boolean oneCellALine = inside.stream().noneMatch(row -> row.text.contains(","));
            if (block.flat() && !inside.isEmpty() && (blocks.size() > 1 || oneCellALine)) {
                rows.add(inside.get(0).with(inside.stream().map(row -> row.text).collect(Collectors.joining(","))));
            } else if (blocks.size() == 1 || inside.size() == 1 || joined) {
                rows.addAll(inside);
            } else {
                throw new BadInputException("board text has a list whose items are not one row each, so it may be"
                        + " several boards; give one board, and write out every row");
            }
        }
        return new Block(rows, false);
    }

    /** Skips white space and comments. */
    private void skipLayout() {
        while (at < text.length()) {
            char c = text.charAt(at);
            boolean hash = c == '#' && !window().matches("(?s)#[#.,_X]*+[,\\]].*");
            if (Text.isSpace(c) || c == Text.LOST || text.startsWith("\\\n", at)) {
                advance(at + 1);
            } else if (hash || text.startsWith("//", at)) {
                int end = text.indexOf('\n', at);
                at = end < 0 ? text.length() : end;
            } else if (text.startsWith("/*", at) && text.indexOf("*/", at + 2) >= 0) {
                advance(text.indexOf("*/", at + 2) + 2);
            } else {
                return;
            }
        }
    }

    private boolean skip(Pattern pattern) {
        Matcher found = pattern.matcher(window());
        boolean matches = found.lookingAt();
        advance(matches ? at + found.end() : at);
        return matches;
    }

    private String window() {
        return text.substring(at, Math.min(text.length(), at + WINDOW));
    }

    private void advance(int end) {
        for (; at < end; at++) {
            line += text.charAt(at) == '\n' ? 1 : 0;
        }
    }

    private BadInputException unexpected() {
        return new BadInputException("board text has " + Text.quote(window().split("\n", 2)[0]) + " on line " + line
                + ", and code is not evaluated; give one board, with its rows written out from the top down");
    }

    private static BadInputException notClosed(String opener, int line) {
        return new BadInputException(
                "in the board text, the " + opener + " on line " + line + " is not closed; copy the whole board");
    }
}
