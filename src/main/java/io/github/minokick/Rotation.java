package io.github.minokick;

import io.github.minokick.internal.model.PackedRotation;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The answer to a turn: an immutable value that says whether the piece turned and where it is now. A system that
 * knows more adds which test won, the kick, and whether that kick upgrades a T-spin. Two rotations are equal when all
 * of that is, and equal rotations lead a system to equal {@linkplain RotationSystem#after states}.
 */
public sealed interface Rotation permits PackedRotation {
    /**
     * Returns a successful turn from one piece to another, with no word on how it came about.
     *
     * @throws BadInputException if the pieces are of different types
     */
    static Rotation of(Piece start, Piece end) {
        return PackedRotation.between(start, end);
    }

    /** Returns the answer for a turn that is blocked, or that the system lacks. */
    static Rotation blocked(Piece start) {
        return PackedRotation.blocked(start);
    }

    /** Tells whether the turn succeeded. */
    boolean turned();

    /** Returns the piece before the turn. */
    Piece start();

    /** Returns the piece after the turn, which is the start if it was blocked. */
    Piece piece();

    /** Returns which test won, counted from 0. It is empty if the turn was blocked or the system does not say. */
    OptionalInt test();

    /**
     * Returns the winning kick as published tables write it: relative to the system's unkicked turn, y upward. It is
     * empty if the turn was blocked or the system does not say.
     */
    Optional<Offset> kick();

    /** Tells whether the winning kick makes a mini T-spin a full one, as the last SRS kick does. */
    boolean upgradesSpin();

    /**
     * Returns this rotation with the winning test and its kick.
     *
     * @param test 0 to 255
     * @param kick at most 64 cells on each axis
     * @throws BadInputException if the turn was blocked, or a value is past those limits
     */
    Rotation withKick(int test, Offset kick);

    /**
     * Returns this rotation marked as one that {@linkplain #upgradesSpin upgrades a T-spin}.
     *
     * @throws BadInputException if the turn was blocked
     */
    Rotation withSpinUpgrade();
}
