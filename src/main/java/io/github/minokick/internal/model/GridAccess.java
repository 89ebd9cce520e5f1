package io.github.minokick.internal.model;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Lets a kick table ask a game's predicate directly, after checking the walls once for a whole test, and lets other
 * shapes count rows as the game does. {@link Grid} supplies the one instance, before any grid exists.
 */
public abstract class GridAccess {
    private static @Nullable GridAccess supplied;

    /** A constant, so that the JIT compiler inlines calls to it. */
    private static final class Holder {
        static final GridAccess INSTANCE = requireNonNull(supplied);
    }

    public static void supply(GridAccess access) {
        supplied = access;
    }

    public static Grid.Filled predicateOf(Grid grid) {
        return Holder.INSTANCE.predicate(grid);
    }

    /** Returns the game's number for the row at a height. */
    public static int rowOf(Grid grid, int y) {
        return Holder.INSTANCE.row(grid, y);
    }

    /** Returns what is added to a row's number to get the row above: 1 or -1. */
    public static int upward(Grid grid) {
        return rowOf(grid, 1) - rowOf(grid, 0);
    }

    /** Turns the lowest y of some rows into their smallest row, or the reverse. A long cannot wrap round here. */
    public static long flipSpan(Grid grid, long first, int rows) {
        return upward(grid) > 0 ? first : rowOf(grid, 0) - (first + rows - 1);
    }

    protected abstract Grid.Filled predicate(Grid grid);

    protected abstract int row(Grid grid, int y);
}
