package io.github.minokick.cli.io;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads a board from the first field of each line, and refuses a text that could as well be one drawing. */
public final class BoardList {
    private static final String BLANK_ROW = " ".repeat(Limits.STANDARD_WIDTH);
    private static final String FULL_ROW = "#".repeat(Limits.STANDARD_WIDTH);

    /** What only a row starts with: hashes and a dot, separated cells, or ten cells with a gap among hashes. */
    private static final Pattern ROW_START = Pattern.compile("#++[._]|#(?:[ ,;][#.]){3}|(?=[# ]{10})#++ ++#");

    /** Cells alone, some of them empty or in a second row. A space is a cell only among hashes and X. */
    private static final Pattern ONLY_CELLS =
            Pattern.compile("(?i:(?=.*[._0/])[#@XGIOTLJSZ\\d._/|]{4,}+)|#++ ++#[#X /]*+");

    /** Such as {@code # LST SLOT}. */
    private static final Pattern ROW_OR_COMMENT = Pattern.compile("(?=.* )(?=.*[A-Z])[#XGIOTLJSZ ]{10}(?:/.*)?");

    private final Terminal terminal;
    private final BiConsumer<String, Board> action;
    private long boards;
    private boolean followsRow;
    private boolean hasStackedRows;
    private boolean isList;

    private BoardList(Terminal terminal, BiConsumer<String, Board> action) {
        this.terminal = terminal;
        this.action = action;
    }

    /** Answers each board of standard input, and flushes at once so that a program can hold a conversation. */
    public static void answerEach(Terminal terminal, Function<Board, String> answer) throws IOException {
        read(terminal, terminal.in(), (text, board) -> {
            terminal.println(answer.apply(board));
            terminal.flush();
        });
    }

    /** Passes on each board, after the field that gave it. Only the end tells that nothing showed it to be a list. */
    public static void read(Terminal terminal, InputStream in, BiConsumer<String, Board> action) throws IOException {
        BoardList list = new BoardList(terminal, action);
        InputLines.read(in, list::accept);
        if (list.hasStackedRows && !list.isList && list.boards <= Limits.MAX_HEIGHT) {
            throw new BadInputException("the lines could be the rows of one drawing, or a board each; join a drawing's"
                    + " rows with / on one line, or start a list of one-row boards with the heading 'board'");
        }
    }

    private void accept(String line) {
        if (line.equals(BLANK_ROW)) {
            throw new BadInputException(
                    "ten spaces could be a blank line or an empty board; remove them, or write " + Board.empty());
        }
        List<String> fields = InputLines.fields(line, 0).stream()
                .filter(field -> !field.isEmpty())
                .toList();
        if (fields.isEmpty()) {
            followsRow = false;
        } else if (InputLines.isHeading(fields, List.of("board"))) {
            isList = true;
        } else if (!isComment(fields.get(0))) {
            acceptBoard(fields.get(0), fields.size() == 1);
        } else if (fields.get(0).equals(FULL_ROW)) {
            // A list takes this for a rule between boards, but in a drawing it is a row.
            hasStackedRows |= followsRow;
            followsRow = true;
        }
    }

    private void acceptBoard(String text, boolean alone) {
        Diagram diagram = BoardArgument.one(terminal, text);
        boolean isDrawn = diagram.page() == null && !UserFiles.exists(text);
        boolean isRow = isDrawn && alone && diagram.board().stackHeight() <= 1;
        isList |= isDrawn && diagram.board().stackHeight() > 1;
        // A size such as 6x12: starts a drawing, and cannot go on with one.
        hasStackedRows |= followsRow && isRow && !text.contains(":");
        followsRow = isRow;
        boards++;
        action.accept(text, diagram.board());
    }

    private static boolean isComment(String field) {
        if (!field.startsWith("#")
                || ROW_START.matcher(field).lookingAt()
                || ONLY_CELLS.matcher(field).matches()) {
            return false;
        }
        if (ROW_OR_COMMENT.matcher(field).matches()) {
            throw new BadInputException(
                    Text.quote(field)
                            + " could be a comment or a row of cells; write empty cells as dots, or a comment in small letters");
        }
        return true;
    }
}
