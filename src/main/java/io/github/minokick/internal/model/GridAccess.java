package io.github.minokick.internal.model;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Lets a kick table ask a game's predicate directly, after checking the walls once for a whole test. {@link Grid}
 * supplies the one instance, before any grid exists.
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

    protected abstract Grid.Filled predicate(Grid grid);

    protected abstract int row(Grid grid, int y);
}
