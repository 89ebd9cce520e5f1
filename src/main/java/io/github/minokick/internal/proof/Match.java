package io.github.minokick.internal.proof;

import io.github.minokick.Piece;
import io.github.minokick.Rotation;

/** When two pieces count as the same result. */
public enum Match {
    PIECES,
    CELLS;

    public boolean same(Piece a, Piece b) {
        return a.equals(b) || (this == CELLS && a.cells().equals(b.cells()));
    }

    /** By cells, an O that is blocked is where an O that turned is. */
    public boolean same(Rotation a, Rotation b) {
        return (this == CELLS || a.turned() == b.turned()) && same(a.piece(), b.piece());
    }
}
