package playground;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.format.Fumen;
import io.github.minokick.format.FumenPage;
import io.github.minokick.internal.text.BoardText;
import io.github.minokick.internal.text.DrawnPiece;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;

/** Reads and changes a board with a piece on it. */
final class Positions {
    private static final int MAX_WIDTH = 20;
    private static final int MAX_HEIGHT = 60;

    private static String lastText = Board.empty().toString();
    private static Board lastBoard = Board.empty();
    private static String lastPasted = "";
    private static List<FumenPage> lastPages = List.of();

    private Positions() {}

    /** Every lane asks for the same board at every key, and reading it takes longer than the turn. */
    static Board board(String text) {
        if (!text.equals(lastText)) {
            lastBoard = Board.parse(text);
            lastText = text;
        }
        return lastBoard;
    }

    static JSObject checked(Board board, Piece piece) {
        if (board.width() > MAX_WIDTH || board.height() > MAX_HEIGHT) {
            throw new BadInputException("the board is " + board.width() + "x" + board.height()
                    + "; the playground draws up to " + MAX_WIDTH + "x" + MAX_HEIGHT);
        }
        if (!board.fits(piece)) {
            throw new BadInputException(piece + " does not fit; put it on empty cells inside the walls");
        }
        return new Data()
                .with("board", Data.board(board))
                .with("piece", Data.piece(piece))
                .done();
    }

    /** Returns the piece where it is if it fits, or else the nearest place above that it does. */
    static Piece lifted(Board board, Piece piece) {
        Piece inside = piece.move(
                Math.max(0, -piece.minX()) - Math.max(0, piece.maxX() + 1 - board.width()),
                -Math.max(0, piece.maxY() + 1 - board.height()));
        for (Piece higher = inside; higher.maxY() < board.height(); higher = higher.move(0, 1)) {
            if (board.fits(higher)) {
                return higher;
            }
        }
        return inside;
    }

    /** The pager asks about the same text again and again, and a solver's output has thousands of pages. */
    private static List<FumenPage> pages(String text) {
        if (!text.equals(lastPasted)) {
            List<FumenPage> pages = new ArrayList<>();
            Fumen.findAll(text).forEach(fumen -> pages.addAll(fumen.pages()));
            lastPages = pages;
            lastPasted = text;
        }
        return lastPages;
    }

    static FumenPage page(String text, String number) {
        List<FumenPage> pages = pages(text);
        return pages.get(Text.integer("the page", number, 1, pages.size()) - 1);
    }

    /** Reads a drawing, or one of the pages of all the fumens in the text, counted from 1. */
    static JSObject pasted(String text, String number, Piece current) {
        List<FumenPage> pages = pages(text);
        Data data = new Data().with("pages", pages.size());
        if (pages.isEmpty()) {
            BoardText.DrawnBoard drawn = BoardText.read(text);
            Board board = drawn.board();
            Piece piece = drawn.piece().map(DrawnPiece::piece).orElse(current);
            boolean chosen = drawn.piece().map(DrawnPiece::ambiguous).orElse(false);
            return data.with("position", checked(board, lifted(board, piece)))
                    .with("comment", chosen ? "The piece fits more than one orientation; " + piece + " is taken." : "")
                    .done();
        }
        FumenPage page = page(text, number);
        Piece piece = lifted(page.board(), page.piece().orElse(current));
        return data.with("position", checked(page.board(), piece))
                .with("comment", page.comment())
                .done();
    }
}
