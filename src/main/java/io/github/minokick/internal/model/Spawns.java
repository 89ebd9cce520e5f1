package io.github.minokick.internal.model;

import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;

/** Carries a spawn position, stated for the standard field, over to a field of any size. */
public final class Spawns {
    private static final int VISIBLE_ROWS = 20;

    private Spawns() {}

    public static Piece guideline(Tetromino type) {
        return Piece.of(type, Orientation.NORTH, 4, VISIBLE_ROWS);
    }

    /** On a grid with spare rows the piece goes to the top of the game's own rows, or lower if it could not turn there. */
    public static Piece adapt(RotationSystem system, Piece standard, Playfield field) {
        Piece centred = centred(standard, field);
        if (!(field instanceof Grid grid) || grid.spareRows() == 0) {
            return centred;
        }
        int toWellTop = riseToWellTop(standard, grid.height() - grid.spareRows());
        int toCeiling = grid.height() - 1 - highestYInATurn(system, standard);
        return standard.move(centred.x() - standard.x(), Math.min(toWellTop, toCeiling));
    }

    /** A system made for a lower well keeps its row for as long as the piece is inside the game's. */
    private static int riseToWellTop(Piece standard, int wellRows) {
        return wellRows >= VISIBLE_ROWS
                ? wellRows - VISIBLE_ROWS
                : Math.min(0, wellRows - Math.min(VISIBLE_ROWS, standard.maxY() + 1));
    }

    private static int highestYInATurn(RotationSystem system, Piece standard) {
        Board open = Board.empty(Limits.STANDARD_WIDTH, Limits.MAX_HEIGHT);
        int highest = standard.maxY();
        for (Turn turn : system.turns()) {
            highest = Math.max(
                    highest, system.rotate(open, standard, turn).piece().maxY());
        }
        return highest;
    }

    private static Piece centred(Piece standard, Playfield field) {
        int pieceWidth = Shapes.width(Shapes.of(standard.type(), standard.orientation()));
        // The left gap less the right: a piece that cannot be centred leans the same way at any width.
        int lean = 2 * standard.minX() + pieceWidth - Limits.STANDARD_WIDTH;
        int spare = field.width() - pieceWidth;
        int minX = Math.max(0, Math.min(spare, (spare + lean + (lean < 0 ? 1 : 0)) / 2));
        return standard.move(minX - standard.minX(), Math.min(0, field.height() - 1 - standard.maxY()));
    }
}
