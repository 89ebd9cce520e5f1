package io.github.minokick.internal.kernel;

import io.github.minokick.Tetromino;
import io.github.minokick.moves.DropRule;
import io.github.minokick.spin.SpinDeclaration;
import io.github.minokick.systems.KickTable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One table's searches, each prepared on first use. They are kept for as long as the table is, so that making a new
 * generator does not compile them again. That is why this class must not hold the table.
 */
public final class TableSearches {
    static final int NEVER = -1;

    /** Compiling costs about as much as this many searches without a kernel, so a program that seldom asks is spared. */
    private static final int SEARCHES_BEFORE_COMPILING = 200;

    private static final Map<KickTable, TableSearches> KNOWN = new WeakHashMap<>();

    private final Map<List<?>, BitSearch> searches = new HashMap<>();
    private final int compileAfter;

    /** A kernel is compiled after this many searches, or {@link #NEVER}. */
    public TableSearches(int compileAfter) {
        this.compileAfter = compileAfter;
    }

    public static synchronized TableSearches of(KickTable table) {
        return KNOWN.computeIfAbsent(table, unused -> new TableSearches(SEARCHES_BEFORE_COMPILING));
    }

    /** Returns the search that finds these spins, or none if they are null. */
    public synchronized BitSearch search(
            KickTable table, Tetromino type, int width, DropRule dropRule, @Nullable SpinDeclaration spins) {
        return searches.computeIfAbsent(
                Arrays.asList(type, width, dropRule, spins),
                unused -> new BitSearch(
                        new PieceRules(table, type, RowPacking.of(width)), dropRule, spins, compileAfter));
    }
}
