package io.github.minokick.internal.kernel;

import io.github.minokick.Tetromino;
import io.github.minokick.moves.DropRule;
import io.github.minokick.systems.KickTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One table's plans, each prepared on first use. They are kept for as long as the table is, so that making a new
 * generator does not compile them again. That is why this class must not hold the table.
 */
public final class TableSearches {
    /** Compiling costs about as much as this many searches in loops, so a program that seldom asks is spared. */
    private static final int SEARCHES_BEFORE_COMPILING = 200;

    private static final Map<KickTable, TableSearches> KNOWN = new WeakHashMap<>();

    private final Map<List<?>, SearchPlan> plans = new HashMap<>();
    private final int compileAfter;

    /** Starts with no plans. A kernel is compiled after this many searches, or never if the number is negative. */
    public TableSearches(int compileAfter) {
        this.compileAfter = compileAfter;
    }

    public static synchronized TableSearches of(KickTable table) {
        return KNOWN.computeIfAbsent(table, unused -> new TableSearches(SEARCHES_BEFORE_COMPILING));
    }

    public BitSearch search(KickTable table, Tetromino type, int width, DropRule dropRule, @Nullable SpinJudge spins) {
        SearchPlan plan = plan(table, type, width, dropRule, spins != null);
        return new BitSearch(plan, spins == null ? null : new SpinFinder(table, plan, spins));
    }

    private synchronized SearchPlan plan(
            KickTable table, Tetromino type, int width, DropRule dropRule, boolean forSpins) {
        return plans.computeIfAbsent(
                List.of(type, width, dropRule, forSpins),
                unused -> new SearchPlan(
                        new PieceRules(table, type, Layout.of(width)), dropRule, forSpins, compileAfter));
    }
}
