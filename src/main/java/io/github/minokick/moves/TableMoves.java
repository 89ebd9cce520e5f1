package io.github.minokick.moves;

import io.github.minokick.Grid;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.bitsearch.BitSearch;
import io.github.minokick.internal.bitsearch.TableSearches;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.PieceAccess;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.systems.KickTable;
import org.jspecify.annotations.Nullable;

/** The bit-parallel search for one table, drop rule and spin rule, in the terms of the API. */
final class TableMoves {
    private static final int TYPES = Tetromino.values().length;

    private final KickTable table;
    private final DropRule dropRule;
    private final @Nullable SpinRule spinRule;
    private final TableSearches prepared;
    private final @Nullable BitSearch[] searches = new BitSearch[(Limits.MAX_WIDTH + 1) * TYPES];

    TableMoves(KickTable table, DropRule dropRule, @Nullable SpinRule spinRule, TableSearches prepared) {
        this.table = table;
        this.dropRule = dropRule;
        this.spinRule = spinRule;
        this.prepared = prepared;
    }

    /** Returns null for a system without fixed kick lists. */
    static @Nullable TableMoves of(RotationSystem system, DropRule dropRule, @Nullable SpinRule spinRule) {
        return system instanceof KickTable table
                ? new TableMoves(table, dropRule, spinRule, TableSearches.of(table))
                : null;
    }

    /** Another playfield may have its own idea of walls, or of what fits. */
    static boolean serves(Playfield field) {
        return field instanceof PackedBoard || field instanceof Grid;
    }

    Placements placements(Playfield field, Piece start) {
        PackedBoard board = field instanceof PackedBoard packed ? packed : PackedBoard.copyOf(field);
        BitSearch known = searches[board.width() * TYPES + (PieceAccess.shapeOf(start) >> 2)];
        return (known != null ? known : search(start.type(), board.width())).find(board, start, Placements::new);
    }

    BitSearch search(Tetromino type, int width) {
        // All fields of a search are final, so a race between threads costs at most a second one on the same plan.
        int slot = width * TYPES + type.ordinal();
        BitSearch search = searches[slot];
        if (search == null) {
            search = prepared.search(table, type, width, dropRule, spinRule);
            searches[slot] = search;
        }
        return search;
    }

    TableMoves withoutSpins() {
        return new TableMoves(table, dropRule, null, prepared);
    }
}
