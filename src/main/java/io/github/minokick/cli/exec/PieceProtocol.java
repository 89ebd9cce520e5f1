package io.github.minokick.cli.exec;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Turn;
import io.github.minokick.systems.YAxis;

/** The lines of {@code batch}, so that {@code batch} itself can be the program. */
record PieceProtocol(String system) implements Protocol {
    @Override
    public YAxis axis() {
        return YAxis.UP;
    }

    @Override
    public String question(Board board, Piece start, Turn turn) {
        return String.join("\t", system, board.toString(), start.toString(), turn.id());
    }

    @Override
    public String print(Board board, Piece piece) {
        return piece.toString();
    }

    @Override
    public Piece parse(String answer, Board board, Piece start, Turn turn) {
        Piece piece = Piece.parse(answer);
        if (piece.type() != start.type()) {
            throw Protocol.wrongShape(answer, start);
        }
        return piece;
    }
}
