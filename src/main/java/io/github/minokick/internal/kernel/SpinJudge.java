package io.github.minokick.internal.kernel;

import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import io.github.minokick.spin.Criterion;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinDeclaration;
import io.github.minokick.spin.SpinRule;
import org.jspecify.annotations.Nullable;

/**
 * A spin rule as the searches see it for one type: where its declaration leaves a spin possible, and who gives the
 * verdict there. It holds no answer of the rule's, so it is good for as long as the rule declares the same.
 */
public record SpinJudge(
        SpinRule rule, SpinDeclaration declared, boolean anywhere, boolean ifImmobile, boolean ifCornered) {
    /** Returns null if the declaration says that this type never spins. */
    public static @Nullable SpinJudge of(SpinRule rule, SpinDeclaration declared, Tetromino type) {
        boolean anywhere = false;
        boolean ifImmobile = false;
        boolean ifCornered = false;
        for (Criterion criterion : type == Tetromino.T ? declared.forT() : declared.forOthers()) {
            switch (criterion) {
                case RESTING_FULL -> anywhere = true;
                case IMMOBILE_MINI, IMMOBILE_FULL -> ifImmobile = true;
                case T_CORNERS, T_CORNERS_NARROW, CORNERS_MINI, CORNERS_FULL ->
                    ifCornered = type != Tetromino.I && type != Tetromino.O;
            }
        }
        return anywhere || ifImmobile || ifCornered
                ? new SpinJudge(rule, declared, anywhere, ifImmobile, ifCornered)
                : null;
    }

    /** An exact declaration answers in every search, as it does in a kernel, so that all searches agree. */
    public Spin judge(Playfield field, Rotation rotation) {
        return declared.isExact() ? declared.judge(field, rotation) : rule.judge(field, rotation);
    }
}
