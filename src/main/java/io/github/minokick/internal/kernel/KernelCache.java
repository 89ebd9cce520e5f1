package io.github.minokick.internal.kernel;

import io.github.minokick.internal.kernel.Kernel.Origin;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The kernels of one search, by origin and number of words, each compiled once it has been asked for often enough.
 * Threads may share it: its races only decide which of two equal searches runs.
 */
final class KernelCache {
    private static final int ORIGINS = Origin.values().length;
    private static final int SLOTS = ORIGINS * (Kernel.MAX_WORDS + 1);

    @SuppressWarnings("unchecked")
    private final @Nullable ToLongFunction<long[]>[] kernels = (ToLongFunction<long[]>[]) new ToLongFunction<?>[SLOTS];

    private final int[] requests = new int[SLOTS];
    private final BiFunction<Origin, Integer, Kernel> describe;
    private final int compileAfter;

    KernelCache(BiFunction<Origin, Integer, Kernel> describe, int compileAfter) {
        this.describe = describe;
        this.compileAfter = compileAfter;
    }

    @Nullable
    ToLongFunction<long[]> get(Origin origin, int words) {
        if (words > Kernel.MAX_WORDS) {
            return null;
        }
        int slot = ORIGINS * words + origin.ordinal();
        ToLongFunction<long[]> kernel = kernels[slot];
        return kernel != null || requests[slot] > compileAfter ? kernel : compileWhenDue(slot, origin, words);
    }

    private synchronized @Nullable ToLongFunction<long[]> compileWhenDue(int slot, Origin origin, int words) {
        if (requests[slot] == compileAfter) {
            kernels[slot] = describe.apply(origin, words).compile();
        }
        requests[slot]++;
        return kernels[slot];
    }

    /** Has each kernel compiled when it is first needed. */
    synchronized void compileEagerly() {
        for (int slot = 0; slot < SLOTS; slot++) {
            requests[slot] = Math.max(requests[slot], compileAfter);
        }
    }

    boolean isEmpty() {
        return Arrays.stream(kernels).allMatch(kernel -> kernel == null);
    }
}
