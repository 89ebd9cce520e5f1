package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.toSet;

import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Agreement;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.Effort;
import io.github.minokick.internal.proof.Match;
import io.github.minokick.internal.proof.Prover;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The catalogued system that a candidate turns out to be.
 *
 * @param sentence says so; empty where it goes without saying
 */
record Lookalike(RotationSystem system, String sentence) {
    /** {@code rows} are the chosen transitions that the candidate has, whether or not the reference has them too. */
    static Optional<Lookalike> of(Agreement pair, Scope scope, List<Transition> rows, Collection<Seen> seen) {
        List<RotationSystem> catalogue = new ArrayList<>(RotationSystems.all());
        if (catalogue.contains(pair.candidate())) {
            return Optional.of(new Lookalike(pair.candidate(), ""));
        }
        Set<Turn> turns = rows.stream().map(Transition::turn).collect(toSet());
        catalogue.removeIf(system -> !system.turns().containsAll(turns));
        catalogue.sort(Comparator.comparingInt(system -> system.turns().size()));
        for (RotationSystem system : catalogue) {
            Agreement claim = new Agreement(system, pair.candidate(), scope.match());
            if (seen.stream().allMatch(answer -> gives(system, answer, scope.match()))
                    && run(claim, scope.forGuesses(), rows, Effort.SURVEY)
                            .findings()
                            .isEmpty()) {
                Prover prover = run(claim, scope, rows, Effort.PROOF);
                if (prover.findings().isEmpty()) {
                    String verdict = rows.stream().allMatch(prover::isProved)
                            ? "is proved equal to "
                            : "was not told apart from ";
                    return Optional.of(new Lookalike(
                            system,
                            "On the pieces and turns compared, the candidate " + verdict + Words.name(system) + "."));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean gives(RotationSystem system, Seen seen, Match match) {
        return seen.isAnswer()
                && match.same(
                        Call.of(system, seen.field(), seen.start(), seen.turn()).piece(), seen.end());
    }

    private static Prover run(Agreement claim, Scope scope, List<Transition> rows, Effort effort) {
        return Prover.run(claim, scope, rows, Prover.Wanted.ANY_ONE, effort);
    }
}
