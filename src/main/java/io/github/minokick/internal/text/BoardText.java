package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.internal.model.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Board text, as docs/formats.md describes it. {@link RowScanner} finds the rows, {@link Frame} takes off what is drawn
 * around them, {@link Cells} leaves one character a cell, and {@link Symbols} says which are empty.
 */
public final class BoardText {
    /** A width, an x, a height and a colon, with white space between them. */
    private static final Pattern SIZE = Pattern.compile("[^!-~]*+\\d++[^!-~]*+[xX][^!-~]*+\\+?\\d++[^!-~]*+:");

    private static final int SIZE_PARTS = 4;

    /** A board, whether its text stated a size, and its cells as they were drawn, the top row first. */
    public record DrawnBoard(Board board, boolean sizeStated, List<String> rows, Optional<DrawnPiece> piece) {}

    private record Size(int width, int height, boolean stated) {
        static final Size UNSTATED = new Size(Limits.STANDARD_WIDTH, Limits.STANDARD_HEIGHT, false);
    }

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
                && (Symbols.showsEmpty(line) || line.contains("/"))
                && line.chars().allMatch(c -> isCell(c) || c == '/' || c == '|');
    }

    public static boolean isCell(int c) {
        return Symbols.isCell(c);
    }

    public static Board parse(String text) {
        DrawnBoard drawn = read(text);
        if (drawn.piece().isPresent()) {
            throw new BadInputException(
                    "board text has a piece drawn with @, which a board cannot hold; write its cells as . or X");
        }
        return drawn.board();
    }

    public static DrawnBoard read(String text) {
        if (text.length() > Limits.MAX_BOARD_TEXT) {
            throw new BadInputException(
                    "board text has " + text.length() + " characters; use at most " + Limits.MAX_BOARD_TEXT);
        }
        if (isPrinted(text)) {
            List<DrawnRow> rows = new ArrayList<>();
            for (String row : text.split("/", -1)) {
                rows.add(new DrawnRow(1, row));
            }
            return drawing(rows, 0, Size.UNSTATED);
        }
        List<DrawnRow> scanned = RowScanner.scan(text);
        joinBrokenSize(scanned);
        Size size = takeSize(scanned);
        Frame frame = new Frame(scanned);
        List<DrawnRow> drawn = Cells.of(frame.rows(), size.width(), text.contains(" / "));
        if (!drawn.isEmpty()) {
            return drawing(drawn, frame.bottom(), size);
        }
        if (!size.stated()) {
            throw new BadInputException("board text has no rows" + (text.contains("#") ? ", only # comments" : "")
                    + "; write the empty board as ..........");
        }
        return new DrawnBoard(Board.empty(size.width(), size.height()), true, List.of(), Optional.empty());
    }

    /** What {@link #print} writes has nothing to take off, and a batch holds millions of it. */
    private static boolean isPrinted(String text) {
        char previous = '/';
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '.' && c != 'X' && (c != '/' || previous == '/')) {
                return false;
            }
            previous = c;
        }
        return previous != '/';
    }

    private static DrawnBoard drawing(List<DrawnRow> drawn, int bottom, Size size) {
        List<String> rows = new ArrayList<>();
        boolean spacesAreCells = true;
        for (DrawnRow row : drawn) {
            rows.add(row.text);
            spacesAreCells = spacesAreCells && !Symbols.showsEmpty(row.text);
        }
        int width = rows.get(0).length();
        for (int i = 0; i < rows.size(); i++) {
            check(drawn.get(i), i, width, spacesAreCells);
        }
        int count = bottom + rows.size();
        if (size.stated() && (width != size.width() || count > size.height())) {
            throw new BadInputException("board text has " + Text.count(count, "row") + " of " + width
                    + " cells; its size says at most " + size.height() + " rows of " + size.width());
        }
        List<Cell> marked = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            for (int x = rows.get(i).indexOf('@'); x >= 0; x = rows.get(i).indexOf('@', x + 1)) {
                marked.add(new Cell(x, count - 1 - i));
            }
        }
        Board board = Board.ofRows(width, Math.max(count, size.height()), bitsOf(rows, count));
        return new DrawnBoard(
                board,
                size.stated(),
                rows,
                marked.isEmpty() ? Optional.empty() : Optional.of(DrawnPiece.covering(marked)));
    }

    /** Makes one row of a size that has line breaks between its parts. */
    private static void joinBrokenSize(List<DrawnRow> rows) {
        String joined = rows.isEmpty() ? "" : rows.get(0).text;
        for (int i = 1; i < Math.min(rows.size(), SIZE_PARTS) && joined.indexOf(':') < 0; i++) {
            joined = joined + " " + rows.get(i).text;
            if (SIZE.matcher(joined).lookingAt()) {
                rows.get(i).text = joined;
                rows.subList(0, i).clear();
            }
        }
    }

    /** Removes a size such as {@code 6x12:} from the start of the first row. */
    private static Size takeSize(List<DrawnRow> rows) {
        String first = rows.isEmpty() ? "" : rows.get(0).text;
        int colon = first.indexOf(':');
        String size = colon < 0 ? "" : Text.keyword(first.substring(0, colon).replace(Text.LOST, ' '));
        int times = size.indexOf('x');
        if (times < 1 || !Character.isDigit(size.charAt(0))) {
            return Size.UNSTATED;
        }
        rows.get(0).text = first.substring(colon + 1);
        if (rows.get(0).stripped().isEmpty() && rows.get(0).fault == null) {
            rows.remove(0);
        }
        return new Size(
                Text.integer("board width", size.substring(0, times), Limits.MIN_SIZE, Limits.MAX_WIDTH),
                Text.integer("board height", size.substring(times + 1), Limits.MIN_SIZE, Limits.MAX_HEIGHT),
                true);
    }

    private static void check(DrawnRow row, int index, int width, boolean spacesAreCells) {
        if (row.fault == null && index > 0 && row.blankLine != 0) {
            throw new BadInputException("board text has a blank row after row " + index + ", on line " + row.blankLine
                    + "; remove it, or write an empty row as dots");
        }
        if (index == Limits.MAX_HEIGHT) {
            row.refuse(" is one too many; use at most " + Limits.MAX_HEIGHT + " rows");
        }
        String cells = row.text;
        for (int x = 0; x < cells.length() && row.fault == null; x++) {
            if (!Symbols.isCell(cells.charAt(x)) && !(spacesAreCells && cells.charAt(x) == ' ')) {
                row.refuseCell(x, cells.substring(x, cells.offsetByCodePoints(x, 1)));
            }
        }
        if (cells.length() != width) {
            row.refuse(" has " + Text.count(cells.length(), "cell") + ", but the first row has " + width
                    + "; give every row " + width);
        } else if (width < Limits.MIN_SIZE || width > Limits.MAX_WIDTH) {
            boolean joined = width > Limits.MAX_WIDTH && width % Limits.STANDARD_WIDTH == 0;
            row.refuse(" has " + Text.count(width, "cell") + "; use " + Limits.MIN_SIZE + " to " + Limits.MAX_WIDTH
                    + (joined ? ", with a line break or / after each row of " + Limits.STANDARD_WIDTH : ""));
        }
        if (row.fault != null) {
            int number = index + 1;
            throw new BadInputException("board row " + number
                    + (row.line > 1 && row.line != number ? " (line " + row.line + ")" : "") + row.fault);
        }
    }

    private static long[] bitsOf(List<String> rows, int count) {
        String empty = Symbols.emptyIn(rows) + "@";
        long[] bits = new long[count];
        for (int i = 0; i < rows.size(); i++) {
            String row = rows.get(i);
            for (int x = 0; x < row.length(); x++) {
                bits[count - 1 - i] |= empty.indexOf(row.charAt(x)) < 0 ? 1L << x : 0;
            }
        }
        return bits;
    }
}
