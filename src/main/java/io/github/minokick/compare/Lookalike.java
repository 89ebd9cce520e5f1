package io.github.minokick.compare;

import static java.util.stream.Collectors.toSet;

import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Agreement;
import io.github.minokick.internal.proof.Effort;
import io.github.minokick.internal.proof.Finding;
import io.github.minokick.internal.proof.Prover;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Finds the catalogued system that a candidate turns out to be. */
final class Lookalike {
    private final Agreement pair;
    private final Scope scope;
    private final List<Finding> findings;

    Lookalike(Agreement pair, Scope scope, List<Finding> findings) {
        this.pair = pair;
        this.scope = scope;
        this.findings = findings;
    }

    /**
     * Returns a diagnosis with the system added, if there is one.
     *
     * @param rows the chosen transitions that the candidate has, whether or not the reference has them too
     * @param sameAsReference whether the comparison covered all of those, and found no difference
     */
    Diagnosis addTo(Diagnosis diagnosis, List<Transition> rows, boolean sameAsReference) {
        List<RotationSystem> catalogue = new ArrayList<>(RotationSystems.all());
        if (catalogue.contains(pair.candidate())) {
            return diagnosis.withSameAs(pair.candidate().name(), List.of());
        }
        if (sameAsReference && catalogue.contains(pair.reference())) {
            return diagnosis.withSameAs(pair.reference().name(), List.of());
        }
        Set<Turn> turns = rows.stream().map(Transition::turn).collect(toSet());
        catalogue.removeIf(system -> !system.turns().containsAll(turns));
        catalogue.sort(Comparator.comparingInt(system -> system.turns().size()));
        for (RotationSystem system : catalogue) {
            Verdict same = verdict(new Agreement(system, pair.candidate(), scope.match()), rows);
            if (same != Verdict.REFUTED) {
                String sentence = "On the pieces and turns compared, the candidate "
                        + (same == Verdict.PROVED ? "is proved equal to " : "was not told apart from ")
                        + Words.name(system) + ".";
                return diagnosis.withSameAs(system.name(), List.of(sentence));
            }
        }
        return diagnosis;
    }

    /** The known counterexamples rule most systems out at once, and quick searches most of the rest. */
    private Verdict verdict(Agreement claim, List<Transition> rows) {
        if (findings.stream().anyMatch(finding -> finding.step().replay(claim).isPresent())
                || isRefutedBy(Effort.IN_THE_OPEN, claim, rows)
                || isRefutedBy(Effort.SURVEY, claim, rows)) {
            return Verdict.REFUTED;
        }
        Prover prover = Prover.run(claim, scope, rows, Prover.Wanted.ANY_ONE, Effort.PROOF);
        return rows.stream().map(row -> Verdict.of(prover, row)).reduce(Verdict.PROVED, Verdict::and);
    }

    private boolean isRefutedBy(Effort effort, Agreement claim, List<Transition> rows) {
        return !Prover.run(claim, scope.forGuesses(), rows, Prover.Wanted.ANY_ONE, effort)
                .findings()
                .isEmpty();
    }
}
