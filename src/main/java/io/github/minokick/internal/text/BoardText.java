package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;
import java.util.Arrays;

/** The board notation, as {@link Board#parse} describes it. An instance reads one text. */
public final class BoardText {
    private static final String EMPTY = "._0";
    private static final String FILLED = "X#1GIOTLJSZxgiotljsz";

    private long[] rowsFromTop = new long[Limits.STANDARD_HEIGHT];
    private int rowCount;
    private int width;
    private int line = 1;
    private int blankLine;
    private boolean hasFloor;

    private BoardText() {}

    public static String print(Board board) {
        StringBuilder text = new StringBuilder();
        if (board.height() != Limits.STANDARD_HEIGHT) {
            text.append(board.width()).append('x').append(board.height()).append(':');
        }
        for (int y = Math.max(board.stackHeight(), 1) - 1; y >= 0; y--) {
            for (int x = 0; x < board.width(); x++) {
                text.append(board.isSolid(x, y) ? 'X' : '.');
            }
            text.append(y > 0 ? "/" : "");
        }
        return text.toString();
    }

    /** Tells whether one line holds nothing but cells and row separators, some cell of it empty. */
    public static boolean looksLikeBoard(String line) {
        return line.length() >= Limits.MIN_SIZE
                && line.chars().anyMatch(c -> EMPTY.indexOf(c) >= 0 || c == '/')
                && line.chars().allMatch(c -> isCell(c) || c == '/' || c == '|');
    }

    public static boolean isCell(int c) {
        return EMPTY.indexOf(c) >= 0 || FILLED.indexOf(c) >= 0;
    }

    public static Board parse(String text) {
        if (text.length() > Limits.MAX_BOARD_TEXT) {
            throw new BadInputException(
                    "board text has " + text.length() + " characters; use at most " + Limits.MAX_BOARD_TEXT);
        }
        int colon = text.indexOf(':');
        String size = colon < 0 ? "" : Text.keyword(text.substring(0, colon));
        int times = size.indexOf('x');
        if (times < 1 || !Character.isDigit(size.charAt(0))) {
            BoardText rows = new BoardText().read(text, 0);
            return rows.toBoard(Math.max(rows.rowCount, Limits.STANDARD_HEIGHT));
        }
        int width = Text.integer("board width", size.substring(0, times), Limits.MIN_SIZE, Limits.MAX_WIDTH);
        int height = Text.integer("board height", size.substring(times + 1), Limits.MIN_SIZE, Limits.MAX_HEIGHT);
        BoardText rows = new BoardText().read(text, colon + 1);
        if (rows.rowCount == 0) {
            return Board.empty(width, height);
        }
        if (rows.width != width || rows.rowCount > height) {
            throw new BadInputException("board text has " + Text.count(rows.rowCount, "row") + " of " + rows.width
                    + " cells; its size says at most " + height + " rows of " + width);
        }
        return rows.toBoard(height);
    }

    private BoardText read(String text, int from) {
        int start = from;
        boolean wholeLine = from == 0;
        for (int end = from; end <= text.length(); end++) {
            char c = end < text.length() ? text.charAt(end) : '\n';
            if (c == '/' || c == '\n' || c == '\r') {
                String row = Text.strip(text.substring(start, end).replace(Text.LOST, ' '));
                // A slash at the end of a line, or the CR of a CRLF, parts the same two rows as the line break.
                boolean crBeforeLf = c == '\r' && text.startsWith("\n", end + 1);
                boolean lfAfterCr = c == '\n' && end > 0 && text.charAt(end - 1) == '\r';
                if (!row.isEmpty()) {
                    add(row);
                } else if (rowCount > 0 && blankLine == 0 && !lfAfterCr && wholeLine == (c != '/')) {
                    blankLine = line;
                }
                line += c == '/' || crBeforeLf ? 0 : 1;
                wholeLine = c != '/';
                start = end + 1;
            }
        }
        return this;
    }

    private void add(String row) {
        if (row.length() >= Limits.MIN_SIZE && row.contains("-") && row.chars().allMatch(c -> "-+|".indexOf(c) >= 0)) {
            hasFloor = rowCount > 0;
            return;
        }
        if (hasFloor) {
            throw new BadInputException(
                    where() + " comes after a floor of dashes; give one board, and write an empty row as dots");
        }
        if (blankLine != 0) {
            throw new BadInputException("board text has a blank row after row " + rowCount + ", on line " + blankLine
                    + "; remove it, or write an empty row as dots");
        }
        if (rowCount == Limits.MAX_HEIGHT) {
            throw new BadInputException(where() + " is one too many; use at most " + Limits.MAX_HEIGHT + " rows");
        }
        int first = row.startsWith("|") ? 1 : 0;
        int last = Math.max(first, row.endsWith("|") ? row.length() - 1 : row.length());
        String cells = row.substring(first, last);
        long bits = bitsOf(cells);
        if (rowCount > 0 && cells.length() != width) {
            throw new BadInputException(where() + " has " + Text.count(cells.length(), "cell")
                    + ", but the first row has " + width + "; give every row " + width);
        }
        width = cells.length();
        if (width < Limits.MIN_SIZE || width > Limits.MAX_WIDTH) {
            throw new BadInputException(where() + " has " + Text.count(width, "cell") + "; use " + Limits.MIN_SIZE
                    + " to " + Limits.MAX_WIDTH);
        }
        if (rowCount == rowsFromTop.length) {
            rowsFromTop = Arrays.copyOf(rowsFromTop, 2 * rowCount);
        }
        rowsFromTop[rowCount++] = bits;
    }

    private long bitsOf(String cells) {
        long bits = 0;
        for (int x = 0; x < cells.length(); x++) {
            char c = cells.charAt(x);
            if (FILLED.indexOf(c) >= 0) {
                bits |= 1L << x;
            } else if (EMPTY.indexOf(c) < 0) {
                String found = cells.substring(x, x + Character.charCount(cells.codePointAt(x)));
                throw new BadInputException(where() + ", column " + (x + 1) + " has " + Text.quote(found)
                        + "; use . _ or 0 for an empty cell, and X # 1 G or a piece letter for a filled one");
            }
        }
        return bits;
    }

    private String where() {
        int row = rowCount + 1;
        return "board row " + row + (line > 1 && line != row ? " (line " + line + ")" : "");
    }

    private Board toBoard(int height) {
        if (rowCount == 0) {
            throw new BadInputException("board text has no rows; write the empty board as ..........");
        }
        long[] rows = new long[rowCount];
        for (int y = 0; y < rowCount; y++) {
            rows[y] = rowsFromTop[rowCount - 1 - y];
        }
        return PackedBoard.ofRows(width, height, rows);
    }
}
