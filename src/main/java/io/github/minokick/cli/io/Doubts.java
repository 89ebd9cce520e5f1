package io.github.minokick.cli.io;

import static io.github.minokick.internal.model.Limits.STANDARD_WIDTH;

import io.github.minokick.Board;
import io.github.minokick.internal.text.BoardText.DrawnBoard;
import io.github.minokick.internal.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what is legal in a drawing but probably not meant, and its likely cause. */
final class Doubts {
    private static final int VISIBLE_ROWS = 20;

    private Doubts() {}

    static Optional<String> about(DrawnBoard drawing) {
        Board board = drawing.board();
        List<String> rows = drawing.rows();
        String full = rows.isEmpty() || board.fullRows() < rows.size() ? "" : "every row is full; " + whyFull(rows);
        if (drawing.sizeStated() || board.width() == STANDARD_WIDTH) {
            return Optional.of(full.isEmpty() ? aboutEmptyCells(board, rows) : full)
                    .filter(doubt -> !doubt.isEmpty());
        }
        return Optional.of("the board is " + board.width() + " cells wide, not " + STANDARD_WIDTH + "; "
                + whyThisWidth(board, rows) + " (or state the size, as '" + board.width() + "x" + board.height() + ":')"
                + (full.isEmpty() ? "" : ". Also, " + full));
    }

    private static String aboutEmptyCells(Board board, List<String> rows) {
        if (board.stackHeight() == 0) {
            return "";
        }
        if (rows.get(rows.size() - 1).isBlank()) {
            return "the last row is blank, so the stack floats; remove any unused rows, or write empty cells as dots";
        }
        if (rows.size() >= VISIBLE_ROWS
                && 2 * Long.bitCount(board.row(rows.size() - 1)) > board.width()
                && IntStream.range(0, rows.size() / 2).allMatch(y -> board.row(y) == 0)) {
            return "the stack hangs from the top; the rows may be listed from the bottom up, so reverse them";
        }
        if (rows.stream().anyMatch(row -> row.contains("0") && row.contains("."))) {
            return "both '.' and '0' are empty cells; if 0 is a colour, write it as X";
        }
        return "";
    }

    private static String whyThisWidth(Board board, List<String> rows) {
        int width = board.width();
        if (width == STANDARD_WIDTH + 2 && hasWalls(board, rows.size())) {
            return "the first and last cell of each row look like walls, so draw walls as | and a floor as -";
        }
        if (width >= 2 * STANDARD_WIDTH && rows.size() > 1 && isDoubled(board)) {
            return "each cell seems to be drawn twice, so use one character a cell";
        }
        if (width % STANDARD_WIDTH == 0 && rows.size() == 1) {
            return "it looks like " + width / STANDARD_WIDTH
                    + " rows without breaks, so separate them by / or line breaks";
        }
        if (width > rows.size() && rows.size() == STANDARD_WIDTH) {
            return "its " + STANDARD_WIDTH + " lines may be columns, so write one row a line";
        }
        if (width == STANDARD_WIDTH + 1) {
            return "a row number or a wall may be read as a cell, so set it apart with |";
        }
        return width < STANDARD_WIDTH
                ? "empty cells may be missing at the edges, so write them as dots"
                : "a border or a second board may be read as cells";
    }

    private static boolean hasWalls(Board board, int rows) {
        return IntStream.range(0, rows).allMatch(y -> board.isSolid(0, y) && board.isSolid(board.width() - 1, y));
    }

    private static boolean isDoubled(Board board) {
        long evenColumns = 0x5555_5555_5555_5555L;
        return IntStream.range(0, board.stackHeight())
                .mapToLong(board::row)
                .allMatch(row -> (row & evenColumns) == (row >>> 1 & evenColumns));
    }

    private static String whyFull(List<String> rows) {
        String cells = String.join("", rows);
        if (cells.contains("O") || cells.contains("o")) {
            return "the letter O is a cell of the O piece, so write an empty cell as a dot or a zero";
        }
        List<String> symbols = cells.codePoints()
                .distinct()
                .mapToObj(symbol -> Text.quote(Character.toString(symbol)))
                .toList();
        return symbols.size() == 2
                ? "both " + String.join(" and ", symbols) + " are filled cells, so write an empty cell as a dot"
                : "its empty cells may have been trimmed or drawn in a colour, so write them as dots";
    }
}
