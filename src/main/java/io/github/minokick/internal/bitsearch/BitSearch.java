package io.github.minokick.internal.bitsearch;

import io.github.minokick.internal.bitsearch.Kernel.Origin;
import io.github.minokick.moves.DropRule;
import java.util.Arrays;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The bit-parallel search for one type, table and width. It picks where to begin, and runs a compiled {@link Kernel}
 * once that has become worth making, or else the {@link LoopSearch}. Threads may share it: its races only decide which
 * of two equal searches runs.
 */
public final class BitSearch {
    /** Compiling costs about as much as this many searches in loops, so a program that asks only now and then is spared. */
    static final int SEARCHES_BEFORE_COMPILING = 200;

    private static final int SLOTS = Kernel.MAX_WORDS + 1;

    public final PieceRules rules;
    private final Layout layout;
    private final OpenSky sky;
    private final int compileAfter;
    private final @Nullable ToLongBiFunction<long[], long[]>[] kernels = noKernels();
    private final int[] searches = new int[2 * SLOTS];

    BitSearch(PieceRules rules, int compileAfter) {
        this.rules = rules;
        this.layout = rules.layout;
        this.sky = new OpenSky(rules);
        this.compileAfter = compileAfter;
    }

    @SuppressWarnings("unchecked")
    private static @Nullable ToLongBiFunction<long[], long[]>[] noKernels() {
        return (ToLongBiFunction<long[], long[]>[]) new ToLongBiFunction<?, ?>[2 * SLOTS];
    }

    /** Returns the number of placements, by the quickest way. The start is a position at which the piece fits. */
    public int search(Workspace space, DropRule dropRule, int orientation, int x, int y) {
        if (space.stackHeight > highestSkyStack(dropRule, orientation, y, space.height)) {
            return searchFromStart(space, dropRule, orientation, x, y);
        }
        return searchFromSky(space);
    }

    /** Returns the highest stack on which {@link #searchFromSky} gives the right answer for such a start. */
    int highestSkyStack(DropRule dropRule, int orientation, int y, int height) {
        return dropRule == DropRule.SOFT ? sky.highestStack(orientation, y, height) : -1;
    }

    int searchFromSky(Workspace space) {
        space.skyIsReached = true;
        int words = layout.wordOf(space.stackHeight) + 1;
        ToLongBiFunction<long[], long[]> kernel = kernel(Origin.SKY, words);
        if (kernel == null) {
            return LoopSearch.fromSky(rules, space);
        }
        space.words = words;
        return (int) kernel.applyAsLong(space.board, space.sets);
    }

    /** Like {@link #search}, but every position that it leaves as reached really can be. */
    public int searchFromStart(Workspace space, DropRule dropRule, int orientation, int x, int y) {
        space.skyIsReached = false;
        int searched = rules.searched(orientation);
        // Kernels know no ceiling, so an upright I in their top row has to be under it.
        for (int words = layout.wordOf(Math.max(space.stackHeight, y)) + 1;
                dropRule == DropRule.SOFT && words * layout.rowsPerWord + 3 <= space.height;
                words++) {
            ToLongBiFunction<long[], long[]> kernel = kernel(Origin.START, words);
            if (kernel == null) {
                break;
            }
            space.words = words;
            Arrays.fill(space.sets, space.index(Workspace.SPARE, 0), space.index(Workspace.SPARE, 4), 0);
            space.sets[space.index(Workspace.SPARE, searched) + layout.wordOf(y)] = layout.bitOf(x, y);
            long count = kernel.applyAsLong(space.board, space.sets);
            if (count >= 0) {
                return (int) count;
            }
        }
        return LoopSearch.fromStart(rules, dropRule, space, searched, x, y);
    }

    private @Nullable ToLongBiFunction<long[], long[]> kernel(Origin origin, int words) {
        if (words > Kernel.MAX_WORDS) {
            return null;
        }
        int slot = origin.ordinal() * SLOTS + words;
        ToLongBiFunction<long[], long[]> kernel = kernels[slot];
        return kernel != null || searches[slot] > compileAfter ? kernel : compileWhenDue(slot, origin, words);
    }

    private synchronized @Nullable ToLongBiFunction<long[], long[]> compileWhenDue(int slot, Origin origin, int words) {
        if (searches[slot] == compileAfter) {
            kernels[slot] = Kernel.compile(rules, origin, words);
        }
        searches[slot]++;
        return kernels[slot];
    }

    /** Has each kernel compiled when it is first needed, for a caller that knows that it will search very often. */
    public synchronized void compileEagerly() {
        Arrays.setAll(searches, slot -> Math.max(searches[slot], compileAfter));
    }

    /** Returns the kernels made so far, so that tests can tell that they ran. */
    public long compiledKernels() {
        return Arrays.stream(kernels).filter(kernel -> kernel != null).count();
    }
}
