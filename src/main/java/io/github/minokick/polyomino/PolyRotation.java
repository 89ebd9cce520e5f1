package io.github.minokick.polyomino;

import io.github.minokick.Offset;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a turn of a {@link PolyPiece}: whether it turned, where it is now, and which kick took it there. Two
 * rotations are equal when all of that is.
 */
public final class PolyRotation {
    private static final int BLOCKED = -1;

    private final PolyPiece start;
    private final PolyPiece piece;
    private final int test;
    private final Offset kick;
    private final boolean upgradesSpin;

    PolyRotation(PolyPiece start, PolyPiece piece, int test, Offset kick, boolean upgradesSpin) {
        this.start = start;
        this.piece = piece;
        this.test = test;
        this.kick = kick;
        this.upgradesSpin = upgradesSpin;
    }

    static PolyRotation blocked(PolyPiece start) {
        return new PolyRotation(start, start, BLOCKED, Offset.ZERO, false);
    }

    /** Tells whether the turn succeeded. */
    public boolean turned() {
        return test != BLOCKED;
    }

    /** Returns the piece after the turn, which is the start if it was blocked. */
    public PolyPiece piece() {
        return piece;
    }

    /** Returns which test won, counted from 0. It is empty if the turn was blocked. */
    public OptionalInt test() {
        return turned() ? OptionalInt.of(test) : OptionalInt.empty();
    }

    /** Returns the winning kick, relative to the unkicked turn and y upward. It is empty if the turn was blocked. */
    public Optional<Offset> kick() {
        return turned() ? Optional.of(kick) : Optional.empty();
    }

    /**
     * Returns the same answer as a {@link Rotation}, if the shape {@linkplain Polyomino#of(Tetromino) is a tetromino}.
     * That lets a spin rule judge the T of a game that has other shapes too.
     */
    public Optional<Rotation> toRotation() {
        return start.toPiece().map(from -> {
            if (!turned()) {
                return Rotation.blocked(from);
            }
            Rotation rotation = Rotation.of(from, piece.toPiece().orElseThrow()).withKick(test, kick);
            return upgradesSpin ? rotation.withSpinUpgrade() : rotation;
        });
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PolyRotation rotation
                && start.equals(rotation.start)
                && piece.equals(rotation.piece)
                && test == rotation.test
                && kick.equals(rotation.kick)
                && upgradesSpin == rotation.upgradesSpin;
    }

    @Override
    public int hashCode() {
        return Objects.hash(start, piece, test);
    }

    /** Returns a line for logs, such as {@code U:north:3:0 -> U:east:3:0 by test 2 (-1,1)}. */
    @Override
    public String toString() {
        return start.brief() + (turned() ? " -> " + piece.brief() + " by test " + test + " " + kick : " blocked");
    }
}
