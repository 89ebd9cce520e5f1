package io.github.minokick.testing;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;

/**
 * One turn to try.
 *
 * @param plain the array that the board was copied from, read cell by cell
 */
public record TurnCase(Board board, Playfield plain, Piece piece, Turn turn) {
    public Rotation under(RotationSystem system) {
        return system.rotate(board, piece, turn);
    }

    /** Sorts an answer into {@code blocked}, {@code kicked} or {@code unkicked}, for coverage checks. */
    public static String kindOf(Rotation rotation) {
        if (!rotation.turned()) {
            return "blocked";
        }
        return rotation.kick().orElseThrow().equals(Offset.ZERO) ? "unkicked" : "kicked";
    }

    /** Returns the arguments of the {@code rotate} command. */
    @Override
    public String toString() {
        return "--board " + board + " " + piece + " " + turn.id();
    }
}
