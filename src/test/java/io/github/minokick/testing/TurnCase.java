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
    public static TurnCase of(Board board, Piece piece, Turn turn) {
        return new TurnCase(board, Boards.plain(board), piece, turn);
    }

    public static TurnCase of(String board, String piece, Turn turn) {
        return of(Board.parse(board), Piece.parse(piece), turn);
    }

    public Rotation under(RotationSystem system) {
        return system.rotate(board, piece, turn);
    }

    /** Makes this turn, and returns the answer to the opposite one straight after it. */
    public Rotation backUnder(RotationSystem system) {
        Rotation there = under(system);
        return system.after(there).rotate(board, there.piece(), turn.opposite());
    }

    /** Returns this case flipped left to right. */
    public TurnCase mirror() {
        return of(board.mirror(), piece.mirror(board), turn.opposite());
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
