package io.github.minokick.internal;

import io.github.minokick.RotationSystem;

/** A system whose carried state partly stops mattering once the piece has fallen, which keeps searches small. */
public interface DropAware {
    /**
     * Returns a system with less state that answers as this one does for every piece that is not where its last turn
     * left it, whether it fell or was shifted.
     */
    RotationSystem afterDrop();

    static RotationSystem afterDrop(RotationSystem system) {
        return system instanceof DropAware aware ? aware.afterDrop() : system;
    }
}
