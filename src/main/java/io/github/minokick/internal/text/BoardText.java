package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.internal.model.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Board text, as docs/formats.md describes it. Each notation has a reader, which answers nothing if the text is not in
 * that notation, and refuses it unless it accounts for all of it. The text is a board if those that take it agree.
 */
public final class BoardText {
    /** A board, and the piece that was drawn on it with {@code @}, whose cells are empty in the board. */
    public record DrawnBoard(Board board, Optional<DrawnPiece> piece) {}

    private BoardText() {}

    public static String print(Board board) {
        StringBuilder text = new StringBuilder();
        for (int y = Math.max(board.stackHeight(), 1) - 1; y >= 0; y--) {
            for (int x = 0; x < board.width(); x++) {
                text.append(board.isSolid(x, y) ? 'X' : '.');
            }
            text.append(y > 0 ? "/" : "");
        }
        String rows = text.toString();
        boolean needsSize = board.height() != Limits.STANDARD_HEIGHT
                || (board.stackHeight() == 1 && RivalReading.lacksBreaks(rows));
        return needsSize ? board.width() + "x" + board.height() + ":" + rows : rows;
    }

    /** Tells whether one line holds nothing but cells and row separators, some cell of it empty. */
    public static boolean looksLikeBoard(String line) {
        return line.length() >= Limits.MIN_SIZE
                && (Symbols.showsEmpty(line) || line.contains("/"))
                && Text.chars(line).allMatch(c -> isCell(c) || c == '/' || c == '|');
    }

    public static boolean isCell(int c) {
        return Symbols.isCell(c);
    }

    /** Tells whether a text is one wide row as releases have stored it, which a person might mean as several. */
    public static boolean isStoredRow(String text) {
        return text.length() <= Limits.MAX_WIDTH
                && isPrinted(text)
                && !text.contains("/")
                && RivalReading.lacksBreaks(text);
    }

    public static Board parse(String text) {
        DrawnBoard drawn = read(isStoredRow(text) ? text.length() + "x" + Limits.STANDARD_HEIGHT + ":" + text : text);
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
            return new CellGrid(BoardSize.UNSTATED, 0, false).read(rows);
        }
        DrawnRow whole = new DrawnRow(1, Message.drawingIn(Symbols.simplify(text)));
        BoardSize size = BoardSize.UNSTATED.orTakenFrom(whole);
        String drawing = whole.text;
        return agreed(List.of(
                () -> WikiMarkup.read(drawing, size),
                () -> FieldFile.read(drawing, size),
                () -> ArrayLiteral.read(drawing, size),
                () -> Optional.of(lines(drawing, size))));
    }

    private static DrawnBoard lines(String drawing, BoardSize size) {
        List<DrawnRow> rows = DrawnLines.rows(drawing, 1);
        if (rows.isEmpty() && !size.stated() && drawing.contains("#")) {
            throw new BadInputException("board text has no rows, only # comments; write the empty board as ..........");
        }
        return FramedDrawing.read(rows, size);
    }

    /** Returns the one board that the readers give. If none gives any, the first to refuse says why. */
    static DrawnBoard agreed(List<Supplier<Optional<DrawnBoard>>> readers) {
        List<DrawnBoard> boards = new ArrayList<>();
        List<BadInputException> refusals = new ArrayList<>();
        for (Supplier<Optional<DrawnBoard>> reader : readers) {
            try {
                reader.get().filter(board -> !boards.contains(board)).ifPresent(boards::add);
            } catch (BadInputException refusal) {
                refusals.add(refusal);
            }
        }
        if (boards.isEmpty()) {
            throw refusals.get(0);
        }
        if (boards.size() > 1) {
            throw new BadInputException(
                    "board text reads both as " + Text.quote(print(boards.get(0).board())) + " and as "
                            + Text.quote(print(boards.get(1).board())) + "; write the one that you mean");
        }
        return boards.get(0);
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
}
