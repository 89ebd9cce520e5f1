package io.github.minokick.internal.search;

/** How a way to a placement ends. */
public enum Ending {
    /** The keys leave the piece at rest. */
    AT_REST,
    /** A hard drop follows the keys, and is not one of them. */
    HARD_DROP
}
