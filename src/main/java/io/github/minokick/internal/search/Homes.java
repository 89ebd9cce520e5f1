package io.github.minokick.internal.search;

import io.github.minokick.RotationSystem;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The states met by one {@link FloodSearch} that remember where they have the piece, each once. */
final class Homes {
    private static final int MAX_IN_ALL = 200_000;
    private static final int MAX_AT_A_POSITION = 64;

    /** A state at its position. The layer is that of the same state without the memory. */
    record Home(
            RotationSystem system,
            int position,
            Layer layer,
            @Nullable Home earlierHere) {}

    private final @Nullable Home[] latest;
    private final Queue<Home> untried = new ArrayDeque<>();
    private int count;
    private boolean isCrowded;

    Homes(FitMap fits) {
        latest = new Home[Long.SIZE * fits.words()];
    }

    /** Returns whether it is new. */
    boolean add(RotationSystem system, int position, Layer layer) {
        int here = 0;
        for (Home known = latest[position]; known != null; known = known.earlierHere()) {
            if (known.system().equals(system)) {
                return false;
            }
            here++;
        }
        isCrowded |= ++count > MAX_IN_ALL || here > MAX_AT_A_POSITION;
        Home home = new Home(system, position, layer, latest[position]);
        latest[position] = home;
        return untried.add(home);
    }

    boolean isCrowded() {
        return isCrowded;
    }

    @Nullable
    Home nextUntried() {
        return untried.poll();
    }
}
