package io.github.minokick.compare;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.internal.diagnosis.CauseSearch;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.Transition;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Why two systems differ.
 *
 * @param causeIds the usual mistakes that explain the differences, such as {@code y-flipped}. The manual lists them,
 *     and a later release may add more
 * @param explanations a sentence for each cause, which says where it is, and one for {@code sameAs}
 * @param rows the kick lists of all the transitions compared; none if a system was caught changing its answers
 * @param sameAs the id of a catalogued system that was not told apart from the candidate, on what was compared
 */
public record Diagnosis(
        Set<String> causeIds, List<String> explanations, List<KickLists> rows, Optional<String> sameAs) {
    /**
     * The two systems' lists for some transitions. Both are measured from the reference's unkicked turn, y upward.
     *
     * @param transitions the transitions that have these lists
     * @param label those in short, such as {@code TLJSZ.NE TLJSZ.SE}, with a warning if a list was inferred from
     *     answers alone, and so may lack a test that can never win
     * @param reference the reference's list, if it has a fixed one
     * @param candidate the candidate's list, if it has a fixed one
     */
    public record KickLists(
            List<Transition> transitions,
            String label,
            Optional<List<Offset>> reference,
            Optional<List<Offset>> candidate) {
        /** Copies the lists. */
        public KickLists {
            transitions = List.copyOf(transitions);
            reference = reference.map(List::copyOf);
            candidate = candidate.map(List::copyOf);
        }
    }

    /** Copies the collections, in their order. */
    public Diagnosis {
        causeIds = Collections.unmodifiableSet(new LinkedHashSet<>(causeIds));
        explanations = List.copyOf(explanations);
        rows = List.copyOf(rows);
    }

    static Diagnosis of(CauseSearch search) {
        List<KickLists> rows = search.lists().stream().map(Diagnosis::labelled).collect(toList());
        return new Diagnosis(new LinkedHashSet<>(search.causeIds()), search.sentences(), rows, search.sameAs());
    }

    private static KickLists labelled(CauseSearch.ListPair pair) {
        String warning = pair.inferred() ? " (inferred, so a test that never wins may be missing)" : "";
        return new KickLists(
                pair.transitions(),
                Words.transitions(pair.transitions()) + warning,
                pair.reference(),
                pair.candidate());
    }

    /** Returns the explanations, one a line. */
    @Override
    public String toString() {
        return String.join("\n", explanations);
    }
}
