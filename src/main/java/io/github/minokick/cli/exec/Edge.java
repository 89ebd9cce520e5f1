package io.github.minokick.cli.exec;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import java.util.Set;

/** A side of the field, past which a program may read outside its array. */
enum Edge {
    LEFT("the left wall"),
    RIGHT("the right wall"),
    FLOOR("the floor"),
    TOP("the top");

    /** An upright I that lies down and kicks twice reaches this far from where it stood. */
    private static final int REACH = 4;

    final String words;

    Edge(String words) {
        this.words = words;
    }

    /** Returns the move that puts some edges out of a piece's reach, but takes it no further than the middle. */
    static Offset awayFrom(Set<Edge> edges, Piece piece, int width, int rows) {
        int left = piece.minX();
        int right = width - 1 - piece.maxX();
        int below = piece.minY();
        int above = rows - 1 - piece.maxY();
        return new Offset(
                LEFT.push(edges, left, right) - RIGHT.push(edges, right, left),
                FLOOR.push(edges, below, above) - TOP.push(edges, above, below));
    }

    private int push(Set<Edge> edges, int gap, int oppositeGap) {
        return edges.contains(this) ? Math.max(0, Math.min(REACH - gap, (oppositeGap - gap) / 2)) : 0;
    }

    /** Moves the picture on a board's lowest rows. An edge that comes into view becomes filled cells. */
    static Board moved(Board board, int rows, Offset move) {
        if (move.equals(Offset.ZERO)) {
            return board;
        }
        Board moved = Board.empty(board.width(), board.height());
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < board.width(); x++) {
                moved = board.isSolid(x - move.dx(), y - move.dy()) ? moved.withFilled(x, y) : moved;
            }
        }
        return moved;
    }
}
