package io.github.minokick.internal;

import io.github.minokick.RotationSystem;

/** A system whose carried state partly stops mattering once the piece has fallen, which keeps searches small. */
public interface DropAware {
    /** Returns a system with less state that answers as this one does, for a piece that fell after its last turn. */
    RotationSystem afterDrop();

    static RotationSystem afterDrop(RotationSystem system) {
        return system instanceof DropAware aware ? aware.afterDrop() : system;
    }
}
