package io.github.minokick.internal.model;

import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import java.util.ArrayList;
import java.util.List;

/** Carries a spawn position, stated for the standard field, over to a field of any size. */
public final class Spawns {
    public static final int VISIBLE_ROWS = 20;

    private Spawns() {}

    public static Piece guideline(Tetromino type) {
        return Piece.of(type, Orientation.NORTH, 4, VISIBLE_ROWS);
    }

    /** Returns a new list of each type's Guideline spawn, in the order of the types. */
    public static List<Piece> guideline() {
        List<Piece> spawns = new ArrayList<>();
        for (Tetromino type : Tetromino.values()) {
            spawns.add(guideline(type));
        }
        return spawns;
    }

    public static Piece adapt(RotationSystem system, Piece standard, Playfield field) {
        int width = Shapes.width(PieceAccess.shapeOf(standard));
        int highest = spareRows(field) == 0 ? standard.maxY() : highestYInATurn(system, standard);
        return standard.move(
                column(field, standard.minX(), width) - standard.minX(), rise(field, standard.maxY(), highest));
    }

    /** Returns the leftmost column of a piece that has the given one on the standard field. */
    public static int column(Playfield field, int standardMinX, int pieceWidth) {
        // The left gap less the right: a piece that cannot be centred leans the same way at any width.
        int lean = 2 * standardMinX + pieceWidth - Limits.STANDARD_WIDTH;
        int spare = field.width() - pieceWidth;
        return Math.max(0, Math.min(spare, (spare + lean + (lean < 0 ? 1 : 0)) / 2));
    }

    /**
     * Returns how many rows higher a piece spawns than on the standard field. On a grid with spare rows it goes to the
     * top of the game's own rows, or lower if it could not turn there.
     */
    public static int rise(Playfield field, int standardMaxY, int highestYInATurn) {
        int spareRows = spareRows(field);
        if (spareRows == 0) {
            return Math.min(0, field.height() - 1 - standardMaxY);
        }
        return Math.min(riseToWellTop(standardMaxY, field.height() - spareRows), field.height() - 1 - highestYInATurn);
    }

    private static int spareRows(Playfield field) {
        return field instanceof Grid grid ? grid.spareRows() : 0;
    }

    /** A system made for a lower well keeps its row for as long as the piece is inside the game's. */
    private static int riseToWellTop(int standardMaxY, int wellRows) {
        return wellRows >= VISIBLE_ROWS
                ? wellRows - VISIBLE_ROWS
                : Math.min(0, wellRows - Math.min(VISIBLE_ROWS, standardMaxY + 1));
    }

    private static int highestYInATurn(RotationSystem system, Piece standard) {
        Grid open = Grid.yUp(Limits.STANDARD_WIDTH, Limits.MAX_HEIGHT, (column, row) -> false);
        int highest = standard.maxY();
        for (Turn turn : system.turns()) {
            highest = Math.max(
                    highest, system.rotate(open, standard, turn).piece().maxY());
        }
        return highest;
    }
}
