package io.github.minokick.internal.diagnosis;

import io.github.minokick.Offset;
import io.github.minokick.internal.proof.Abort;
import io.github.minokick.internal.proof.Agreement;
import io.github.minokick.internal.proof.Finding;
import io.github.minokick.internal.proof.Prover;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.List;
import java.util.Optional;

/**
 * The search for why two systems differ, and all that it found.
 *
 * @param sentences one for each cause, and any other remark
 * @param sameAs the id of a catalogued system that was not told apart from the candidate
 */
public record CauseSearch(
        List<String> causeIds, List<String> sentences, List<ListPair> lists, Optional<String> sameAs) {
    /**
     * The two systems' kicks for some transitions, from the reference's unkicked turn; empty for no fixed list.
     *
     * @param inferred whether one was worked out from answers alone
     */
    public record ListPair(
            List<Transition> transitions,
            Optional<List<Offset>> reference,
            Optional<List<Offset>> candidate,
            boolean inferred) {}

    /**
     * Explains what a prover found.
     *
     * @param compared the transitions that the prover searched
     * @param ofCandidate the chosen transitions that the candidate has, whether or not the reference has them too
     * @param axis which way y points in the candidate's own code, and so in the sentences
     */
    public static CauseSearch run(
            Agreement pair,
            Scope scope,
            Prover prover,
            List<Transition> compared,
            List<Transition> ofCandidate,
            YAxis axis) {
        if (prover.coverage().isFickle()) {
            return givenUp("A system answered one turn in two ways, so a counterexample may not repeat. Look for a"
                    + " mutable field or a random choice; state belongs in after.");
        }
        List<Finding> findings = prover.findings();
        try {
            return new Diagnoser(pair, scope, compared, findings, axis).diagnose(ofCandidate);
        } catch (Abort e) {
            // The search asks about other fields, which an outside program need not survive.
            if (findings.isEmpty()) {
                throw e;
            }
            return givenUp("No cause was found, since the search for one was cut short: " + e.getMessage());
        }
    }

    private static CauseSearch givenUp(String reason) {
        return new CauseSearch(List.of(), List.of(reason), List.of(), Optional.empty());
    }
}
