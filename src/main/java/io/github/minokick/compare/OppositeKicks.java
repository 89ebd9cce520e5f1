package io.github.minokick.compare;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Coverage;
import io.github.minokick.internal.proof.Effort;
import io.github.minokick.internal.proof.KickRecovery;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks {@link Law#OPPOSITE_KICKS}, the one law that speaks of lists and not of boards. */
final class OppositeKicks {
    private OppositeKicks() {}

    static LawResult check(RotationSystem system, Scope scope, List<Transition> chosen) {
        Set<Transition> needed = new LinkedHashSet<>(chosen);
        chosen.stream()
                .map(Transition::opposite)
                .filter(back -> system.turns().contains(back.turn()) || back.turn() == Turn.HALF)
                .forEach(needed::add);
        KickRecovery recovery = KickRecovery.of(system, scope, List.copyOf(needed), Effort.PROOF);
        Map<Tetromino, Verdict> verdicts = new EnumMap<>(Tetromino.class);
        String evidence = "";
        for (Transition transition : chosen) {
            RecoveredKicks there = recovery.lists().get(transition);
            RecoveredKicks back = recovery.lists().get(transition.opposite());
            Verdict verdict = Verdict.NOT_APPLICABLE;
            if (there != null && back != null) {
                boolean proved = recovery.isProved(transition) && recovery.isProved(transition.opposite());
                verdict = judge(there, back).and(proved ? Verdict.PROVED : Verdict.UNREFUTED);
                if (verdict == Verdict.REFUTED && evidence.isEmpty()) {
                    evidence = transition + " tries " + Words.spaced(there.kicks()) + "\n"
                            + transition.opposite() + " tries "
                            + Words.spaced(back.kicks()) + "\n"
                            + "the law needs "
                            + Words.spaced(negated(there).kicks()) + "\n"
                            + "java:  " + JavaLine.verifying(Law.OPPOSITE_KICKS, transition.type(), scope);
                }
            }
            verdicts.merge(transition.type(), verdict, Verdict::and);
        }
        if (evidence.isEmpty() && verdicts.containsValue(Verdict.UNREFUTED)) {
            evidence = "Not proved: the lists are inferred from answers or checked by sampling.";
        } else if (!(system instanceof KickTable) && verdicts.values().stream().allMatch(Verdict.PROVED::equals)) {
            evidence = Coverage.ASSUMPTION;
        }
        return new LawResult(Law.OPPOSITE_KICKS, verdicts, List.of(), evidence);
    }

    private static RecoveredKicks negated(RecoveredKicks kicks) {
        return kicks.withKicks(kicks.kicks().stream().map(Offset::negate).collect(toList()));
    }

    private static Verdict judge(RecoveredKicks there, RecoveredKicks back) {
        if (!there.inferred() && !back.inferred()) {
            return negated(there).kicks().equals(back.kicks()) ? Verdict.PROVED : Verdict.REFUTED;
        }
        return contradicts(there, back) || contradicts(back, there) ? Verdict.REFUTED : Verdict.UNREFUTED;
    }

    /**
     * An inferred list lacks the tests that never win, and the order of two that never compete is a guess. So only
     * what no such change could mend counts: a kick whose negation cannot be hidden, or a pair that wins in both orders.
     */
    private static boolean contradicts(RecoveredKicks there, RecoveredKicks back) {
        for (Offset kick : there.kicks()) {
            if (back.winner(kick.negate(), kick.negate()).isEmpty()) {
                return true;
            }
            for (Offset other : there.kicks()) {
                if (!kick.equals(other)
                        && there.winner(kick, other).equals(Optional.of(kick))
                        && back.winner(kick.negate(), other.negate()).equals(Optional.of(other.negate()))) {
                    return true;
                }
            }
        }
        return false;
    }
}
