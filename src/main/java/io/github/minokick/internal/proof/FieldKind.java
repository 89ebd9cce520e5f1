package io.github.minokick.internal.proof;

import io.github.minokick.Board;
import io.github.minokick.Playfield;

/** The library's own playfields, each of which a system could recognise and treat in its own way. */
public enum FieldKind {
    BOARD,
    Y_UP_GRID,
    Y_DOWN_GRID;

    /** Returns a field of this kind with a board's cells. */
    public Playfield of(Board board) {
        int height = board.height();
        return switch (this) {
            case BOARD -> board;
            case Y_UP_GRID -> Playfield.yUp(board.width(), height, board::isSolid);
            case Y_DOWN_GRID ->
                Playfield.yDown(board.width(), height, (column, row) -> board.isSolid(column, height - 1 - row));
        };
    }
}
