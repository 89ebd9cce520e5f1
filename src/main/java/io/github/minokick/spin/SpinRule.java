package io.github.minokick.spin;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import java.util.List;

/**
 * Decides whether a turn is a spin. It has one abstract method, so a lambda is a rule. It holds no mutable state.
 *
 * <p>A move generator has the rule judge every turn into every placement. A rule that finds spins only in tight places
 * can spare it most of that work by overriding {@link #spinsAnywhere}. A rule that wraps another should forward that
 * method and the three after it together, or none of them.
 */
@FunctionalInterface
public interface SpinRule {
    /**
     * Judges a turn on the field as it is before the piece locks. The verdict stands only while that turn is the last
     * thing to have moved the piece. The built-in rules answer {@link Spin#NONE} for a blocked turn, and for one that
     * leaves the piece able to fall.
     */
    Spin judge(Playfield field, Rotation rotation);

    /** Returns the name used in reports: a built-in rule's id, and by default {@code custom}. */
    default String name() {
        return "custom";
    }

    /**
     * Tells whether a piece of this type may spin wherever it comes to rest; by default it may. Returning false
     * promises that {@link #judge} answers {@link Spin#NONE} unless the turned piece has at least three solid
     * {@link #corners}, or is immobile and {@link #spinsIfImmobile}. A search then asks about no other place.
     */
    default boolean spinsAnywhere(Tetromino type) {
        return true;
    }

    /**
     * Tells whether a piece of this type may spin by being unable to move one cell in any direction; by default it
     * may. This matters only where {@link #spinsAnywhere} is false.
     */
    default boolean spinsIfImmobile(Tetromino type) {
        return true;
    }

    /**
     * Returns the cells, relative to the piece's centre, of which three solid ones may make a spin. By default they
     * are the four diagonal neighbours for T, and there are none for the other types.
     */
    default List<Offset> corners(Tetromino type, Orientation orientation) {
        return type == Tetromino.T ? Corners.of(type, orientation) : List.of();
    }

    /**
     * Tells whether a verdict follows from a few facts; by default it need not. Returning true promises that, for a
     * turn after which the piece cannot fall, {@link #judge} depends only on the piece's type and orientation, which
     * of its {@link #corners} are solid, whether it is immobile, and the rotation's {@code kick()} and
     * {@code upgradesSpin()}. A search may then judge each such case once, on a field of its own, and reuse the verdict.
     */
    default boolean judgesByCorners() {
        return false;
    }
}
