package io.github.minokick.spin;

import static io.github.minokick.spin.Criterion.CORNERS_FULL;
import static io.github.minokick.spin.Criterion.CORNERS_MINI;
import static io.github.minokick.spin.Criterion.IMMOBILE_FULL;
import static io.github.minokick.spin.Criterion.IMMOBILE_MINI;
import static io.github.minokick.spin.Criterion.RESTING_FULL;
import static io.github.minokick.spin.Criterion.T_CORNERS;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The built-in spin rules. Most judge a T by its corners, the four cells diagonal to its centre. With three solid it is
 * a spin: full if both in front are, or if the kick {@linkplain io.github.minokick.Rotation#upgradesSpin upgrades it},
 * and otherwise mini. A piece is <i>immobile</i> if it cannot move one cell in any direction.
 *
 * <p>Games disagree on which kicks upgrade. These rules accept every marked kick, as Cold Clear 2 and cobra-movegen
 * do. Each rule in which upgrades matter has a narrow form, such as {@code named("t-spin-narrow")}, that accepts only
 * the downward ones, as solution-finder and triangle do. A TETR.IO clone takes the narrow form.
 */
public final class SpinRules {
    // The id, how T spins, and how the other types do.
    private static final StandardRule T_SPIN = new StandardRule("t-spin", List.of(T_CORNERS), List.of());
    private static final StandardRule ALL_SPIN =
            new StandardRule("all-spin", List.of(T_CORNERS), List.of(IMMOBILE_FULL));
    private static final StandardRule ALL_MINI =
            new StandardRule("all-mini", List.of(T_CORNERS), List.of(IMMOBILE_MINI));
    private static final StandardRule ALL_MINI_PLUS =
            new StandardRule("all-mini-plus", List.of(T_CORNERS, IMMOBILE_MINI), List.of(IMMOBILE_MINI));
    private static final StandardRule T_SPIN_PLUS =
            new StandardRule("t-spin-plus", List.of(T_CORNERS, IMMOBILE_MINI), List.of());
    private static final StandardRule ALL_SPIN_PLUS =
            new StandardRule("all-spin-plus", List.of(T_CORNERS, IMMOBILE_MINI), List.of(IMMOBILE_FULL));
    private static final StandardRule HANDHELD =
            new StandardRule("handheld", List.of(T_CORNERS), List.of(CORNERS_FULL));
    private static final StandardRule MINI_ONLY =
            new StandardRule("mini-only", List.of(CORNERS_MINI, IMMOBILE_MINI), List.of(IMMOBILE_MINI));
    private static final StandardRule STUPID = new StandardRule("stupid", List.of(RESTING_FULL), List.of(RESTING_FULL));
    private static final StandardRule NO_SPIN = new StandardRule("no-spin", List.of(), List.of());
    private static final StandardRule IMMOBILE =
            new StandardRule("immobile", List.of(IMMOBILE_FULL), List.of(IMMOBILE_FULL));

    private static final List<SpinRule> ALL = List.of(
            T_SPIN,
            ALL_SPIN,
            ALL_MINI,
            ALL_MINI_PLUS,
            T_SPIN.narrow(),
            ALL_SPIN.narrow(),
            ALL_MINI.narrow(),
            ALL_MINI_PLUS.narrow(),
            T_SPIN_PLUS,
            ALL_SPIN_PLUS,
            HANDHELD,
            T_SPIN_PLUS.narrow(),
            ALL_SPIN_PLUS.narrow(),
            HANDHELD.narrow(),
            MINI_ONLY,
            STUPID,
            NO_SPIN,
            IMMOBILE);

    private SpinRules() {}

    /**
     * Returns the rule with this id, in either case.
     *
     * @throws BadInputException listing the valid ids, if there is none
     */
    public static SpinRule named(String id) {
        String wanted = Text.keyword(id);
        List<String> known = new ArrayList<>();
        for (SpinRule rule : ALL) {
            if (rule.name().equals(wanted)) {
                return rule;
            }
            known.add(rule.name());
        }
        throw Text.unknown("spin rule", id, known);
    }

    /** Returns every rule, narrow forms included; newer ones come last. Each one's {@code name()} is its id. */
    public static List<SpinRule> all() {
        return ALL;
    }

    /** Returns {@code t-spin}: only a T can spin. */
    public static SpinRule tSpin() {
        return T_SPIN;
    }

    /** Returns {@code all-spin}: T-spins, and a full spin for any other piece that is immobile. */
    public static SpinRule allSpin() {
        return ALL_SPIN;
    }

    /** Returns {@code all-mini}: T-spins, and a mini for any other piece that is immobile. */
    public static SpinRule allMini() {
        return ALL_MINI;
    }

    /** Returns {@code all-mini-plus}: like {@link #allMini}, and an immobile T is at least a mini. */
    public static SpinRule allMiniPlus() {
        return ALL_MINI_PLUS;
    }

    /** Returns {@code t-spin-plus}: like {@link #tSpin}, and an immobile T is at least a mini. */
    public static SpinRule tSpinPlus() {
        return T_SPIN_PLUS;
    }

    /** Returns {@code all-spin-plus}: like {@link #allSpin}, and an immobile T is at least a mini. */
    public static SpinRule allSpinPlus() {
        return ALL_SPIN_PLUS;
    }

    /** Returns {@code handheld}: T-spins, and a full spin for a J, L, S or Z with three solid corners of its own. */
    public static SpinRule handheld() {
        return HANDHELD;
    }

    /** Returns {@code mini-only}: a mini for a T with three solid corners, and for any immobile piece. */
    public static SpinRule miniOnly() {
        return MINI_ONLY;
    }

    /** Returns {@code stupid}: a full spin for every turn after which the piece cannot fall. */
    public static SpinRule stupid() {
        return STUPID;
    }

    /** Returns {@code no-spin}: nothing is a spin. */
    public static SpinRule noSpin() {
        return NO_SPIN;
    }

    /** Returns {@code immobile}: a full spin for any immobile piece. Corners do not count, even for T. */
    public static SpinRule immobile() {
        return IMMOBILE;
    }
}
