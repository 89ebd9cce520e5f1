package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;

/**
 * A turn to try, made by {@link KickCases}.
 *
 * @param board the board
 * @param start the piece before the turn, which fits the board
 * @param turn the turn
 */
public record KickCase(Board board, Piece start, Turn turn) {
    /** Checks that no part is null. */
    public KickCase {
        requireNonNull(board, "board");
        requireNonNull(start, "start");
        requireNonNull(turn, "turn");
    }

    /** Returns a system's answer to this case. */
    public Rotation under(RotationSystem system) {
        return system.rotate(board, start, turn);
    }

    /** Returns the form {@code T:north:4:1 cw on XXX...XXXX}, whose piece and board parse back. */
    @Override
    public String toString() {
        return start + " " + turn.id() + " on " + board;
    }
}
