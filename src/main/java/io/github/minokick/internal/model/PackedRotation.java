package io.github.minokick.internal.model;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.Turn;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A rotation as its start and an {@linkplain RotationBits outcome}. It is flat, so that escape analysis can remove it. */
public final class PackedRotation implements Rotation {
    private final Piece start;
    private final long outcome;

    public PackedRotation(Piece start, long outcome) {
        this.start = start;
        this.outcome = outcome;
    }

    public static Rotation between(Piece start, Piece end) {
        if (start.type() != end.type()) {
            throw new BadInputException("a turn from " + start + " cannot end as " + end + "; keep the piece's type");
        }
        return new PackedRotation(start, RotationBits.between(start, end));
    }

    public static Rotation blocked(Piece start) {
        return new PackedRotation(requireNonNull(start, "start"), RotationBits.BLOCKED);
    }

    /**
     * Returns a rotation from which {@link #turnOf} reads the given turn. It is the same rotation unless its
     * orientations suggest another turn, as under a system whose pieces have only two states.
     */
    public static Rotation answering(Turn turn, Rotation rotation) {
        long outcome = ((PackedRotation) rotation).outcome;
        return rotation.turned()
                ? new PackedRotation(rotation.start(), RotationBits.withTurn(outcome, turn))
                : rotation;
    }

    /** Returns the turn that a rotation answered, or null if it was blocked or nothing tells. */
    public static @Nullable Turn turnOf(Rotation rotation) {
        return RotationBits.turn(((PackedRotation) rotation).outcome);
    }

    @Override
    public boolean turned() {
        return RotationBits.turned(outcome);
    }

    @Override
    public Piece start() {
        return start;
    }

    @Override
    public Piece piece() {
        return RotationBits.end(start, outcome);
    }

    @Override
    public OptionalInt test() {
        int test = RotationBits.test(outcome);
        return test < 0 ? OptionalInt.empty() : OptionalInt.of(test);
    }

    @Override
    public Optional<Offset> kick() {
        return RotationBits.test(outcome) < 0 ? Optional.empty() : Optional.of(RotationBits.kick(outcome));
    }

    @Override
    public boolean upgradesSpin() {
        return RotationBits.upgrades(outcome);
    }

    @Override
    public Rotation withKick(int test, Offset kick) {
        checkTurned();
        Limits.check("test", test, 0, Limits.MAX_TESTS - 1);
        Limits.check("kick dx", kick.dx(), -Limits.MAX_OFFSET, Limits.MAX_OFFSET);
        Limits.check("kick dy", kick.dy(), -Limits.MAX_OFFSET, Limits.MAX_OFFSET);
        return new PackedRotation(start, RotationBits.withKick(outcome, test, kick.dx(), kick.dy()));
    }

    @Override
    public Rotation withSpinUpgrade() {
        checkTurned();
        return new PackedRotation(start, RotationBits.withUpgrade(outcome));
    }

    private void checkTurned() {
        if (!turned()) {
            throw new BadInputException(
                    "the turn of " + start + " was blocked, so it has no kick; begin with Rotation.of(start, end)");
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PackedRotation rotation && outcome == rotation.outcome && start.equals(rotation.start);
    }

    @Override
    public int hashCode() {
        return start.hashCode() * 31 + Long.hashCode(outcome);
    }

    @Override
    public String toString() {
        if (!turned()) {
            return start + " blocked";
        }
        int test = RotationBits.test(outcome);
        return start + " -> " + piece()
                + (test < 0 ? "" : " by test " + test + " " + RotationBits.kick(outcome))
                + (upgradesSpin() ? ", upgrades a spin" : "");
    }
}
