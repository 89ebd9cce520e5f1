package io.github.minokick.spin;

/** How good a spin is. The constants are in rising order, so the better of two compares greater. */
public enum Spin {
    /** No spin. */
    NONE,
    /** A mini spin. */
    MINI,
    /** A full spin. */
    FULL
}
