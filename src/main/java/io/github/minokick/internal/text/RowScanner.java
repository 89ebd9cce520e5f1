package io.github.minokick.internal.text;

import io.github.minokick.internal.model.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Cuts text into rows. A row ends at a line break, a slash, or the bracket or quote that it stands in. A declaration,
 * a name before a bracket and the punctuation between rows are dropped. All else stays in a row, to be refused there.
 */
final class RowScanner {
    private static final String OPENERS = "[{(";
    private static final String CLOSERS = "]})";
    private static final String QUOTES = "\"'`";
    private static final String PUNCTUATION = ",;+\\";
    private static final int LONGEST_TYPE = 60;

    /** Stands for a quoted blank cell. The text itself holds none, once it is simplified. */
    private static final char BLANK_CELL = '\u00A0';

    /** What ends a row. */
    private enum Edge {
        LINE,
        SLASH,
        SYNTAX
    }

    /** An open bracket or quote. In a bracket that lies directly in one of its kind, a row may run over lines. */
    private record Group(String opener, String closer, int line, int rowsBefore, boolean joinsLines) {
        boolean isString() {
            return OPENERS.indexOf(opener.charAt(0)) < 0;
        }
    }

    private final List<DrawnRow> rows = new ArrayList<>();
    private final List<Group> open = new ArrayList<>();
    private final StringBuilder pending = new StringBuilder();
    private Edge previous = Edge.LINE;
    private int line;
    private int blankLine;
    private boolean mayDeclare;
    private boolean listEnded;

    /** Whether strings are joined by {@code +}, so that an empty one is no cell. */
    private boolean concatenates;

    /** Set once the pending text is known to be a row, so that it is not examined again. */
    private boolean inRow;

    private RowScanner() {}

    static List<DrawnRow> scan(String input) {
        String text = Remarks.insideFence(
                Symbols.simplify(input).replace("\r\n", "\n").replace('\r', '\n'));
        boolean code = hasSyntax(text);
        String[] lines = (code ? Remarks.withoutBlockComments(text) : text).split("\n", -1);
        if (namesSeparator(lines[0])) {
            lines[0] = "";
        }
        Remarks remarks = new Remarks(lines, code);
        RowScanner scanner = new RowScanner();
        scanner.mayDeclare = code;
        scanner.concatenates = Stream.of("\" +", "\"+", "+ \"", "+\"").anyMatch(text::contains);
        for (String line : lines) {
            scanner.scanLine(line.startsWith("> ") ? line.substring(2) : line, remarks);
        }
        return scanner.finish();
    }

    static boolean hasSyntax(String text) {
        return (OPENERS + QUOTES).chars().anyMatch(c -> text.indexOf(c) >= 0);
    }

    /** A CSV file that is meant for Excel starts with a line such as {@code sep=;}. */
    private static boolean namesSeparator(String line) {
        String text = Text.keyword(Text.unquoted(line));
        return text.startsWith("sep=") && text.length() <= "sep=;".length();
    }

    private void scanLine(String text, Remarks remarks) {
        line++;
        int at = mayDeclare && rows.isEmpty() && open.isEmpty() ? declaration(text) : 0;
        while (at < text.length()) {
            char c = text.charAt(at);
            if ((c == '#' || c == '/') && !inString() && remarks.startsAt(text, at)) {
                pending.setLength(pending.toString().stripTrailing().length());
                // A comment on a line of its own is not a blank row.
                previous = previous == Edge.LINE && pending.length() == 0 ? Edge.SYNTAX : previous;
                break;
            }
            int length = Symbols.isCell(c) ? 0 : syntax(text, at);
            if (length == 0) {
                pending.append(c);
            }
            at += Math.max(length, 1);
        }
        if (open.isEmpty() || !innermost().joinsLines()) {
            endRow(Edge.LINE);
        }
    }

    /** Acts on the syntax that starts here, and returns its length, or 0 if the character is part of a row. */
    private int syntax(String text, int at) {
        char c = text.charAt(at);
        if (c == '/') {
            endRow(Edge.SLASH);
            return 1;
        }
        if (!open.isEmpty() && text.startsWith(innermost().closer(), at)) {
            endRow(Edge.SYNTAX);
            Group group = open.remove(open.size() - 1);
            listEnded |= rows.size() - group.rowsBefore() > 1;
            return group.closer().length();
        }
        if (inString()) {
            return c == '\\' ? escape(text, at) : 0;
        }
        if (QUOTES.indexOf(c) >= 0) {
            return quote(text, at);
        }
        if (OPENERS.indexOf(c) >= 0) {
            return bracket(text, at);
        }
        // The end of a list whose start was not copied.
        return CLOSERS.indexOf(c) >= 0 && open.isEmpty() && dropLeadIn() ? 1 : 0;
    }

    private int escape(String text, int at) {
        if (text.startsWith("\\n", at) || text.startsWith("\\r", at)) {
            endRow(Edge.SYNTAX);
            return 2;
        }
        if (text.startsWith("\\s", at)) {
            pending.append(' ');
            return 2;
        }
        return at == text.length() - 1 ? 1 : 0;
    }

