package io.github.minokick.internal.proof;

import static java.util.stream.Collectors.joining;

import io.github.minokick.internal.text.Figures;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a search went through, and why it fell short of a proof if it did. */
public final class Coverage {
    public static final String ASSUMPTION =
            "A proof assumes that the code is deterministic and treats every kind of Playfield alike; both were spot-checked.";

    /** A reason why there is no proof. */
    public enum Gap {
        COPIES_THE_FIELD("the code copies the field, and so has too many branches to walk"),
        TOO_MANY_BRANCHES("the code has more branches than the budget allows; a smaller field may be proved"),
        TOO_MANY_STARTS("the field is so large that only starts near its floor and its top were walked"),
        TOO_MANY_STATES("after leads to more states than were searched"),
        NEEDS_A_BOARD("the code can be tried only on real boards"),
        TELLS_FIELDS_APART("the code answers one kind of field, such as a Grid, unlike another"),
        UNSTEADY("the code does not always ask the same questions of the same field"),
        FICKLE("the code does not always give the same answer to the same turn");

        private final String reason;

        Gap(String reason) {
            this.reason = reason;
        }

        /** Code that was caught treating the branching field unlike a real one cannot be proved for any piece. */
        boolean discreditsProofs() {
            return this == NEEDS_A_BOARD || this == TELLS_FIELDS_APART || this == UNSTEADY || this == FICKLE;
        }
    }

    final Set<Gap> gaps = EnumSet.noneOf(Gap.class);

    /** Whether a system is code, of which a proof has to assume more than of a table. */
    boolean ofCode;

    long branches;
    long boards;
    long laterStates;

    /** Every first turn was checked on every board of at most this many filled cells; on none if it is negative. */
    int cells = HittingSets.NO_LIMIT;

    public boolean isFickle() {
        return gaps.contains(Gap.FICKLE);
    }

    boolean discreditsProofs() {
        return gaps.stream().anyMatch(Gap::discreditsProofs);
    }

    public String ofProof() {
        return "Proof: walked " + count(branches, "branch", "branches") + ", which cover every start" + states() + ".";
    }

    /** Returns what a proof takes on trust, unless that is nothing. */
    public Optional<String> assumption() {
        return ofCode ? Optional.of(ASSUMPTION) : Optional.empty();
    }

    public String ofSearch() {
        List<String> covered = new ArrayList<>();
        if (gaps.contains(Gap.TOO_MANY_STARTS)) {
            covered.add(count(branches, "branch", "branches"));
        } else if (cells == HittingSets.NO_LIMIT && !discreditsProofs()) {
            covered.add("a piece's first turn on every board");
        } else if (cells >= 0 && !discreditsProofs()) {
            covered.add(
                    cells == 0
                            ? "every start on the empty board"
                            : "every board of at most " + Text.count(cells, "filled cell"));
        }
        if (boards > 0) {
            covered.add(count(boards, "sample", "samples"));
        }
        return "Not proved: " + gaps.stream().map(gap -> gap.reason).collect(joining("; ")) + ". Covered: "
                + String.join(" and ", covered) + states() + ".";
    }

    private String states() {
        return laterStates == 0 ? "" : ", with " + count(laterStates, "later state", "later states");
    }

    private static String count(long number, String one, String many) {
        return Figures.grouped(number) + " " + (number == 1 ? one : many);
    }
}
