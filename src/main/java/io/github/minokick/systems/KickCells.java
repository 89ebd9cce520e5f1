package io.github.minokick.systems;

import io.github.minokick.Cell;
import io.github.minokick.Grid;
import io.github.minokick.Piece;
import io.github.minokick.internal.model.GridAccess;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.PieceAccess;
import io.github.minokick.internal.model.RotationBits;
import io.github.minokick.internal.model.Shapes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One test of a transition as the cells that it needs free, relative to the centre before the turn, with a link to the
 * next test. They are fields, not arrays, so that little stands between a call and its hard-to-predict branches.
 */
final class KickCells {
    private final int minX;
    private final int minY;
    private final int maxX;
    private final int x0;
    private final int y0;
    private final int x1;
    private final int y1;
    private final int x2;
    private final int y2;
    private final int x3;
    private final int y3;
    private final long outcome;
    private final @Nullable KickCells next;

    private KickCells(Piece start, long outcome, @Nullable KickCells next) {
        this.outcome = outcome;
        this.next = next;
        Piece end = RotationBits.end(start, outcome);
        minX = end.minX();
        minY = end.minY();
        maxX = end.maxX();
        // The likeliest to be filled come first: those that the piece does not already cover, and then the lowest.
        List<Cell> cells = new ArrayList<>();
        int uncovered = 0;
        for (Cell cell : end.cells()) {
            boolean covered = Shapes.covers(PieceAccess.shapeOf(start), cell.x(), cell.y());
            cells.add(covered ? uncovered : 0, cell);
            uncovered += covered ? 0 : 1;
        }
        x0 = cells.get(0).x();
        y0 = cells.get(0).y();
        x1 = cells.get(1).x();
        y1 = cells.get(1).y();
        x2 = cells.get(2).x();
        y2 = cells.get(2).y();
        x3 = cells.get(3).x();
        y3 = cells.get(3).y();
    }

    /** Takes a piece centred on the origin, and each of one or more tests as the outcome that it has if it wins. */
    static KickCells chain(Piece start, long[] tests) {
        KickCells first = new KickCells(start, tests[tests.length - 1], null);
        for (int test = tests.length - 2; test >= 0; test--) {
            first = new KickCells(start, tests[test], first);
        }
        return first;
    }

    /**
     * Every test must lie under the grid's spare rows. It reads as few cells as it can, since each read doubles the
     * branches of a proof that stands behind the grid.
     */
    long resolve(Grid grid, int x, int y) {
        Grid.Filled filled = GridAccess.predicateOf(grid);
        int row = GridAccess.rowOf(grid, y);
        int upward = GridAccess.rowOf(grid, y + 1) - row;
        for (KickCells test = this; test != null; test = test.next) {
            if (test.clearsWallsAndFloor(x, y, grid.width())
                    && !filled.at(x + test.x0, row + upward * test.y0)
                    && !filled.at(x + test.x1, row + upward * test.y1)
                    && !filled.at(x + test.x2, row + upward * test.y2)
                    && !filled.at(x + test.x3, row + upward * test.y3)) {
                return test.outcome;
            }
        }
        return RotationBits.BLOCKED;
    }

    /** Every test must lie under the ceiling. */
    long resolve(PackedBoard board, int x, int y) {
        int width = board.width();
        int centre = y * width + x;
        for (KickCells test = this; test != null; test = test.next) {
            if (test.clearsWallsAndFloor(x, y, width)
                    && !board.isSet(centre + test.y0 * width + test.x0)
                    && !board.isSet(centre + test.y1 * width + test.x1)
                    && !board.isSet(centre + test.y2 * width + test.x2)
                    && !board.isSet(centre + test.y3 * width + test.x3)) {
                return test.outcome;
            }
        }
        return RotationBits.BLOCKED;
    }

    private boolean clearsWallsAndFloor(int x, int y, int width) {
        return ((x + minX) | (width - 1 - x - maxX) | (y + minY)) >= 0;
    }
}
