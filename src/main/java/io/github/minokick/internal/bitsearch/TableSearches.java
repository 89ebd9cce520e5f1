package io.github.minokick.internal.bitsearch;

import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.systems.KickTable;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One table's searches, each prepared on first use. They are kept for as long as the table is, so that making a new
 * generator does not compile them again. That is why this class must not hold the table.
 */
public final class TableSearches {
    private static final int TYPES = Tetromino.values().length;
    private static final Map<KickTable, TableSearches> KNOWN = new WeakHashMap<>();

    private final @Nullable BitSearch[] searches = new BitSearch[(Limits.MAX_WIDTH + 1) * TYPES];
    private final int compileAfter;

    public TableSearches(int compileAfter) {
        this.compileAfter = compileAfter;
    }

    public static synchronized TableSearches of(KickTable table) {
        return KNOWN.computeIfAbsent(table, unused -> new TableSearches(BitSearch.SEARCHES_BEFORE_COMPILING));
    }

    public BitSearch of(KickTable table, Tetromino type, int width) {
        // All fields of a search are final, so it may be read without the lock.
        int slot = width * TYPES + type.ordinal();
        BitSearch search = searches[slot];
        return search != null ? search : prepare(slot, table, type, width);
    }

    /** A second copy would compile all its kernels again. */
    private synchronized BitSearch prepare(int slot, KickTable table, Tetromino type, int width) {
        BitSearch search = searches[slot];
        if (search == null) {
            search = new BitSearch(new PieceRules(table, type, Layout.of(width)), compileAfter);
            searches[slot] = search;
        }
        return search;
    }
}
