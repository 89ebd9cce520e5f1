package io.github.minokick.cli.exec;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.internal.proof.WrongAnswer;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.YAxis;

/** How a turn is put to a program, and how it writes the turned piece. Under each, it may answer {@code blocked}. */
public interface Protocol {
    /** Returns the protocol of {@code batch}, whose lines start with the reference as the user typed it. */
    static Protocol pieces(String reference) {
        return new PieceProtocol(reference.replaceAll("\\p{Cntrl}", " "));
    }

    /** Returns the protocol that gives a piece as four cells, with rows counted from the top. */
    static Protocol cells(boolean openTop) {
        return new CellProtocol(openTop ? TestField.ROWS_OF_SKY : 0);
    }

    /** Returns which way rows are counted. */
    YAxis axis();

    /** Returns the line that asks for a turn, without its line break. */
    String question(Board board, Piece start, Turn turn);

    /** Writes a piece as a program should. */
    String print(Board board, Piece piece);

    /**
     * Reads the piece of an answer.
     *
     * @throws BadInputException if the answer is not in the protocol's form
     * @throws WrongAnswer if it is, but has another shape than the start
     */
    Piece parse(String answer, Board board, Piece start, Turn turn);

    static WrongAnswer wrongShape(String answer, Piece start) {
        return new WrongAnswer("gives " + Text.quote(answer) + ", which is not the shape of " + start.type());
    }
}
