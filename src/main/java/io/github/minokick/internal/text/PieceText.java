package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.Limits;

/** The notation {@code T:north:4:1}. */
public final class PieceText {
    private PieceText() {}

    public static String print(Piece piece) {
        return piece.type() + ":" + Text.keyword(piece.orientation().name()) + ":" + piece.x() + ":" + piece.y();
    }

    public static Piece parse(String text) {
        int first = text.indexOf(':');
        int second = text.indexOf(':', first + 1);
        int last = text.lastIndexOf(':');
        if (second < 0 || text.indexOf(':', second + 1) != last) {
            throw new BadInputException("piece " + Text.quote(text)
                    + " does not have four parts; write type:orientation:x:y, such as T:north:4:1");
        }
        try {
            return Piece.of(
                    Tetromino.parse(text.substring(0, first)),
                    Orientation.parse(text.substring(first + 1, second)),
                    coordinate("x", text.substring(second + 1, last)),
                    coordinate("y", text.substring(last + 1)));
        } catch (BadInputException e) {
            throw new BadInputException("piece " + Text.quote(text) + ": " + e.getMessage());
        }
    }

    private static int coordinate(String axis, String text) {
        return Text.integer(axis, text, -Limits.MAX_COORDINATE, Limits.MAX_COORDINATE);
    }
}
