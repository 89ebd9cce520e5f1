package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.BoardText.DrawnBoard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Makes a board of rows that have one character a cell.
 *
 * @param bottom the y of the last row
 * @param boxed whether the rows had walls and a floor
 */
record CellGrid(BoardSize size, int bottom, boolean boxed) {
    DrawnBoard read(List<DrawnRow> drawn) {
        if (drawn.isEmpty()) {
            if (!size.stated()) {
                throw new BadInputException("board text has no rows; write the empty board as ..........");
            }
            return new DrawnBoard(Board.empty(size.width(), size.height()), Optional.empty());
        }
        List<String> rows = checked(drawn);
        if (size.stated()) {
            rows = RivalReading.atWidth(rows, size.width());
        }
        int width = rows.get(0).length();
        int count = bottom + rows.size();
        if (width < Limits.MIN_SIZE || width > Limits.MAX_WIDTH) {
            String breaks = ", with a line break or / after each row of " + Limits.STANDARD_WIDTH;
            throw drawn.get(0)
                    .refusal(
                            0,
                            " has " + Text.count(width, "cell") + "; use " + Limits.MIN_SIZE + " to " + Limits.MAX_WIDTH
                                    + (width > 0 && width % Limits.STANDARD_WIDTH == 0 ? breaks : ""));
        }
        if (size.stated() && (width != size.width() || count > size.height())) {
            throw new BadInputException("board text has " + Text.count(count, "row") + " of " + width
                    + " cells; its size says at most " + size.height() + " rows of " + size.width());
        }
        if (!size.stated()) {
            RivalReading.refuseAny(rows, boxed, drawn.get(0).line == drawn.get(drawn.size() - 1).line);
        }
        return board(rows, count);
    }

    private List<String> checked(List<DrawnRow> drawn) {
        boolean spacesAreCells = drawn.stream().noneMatch(row -> Symbols.showsEmpty(row.text));
        int usual = usualRow(drawn);
        int width = drawn.get(usual).text.length();
        List<String> rows = new ArrayList<>();
        for (DrawnRow row : drawn) {
            int index = rows.size();
            String cells = row.text;
            if (index == Limits.MAX_HEIGHT) {
                throw row.refusal(index, " is one too many; use at most " + Limits.MAX_HEIGHT + " rows");
            }
            for (int x = 0; x < cells.length(); x++) {
                if (!Symbols.isCell(cells.charAt(x)) && !(spacesAreCells && cells.charAt(x) == ' ')) {
                    throw row.noCell(index, x, cells.substring(x, cells.offsetByCodePoints(x, 1)));
                }
            }
            if (index > 0 && row.gap != 0) {
                throw new BadInputException(
                        row.headed
                                ? "board text has a heading after row " + index + ", on line " + row.gap
                                        + ", so it may be two boards; give one board, and put remarks above it or beside a row"
                                : "board text has a blank row after row " + index + ", on line " + row.gap
                                        + "; remove it, or write an empty row as dots");
            }
            if (cells.length() != width) {
                throw row.refusal(
                        index,
                        " has " + Text.count(cells.length(), "cell") + ", but "
                                + (usual == 0 ? "the first row" : "row " + (usual + 1)) + " has " + width
                                + "; give every row " + width);
            }
            rows.add(cells);
        }
        return rows;
    }

    /** Returns the first row of the commonest length, so that the odd one is blamed. A tie goes to the board's width. */
    private int usualRow(List<DrawnRow> drawn) {
        int first = drawn.get(0).text.length();
        if (drawn.stream().allMatch(row -> row.text.length() == first)) {
            return 0;
        }
        Map<Integer, Integer> votes = new HashMap<>(Map.of(size.width(), 1));
        drawn.forEach(row -> votes.merge(row.text.length(), 2, Integer::sum));
        List<Integer> scores =
                drawn.stream().map(row -> votes.get(row.text.length())).collect(Collectors.toList());
        return scores.indexOf(Collections.max(scores));
    }

    private DrawnBoard board(List<String> rows, int count) {
        String empty = Symbols.emptyIn(rows);
        long[] bits = new long[count];
        List<Cell> marked = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            String row = rows.get(i);
            int y = count - 1 - i;
            for (int x = 0; x < row.length(); x++) {
                if (row.charAt(x) == Symbols.PIECE) {
                    marked.add(new Cell(x, y));
                } else if (empty.indexOf(row.charAt(x)) < 0) {
                    bits[y] |= 1L << x;
                }
            }
        }
        Board board = Board.ofRows(rows.get(0).length(), Math.max(count, size.height()), bits);
        return new DrawnBoard(board, marked.isEmpty() ? Optional.empty() : Optional.of(DrawnPiece.covering(marked)));
    }
}
