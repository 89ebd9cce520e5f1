package io.github.minokick.moves;

import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.bitsearch.BitSearch;
import io.github.minokick.internal.bitsearch.Layout;
import io.github.minokick.internal.bitsearch.PackedPerft;
import io.github.minokick.internal.bitsearch.SpinFinder;
import io.github.minokick.internal.bitsearch.TableSearches;
import io.github.minokick.internal.bitsearch.Workspace;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.systems.KickTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bit-parallel search for one table, drop rule and spin rule, in the terms of the API. */
final class TableMoves {
    private static final ThreadLocal<Workspace> WORKSPACE = ThreadLocal.withInitial(Workspace::new);

    private final KickTable table;
    private final DropRule dropRule;
    private final @Nullable SpinRule spinRule;
    private final TableSearches searches;

    TableMoves(KickTable table, DropRule dropRule, @Nullable SpinRule spinRule, TableSearches searches) {
        this.table = table;
        this.dropRule = dropRule;
        this.spinRule = spinRule;
        this.searches = searches;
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
        PackedBoard board = (PackedBoard) Board.copyOf(field);
        if (!board.fits(start)) {
            return Placements.none(start.type());
        }
        BitSearch search = search(start.type(), board.width());
        Workspace space = WORKSPACE.get();
        Layout layout = search.rules.layout;
        space.load(layout, board);
        int orientation = start.orientation().ordinal();
        // A rule may see a spin above the stack, where the usual search does not track what is reached.
        int count = spinRule == null
                ? search.search(space, dropRule, orientation, start.minX(), start.minY())
                : search.searchFromStart(space, dropRule, orientation, start.minX(), start.minY());
        int words = space.words;
        long[] sets = spinRule == null
                ? space.copyOfFound()
                : new SpinFinder(table, search.rules, board, space).find(spinRule);
        return new Placements(start.type(), layout, 0, words, count, sets);
    }

    BitSearch search(Tetromino type, int width) {
        return searches.of(table, type, width);
    }

    /** Returns a counter for boards of this size, or null if they are too wide for one. */
    @Nullable
    PackedPerft perft(Board board, List<Piece> queue) {
        return PackedPerft.of(type -> search(type, board.width()), dropRule, board, queue);
    }
}
