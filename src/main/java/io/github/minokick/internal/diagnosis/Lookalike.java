package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.toSet;

import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Agreement;
import io.github.minokick.internal.proof.Effort;
import io.github.minokick.internal.proof.Finding;
import io.github.minokick.internal.proof.Prover;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the catalogued system that a candidate turns out to be. */
record Lookalike(Agreement pair, Scope scope, List<Finding> findings) {
    /**
     * Returns a diagnosis with the system added, if there is one.
     *
     * @param rows the chosen transitions that the candidate has, whether or not the reference has them too
     * @param sameAsReference whether the comparison covered all of those, and found no difference
     */
    CauseSearch addTo(CauseSearch diagnosis, List<Transition> rows, boolean sameAsReference) {
        List<RotationSystem> catalogue = new ArrayList<>(RotationSystems.all());
        if (catalogue.contains(pair.candidate())) {
            return with(diagnosis, pair.candidate());
        }
        if (sameAsReference && catalogue.contains(pair.reference())) {
            return with(diagnosis, pair.reference());
        }
        Set<Turn> turns = rows.stream().map(Transition::turn).collect(toSet());
        catalogue.removeIf(system -> !system.turns().containsAll(turns));
        catalogue.sort(Comparator.comparingInt(system -> system.turns().size()));
        for (RotationSystem system : catalogue) {
            Agreement claim = new Agreement(system, pair.candidate(), scope.match());
            if (isRuledOut(claim, rows)) {
                continue;
            }
            Prover prover = Prover.run(claim, scope, rows, Prover.Wanted.ANY_ONE, Effort.PROOF);
            if (rows.stream().noneMatch(prover::isRefuted)) {
                String sentence = "On the pieces and turns compared, the candidate "
                        + (rows.stream().allMatch(prover::isProved)
                                ? "is proved equal to "
                                : "was not told apart from ")
                        + Words.name(system) + ".";
                return with(diagnosis, system, sentence);
            }
        }
        return diagnosis;
    }

    private static CauseSearch with(CauseSearch diagnosis, RotationSystem same, String... remarks) {
        List<String> sentences = new ArrayList<>(diagnosis.sentences());
        sentences.addAll(List.of(remarks));
        return new CauseSearch(diagnosis.causeIds(), sentences, diagnosis.lists(), Optional.of(same.name()));
    }

    /** The known counterexamples rule most systems out at once, and quick searches most of the rest. */
    private boolean isRuledOut(Agreement claim, List<Transition> rows) {
        return findings.stream()
                        .anyMatch(finding -> finding.step().replay(claim).isPresent())
                || isRefutedBy(Effort.IN_THE_OPEN, claim, rows)
                || isRefutedBy(Effort.SURVEY, claim, rows);
    }

    private boolean isRefutedBy(Effort effort, Agreement claim, List<Transition> rows) {
        return !Prover.run(claim, scope.forGuesses(), rows, Prover.Wanted.ANY_ONE, effort)
                .findings()
                .isEmpty();
    }
}
