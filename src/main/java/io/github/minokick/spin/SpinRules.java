package io.github.minokick.spin;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The built-in spin rules. Each judges a T by its corners, the four cells diagonal to its centre. With three solid it
 * is a spin: full if both in front are, or if the kick {@linkplain io.github.minokick.Rotation#upgradesSpin upgrades
 * it}, and otherwise mini. The rules differ in what they give an <i>immobile</i> piece, which cannot move one cell in
 * any direction.
 *
 * <p>Games disagree on which kicks upgrade. These rules accept every marked kick, as Cold Clear 2 and cobra-movegen
 * do. Each has a twin whose id ends in {@code -narrow}, such as {@code named("t-spin-narrow")}, that accepts only the
 * downward ones, as solution-finder and triangle do.
 */
public final class SpinRules {
    private static final StandardRule T_SPIN = rule("t-spin", Spin.NONE, Spin.NONE);
    private static final StandardRule ALL_SPIN = rule("all-spin", Spin.NONE, Spin.FULL);
    private static final StandardRule ALL_MINI = rule("all-mini", Spin.NONE, Spin.MINI);
    private static final StandardRule ALL_MINI_PLUS = rule("all-mini-plus", Spin.MINI, Spin.MINI);
    private static final List<SpinRule> ALL = List.of(
            T_SPIN,
            ALL_SPIN,
            ALL_MINI,
            ALL_MINI_PLUS,
            T_SPIN.narrow(),
            ALL_SPIN.narrow(),
            ALL_MINI.narrow(),
            ALL_MINI_PLUS.narrow());

    private SpinRules() {}

    private static StandardRule rule(String id, Spin immobileT, Spin immobileOther) {
        return new StandardRule(id, immobileT, immobileOther, StandardRule.Upgrades.ALL_MARKED);
    }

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

    /** Returns the four rules, then their narrow twins. Each one's {@code name()} is its id. */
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
}
