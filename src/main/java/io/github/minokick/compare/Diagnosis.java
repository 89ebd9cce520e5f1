package io.github.minokick.compare;

import io.github.minokick.Offset;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Why two systems differ: their kick lists side by side, the usual mistakes that explain the differences, and the
 * catalogued system that the candidate turns out to be. It is an immutable value.
 */
public final class Diagnosis {
    /** A usual mistake in the candidate's kick lists. {@link #causeIds} has these and the other kinds. */
    public enum Cause {
        /** It covers the same cells but names other orientations, as games with two-state pieces do. */
        SAME_CELLS,
        /** It tries one position only. */
        NO_KICKS,
        /** Its upward kicks go down, as when a y-up table is applied to a y-down board. */
        Y_FLIPPED,
        /** Its leftward kicks go right. */
        X_FLIPPED,
        /** It looks up a counter-clockwise turn in the clockwise lists. */
        CLOCKWISE_LISTS,
        /** Its I uses the other pieces' table. */
        I_USES_OTHER_TABLE,
        /** Two tests of a list have changed places. */
        TESTS_SWAPPED,
        /** A list lacks one test. */
        MISSING_TEST,
        /** One test of a list is another offset. */
        WRONG_ENTRY,
        /** A list has one test too many. */
        EXTRA_TEST
    }

    /** The two systems' lists for some transitions. Both are measured from the reference's unkicked turn, y upward. */
    public static final class Row {
        private final List<Transition> transitions;
        private final Optional<List<Offset>> reference;
        private final Optional<List<Offset>> candidate;
        private final boolean inferred;

        Row(
                List<Transition> transitions,
                Optional<List<Offset>> reference,
                Optional<List<Offset>> candidate,
                boolean inferred) {
            this.transitions = List.copyOf(transitions);
            this.reference = reference;
            this.candidate = candidate;
            this.inferred = inferred;
        }

        /** Returns the transitions that have these lists. */
        public List<Transition> transitions() {
            return transitions;
        }

        /** Returns the reference's list, if it has a fixed one. */
        public Optional<List<Offset>> reference() {
            return reference;
        }

        /** Returns the candidate's list, if it has a fixed one. */
        public Optional<List<Offset>> candidate() {
            return candidate;
        }

        /** Tells whether both have lists, and these are not the same at a test, counted from 0. */
        public boolean differsAt(int test) {
            return test >= 0
                    && reference.isPresent()
                    && candidate.isPresent()
                    && !reference.get().stream()
                            .skip(test)
                            .findFirst()
                            .equals(candidate.get().stream().skip(test).findFirst());
        }

        /**
         * Returns the transitions in short, such as {@code TLJSZ.NE TLJSZ.SE}. It adds a warning if a list was inferred
         * from answers alone, and so may lack a test that can never win.
         */
        public String label() {
            return Words.transitions(transitions)
                    + (inferred ? " (inferred, so a test that never wins may be missing)" : "");
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Row row
                    && transitions.equals(row.transitions)
                    && reference.equals(row.reference)
                    && candidate.equals(row.candidate)
                    && inferred == row.inferred;
        }

        @Override
        public int hashCode() {
            return Objects.hash(transitions, reference, candidate);
        }

        @Override
        public String toString() {
            return label() + ": " + reference.map(Words::spaced).orElse("no fixed list") + " against "
                    + candidate.map(Words::spaced).orElse("no fixed list");
        }
    }

    private final Set<Mistake> mistakes;
    private final List<String> explanations;
    private final List<Row> rows;
    private final Optional<String> sameAs;

    Diagnosis(Set<Mistake> mistakes, List<String> explanations, List<Row> rows, Optional<String> sameAs) {
        this.mistakes = mistakes;
        this.explanations = List.copyOf(explanations);
        this.rows = List.copyOf(rows);
        this.sameAs = sameAs;
    }

    /** Returns a diagnosis that can only say why there is no other. */
    static Diagnosis only(String explanation) {
        return new Diagnosis(Set.of(), List.of(explanation), List.of(), Optional.empty());
    }

    Diagnosis withSameAs(String id, List<String> sentences) {
        List<String> all = new ArrayList<>(explanations);
        all.addAll(sentences);
        return new Diagnosis(mistakes, all, rows, Optional.of(id));
    }

    /** Returns those of the mistakes found that are a {@link Cause}. */
    public Set<Cause> causes() {
        Set<Cause> causes = EnumSet.noneOf(Cause.class);
        mistakes.forEach(mistake -> mistake.cause().ifPresent(causes::add));
        return Collections.unmodifiableSet(causes);
    }

    /**
     * Returns the ids of all the mistakes found. Each {@link Cause} has its name in lower case with hyphens, such as
     * {@code y-flipped}. The others are {@code turns-reversed}, {@code board-upside-down}, {@code centre-shifted},
     * {@code open-top}, {@code field-size}, {@code edge-nudge}, {@code sideways-only}, {@code one-list} and
     * {@code wrong-list}. A later release may add more.
     */
    public Set<String> causeIds() {
        Set<String> ids = new LinkedHashSet<>();
        mistakes.forEach(mistake -> ids.add(mistake.id()));
        return Collections.unmodifiableSet(ids);
    }

    /** Returns a sentence for each mistake, which says where it is, and one for {@link #sameAs}. */
    public List<String> explanations() {
        return explanations;
    }

    /** Returns the kick lists of all the transitions compared; none if a system was caught changing its answers. */
    public List<Row> rows() {
        return rows;
    }

    /** Returns the id of a catalogued system that was not told apart from the candidate, on what was compared. */
    public Optional<String> sameAs() {
        return sameAs;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Diagnosis diagnosis
                && explanations.equals(diagnosis.explanations)
                && rows.equals(diagnosis.rows)
                && sameAs.equals(diagnosis.sameAs);
    }

    @Override
    public int hashCode() {
        return Objects.hash(explanations, rows, sameAs);
    }

    /** Returns the explanations, one a line. */
    @Override
    public String toString() {
        return String.join("\n", explanations);
    }
}
