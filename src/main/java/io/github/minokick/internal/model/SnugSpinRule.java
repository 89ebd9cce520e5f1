package io.github.minokick.internal.model;

import io.github.minokick.Tetromino;

/**
 * A spin rule that can say where a spin is at all possible. A move generator then has to find out how a piece gets
 * there only for those few positions.
 */
public interface SnugSpinRule {
    /** Tells whether a piece of this type may spin by having three solid corners around its centre. */
    boolean countsCorners(Tetromino type);

    /** Tells whether a piece of this type may spin by being unable to move. */
    boolean countsImmobility(Tetromino type);
}
