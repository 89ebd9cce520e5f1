package io.github.minokick.polyomino;

import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.systems.KickTable;

/**
 * All that a system says about one shape.
 *
 * @param spawn where it appears in a well 10 wide whose visible rows are 0 to 19
 * @param block its spawn column is rounded up to a multiple of this: 1, or more once it is scaled
 */
record ShapeRules(ShapeKicks kicks, PolyPiece spawn, int block) {
    private static final int VISIBLE_ROWS = 20;
    private static final int STANDARD_WIDTH = 10;

    /** Returns the rules of a shape that has no lists yet, and spawns in the middle, just above the well. */
    static ShapeRules of(Polyomino shape) {
        int minX =
                Math.floorDiv(STANDARD_WIDTH - shape.facing(Orientation.NORTH).width(), 2);
        return new ShapeRules(
                ShapeKicks.none(shape), PolyPiece.ofBounds(shape, Orientation.NORTH, minX, VISIBLE_ROWS), 1);
    }

    static ShapeRules of(KickTable table, Tetromino type) {
        return new ShapeRules(ShapeKicks.of(table, type), PolyPiece.of(table.spawn(type, Board.empty())), 1);
    }

    Polyomino shape() {
        return spawn.shape();
    }

    ShapeRules withKicks(ShapeKicks others) {
        return new ShapeRules(others, spawn, block);
    }

    ShapeRules withKicks(KickText text) {
        return withKicks(kicks.with(text.lists()));
    }

    /** Returns these rules with a tetromino's lists in place of all of their own. */
    ShapeRules withKicksOf(KickTable table, Tetromino type) {
        return withKicks(ShapeKicks.none(shape()).with(ShapeKicks.of(table, type)::kicks));
    }

    ShapeRules withSpawn(PolyPiece piece) {
        return new ShapeRules(kicks, piece, piece.minX() % block == 0 ? block : 1);
    }

    ShapeRules raised(int rows) {
        return withSpawn(spawn.move(0, rows));
    }

    /** Returns the rules of the shape's mirror image, which spawns at the same position. */
    ShapeRules mirror(String name) {
        Polyomino image = shape().mirror(name);
        return new ShapeRules(
                kicks.mirror(image),
                PolyPiece.ofBounds(image, spawn.orientation().mirror(), spawn.minX(), spawn.minY()),
                block);
    }

    /** The big piece spawns in the middle, and as many blocks from the top of the well as the small one is rows. */
    ShapeRules scale(int factor) {
        Polyomino big = shape().scale(factor);
        int minX =
                Math.floorDiv(STANDARD_WIDTH - big.facing(spawn.orientation()).width(), 2);
        int minY = VISIBLE_ROWS + (spawn.minY() - VISIBLE_ROWS) * factor;
        return new ShapeRules(
                kicks.scale(factor), PolyPiece.ofBounds(big, spawn.orientation(), minX, minY), block * factor);
    }

    /** Carries the spawn over to a field of any size, by the rule that tetrominoes follow. */
    PolyPiece spawnOn(Playfield field) {
        int minY = Math.max(0, spawn.minY() + rise(field));
        return PolyPiece.ofBounds(shape(), spawn.orientation(), column(field.width()), minY);
    }

    private int column(int fieldWidth) {
        int width = spawn.maxX() - spawn.minX() + 1;
        int spare = fieldWidth - width;
        // The gap on the left less the gap on the right: an off-centre piece leans the same way at any width.
        int lean = 2 * spawn.minX() + width - STANDARD_WIDTH;
        int minX = (spare + lean + (lean < 0 ? 1 : 0)) / 2;
        // A big piece shifts by whole blocks, so it has to start on one to reach the left wall.
        return Math.max(0, Math.min(spare / block, (minX + block - 1) / block)) * block;
    }

    private int rise(Playfield field) {
        if (!(field instanceof Grid grid) || grid.spareRows() == 0) {
            return Math.min(0, field.height() - 1 - spawn.maxY());
        }
        int wellRows = grid.height() - grid.spareRows();
        int toWellTop = wellRows >= VISIBLE_ROWS
                ? wellRows - VISIBLE_ROWS
                : Math.min(0, wellRows - Math.min(VISIBLE_ROWS, spawn.maxY() + 1));
        return Math.min(toWellTop, grid.height() - 1 - kicks.highestYInATurn(spawn));
    }
}