    /** Returns the length of a declaration such as {@code int[][] rows = new int[][]} at the start of the line. */
    private int declaration(String text) {
        int equals = text.indexOf('=');
        if (equals < 1
                || !Character.isLetter(text.strip().charAt(0))
                || text.substring(0, equals).chars().anyMatch(c -> "\"`/#|".indexOf(c) >= 0)) {
            return 0;
        }
        mayDeclare = false;
        return isName(Text.strip(text.substring(equals + 1))) ? text.length() : equals + 1;
    }

    private int quote(String text, int at) {
        String quote = text.substring(at, at + 1);
        boolean triple = text.startsWith(quote.repeat(3), at);
        if (!triple && text.startsWith(quote, at + 1) && concatenates) {
            return 2;
        }
        for (int end = at + 1; !triple && end <= at + 3 && !text.startsWith("\\", end); end++) {
            if (text.startsWith(quote, end)) {
                String cell = Text.strip(text.substring(at + 1, end));
                pending.append(cell.isEmpty() ? String.valueOf(BLANK_CELL) : cell);
                return end + 1 - at;
            }
        }
        String opener = triple ? quote.repeat(3) : quote;
        return push(opener, text.startsWith("r#", at - 2) ? opener + "#" : opener);
    }

    private int bracket(String text, int at) {
        String opener = text.substring(at, at + 1);
        // The dimension of a type is too short for a row, or follows "new".
        boolean afterNew = pending.length() < LONGEST_TYPE && pending.indexOf("new ") >= 0;
        for (int end = at + 1; opener.equals("[") && end <= at + (afterNew ? LONGEST_TYPE : 3); end++) {
            if (text.startsWith("]", end)) {
                pending.append(text, at, end + 1);
                return end + 1 - at;
            }
        }
        return push(opener, String.valueOf(CLOSERS.charAt(OPENERS.indexOf(opener))));
    }

    private int push(String opener, String closer) {
        if (!dropLeadIn()) {
            return 0;
        }
        boolean nested = !open.isEmpty() && innermost().opener().equals(opener);
        open.add(new Group(opener, closer, line, rows.size(), nested));
        return opener.length();
    }

    /** Drops the pending text, if it is what may stand before a bracket or quote. */
    private boolean dropLeadIn() {
        if (!inRow) {
            String text = Text.strip(pending.substring(endOfPunctuation(pending)));
            inRow = !text.isEmpty() && !isName(text);
        }
        if (!inRow) {
            pending.setLength(0);
            previous = Edge.SYNTAX;
        }
        return !inRow;
    }

    private static int endOfPunctuation(CharSequence text) {
        int end = 0;
        while (end < text.length()
                && text.charAt(end) != BLANK_CELL
                && (DrawnRow.isMargin(text.charAt(end)) || PUNCTUATION.indexOf(text.charAt(end)) >= 0)) {
            end++;
        }
        return end;
    }

    /** Matches such as {@code new int[][]}, {@code List.of}, {@code vec!} and {@code board:}, but no row. */
    private static boolean isName(String text) {
        String name = text.startsWith("new ") ? text.replace(",", "") : text.replace("[,]", "");
        return name.equals("list")
                || name.equals("&")
                || (name.chars().anyMatch(c -> Character.isLowerCase(c) && !Symbols.isCell(c))
                        && name.chars().allMatch(c -> Character.isLetterOrDigit(c) || " ._!:<>#&[]".indexOf(c) >= 0));
    }

    private void endRow(Edge edge) {
        String text = pending.toString();
        boolean blank = text.chars().allMatch(c -> c != BLANK_CELL && DrawnRow.isMargin(c));
        boolean bySyntax = edge == Edge.SYNTAX || previous == Edge.SYNTAX;
        if (inString()) {
            blank &= edge != Edge.SYNTAX || previous != Edge.SYNTAX || text.length() < Limits.MIN_SIZE;
        } else if (!open.isEmpty() || (bySyntax && endOfPunctuation(text) == text.length())) {
            blank = endOfPunctuation(text) == text.length();
            text = text.strip().endsWith(",") ? text.substring(0, text.lastIndexOf(',')) : text;
        }
        // Such as "as const" or "dtype=int8".
        blank |= listEnded
                && bySyntax
                && isName(
                        text.substring(endOfPunctuation(text)).replace('=', ' ').replace(';', ' '));
        if (!blank) {
            add(text, open.isEmpty() || edge != Edge.SYNTAX);
        } else if (edge == previous && !bySyntax && blankLine == 0) {
            blankLine = line;
        }
        pending.setLength(0);
        inRow = false;
        previous = edge;
    }

    /** A blank line between rows that have brackets or quotes of their own is only layout, inside a list. */
    private void add(String text, boolean bare) {
        DrawnRow row = new DrawnRow(line, text);
        row.blankLine = bare || open.size() == 1 ? blankLine : 0;
        if (listEnded) {
            row.refuse(", " + Text.quote(row.stripped()) + ", comes after the end of the list; give one board");
        }
        rows.add(row);
        blankLine = 0;
    }

    private List<DrawnRow> finish() {
        endRow(Edge.LINE);
        if (!open.isEmpty() && !rows.isEmpty()) {
            rows.get(rows.size() - 1)
                    .refuse(" is the last, but the " + innermost().opener() + " on line "
                            + innermost().line() + " is not closed; copy the whole board");
        }
        return rows;
    }

    private Group innermost() {
        return open.get(open.size() - 1);
    }

    private boolean inString() {
        return !open.isEmpty() && innermost().isString();
    }
}
