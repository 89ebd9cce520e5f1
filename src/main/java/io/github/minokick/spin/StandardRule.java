package io.github.minokick.spin;

import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A built-in rule, which is no more than its declaration. */
record StandardRule(String name, SpinDeclaration declaration) implements SpinRule {
    StandardRule(String name, List<Criterion> forT, List<Criterion> forOthers) {
        this(name, new SpinDeclaration(forT, forOthers, true));
    }

    @Override
    public Spin judge(Playfield field, Rotation rotation) {
        return declaration.judge(field, rotation);
    }

    /** Returns the form of this rule in which only a downward kick upgrades a T-spin. */
    StandardRule narrow() {
        List<Criterion> narrowed = new ArrayList<>(declaration.forT());
        Collections.replaceAll(narrowed, Criterion.T_CORNERS, Criterion.T_CORNERS_NARROW);
        return new StandardRule(name + "-narrow", narrowed, declaration.forOthers());
    }

    @Override
    public String toString() {
        return name;
    }
}
