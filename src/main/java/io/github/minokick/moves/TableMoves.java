package io.github.minokick.moves;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.kernel.BitSearch;
import io.github.minokick.internal.kernel.SpinJudge;
import io.github.minokick.internal.kernel.TableSearches;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.PieceAccess;
import io.github.minokick.spin.SpinDeclaration;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.systems.KickTable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bit-parallel search for one table, drop rule and spin rule, in the terms of the API. */
final class TableMoves {
    private static final int TYPES = Tetromino.values().length;

    private final KickTable table;
    private final DropRule dropRule;
    private final @Nullable SpinRule spinRule;
    private final TableSearches prepared;

    /** The searches for what the spin rule last declared. All fields are final, so threads may race to replace it. */
    private Searches searches = new Searches(SpinDeclaration.NOTHING);

    private static final class Searches {
        final SpinDeclaration declared;
        final @Nullable BitSearch[] byWidthAndType = new BitSearch[(Limits.MAX_WIDTH + 1) * TYPES];

        Searches(SpinDeclaration declared) {
            this.declared = declared;
        }
    }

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

    /** Returns null where no kernel serves. */
    @Nullable
    Placements placements(Playfield field, Piece start) {
        PackedBoard board = field instanceof PackedBoard packed ? packed : PackedBoard.copyOf(field);
        return search(PieceAccess.shapeOf(start) >> 2, board.width()).find(board, start, Placements::new);
    }

    BitSearch search(Tetromino type, int width) {
        return search(type.ordinal(), width);
    }

    @SuppressWarnings("ReferenceEquality") // A rule usually returns the same value, which spares comparing its lists.
    private BitSearch search(int type, int width) {
        Searches known = searches;
        if (spinRule != null) {
            SpinDeclaration declared = spinRule.declaration();
            if (!Objects.equals(declared, known.declared)) {
                known = new Searches(declared);
                searches = known;
            }
        }
        BitSearch search = known.byWidthAndType[width * TYPES + type];
        return search != null ? search : prepare(known, Tetromino.values()[type], width);
    }

    /** All fields of a search are final, so threads may race to store it. */
    private BitSearch prepare(Searches known, Tetromino type, int width) {
        boolean maySpin = spinRule != null && SpinJudge.of(spinRule, known.declared, type) != null;
        BitSearch search = prepared.search(table, type, width, dropRule, maySpin ? known.declared : null);
        known.byWidthAndType[width * TYPES + type.ordinal()] = search;
        return search;
    }

    TableMoves withoutSpins() {
        return new TableMoves(table, dropRule, null, prepared);
    }
}
