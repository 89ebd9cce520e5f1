package io.github.minokick.spin;

import io.github.minokick.Playfield;
import io.github.minokick.Rotation;

/** Decides whether a turn is a spin. It has one abstract method, so a lambda is a rule. */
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
     * Returns what this rule promises of its verdicts, which spares a move generator from asking about every turn into
     * every placement; by default nothing. A generator reads it again for each search, so keep it in a field. A rule
     * that only forwards to another should forward this too; one that changes the verdicts must not.
     */
    default SpinDeclaration declaration() {
        return SpinDeclaration.NOTHING;
    }
}
