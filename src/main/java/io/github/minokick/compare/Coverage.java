package io.github.minokick.compare;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a search went through, and why it fell short of a proof if it did. */
final class Coverage {
    /** A reason why there is no proof. */
    enum Gap {
        TOO_MANY_BRANCHES("the code has too many branches to walk, as when it copies the field"),
        NEEDS_A_BOARD("the code can be tried only on real boards"),
        UNSTEADY("the code does not always ask the same questions of the same field"),
        FICKLE("the code does not always give the same answer to the same turn"),
        TOO_MANY_STATES("after leads to more states than were searched");

        private final String reason;

        Gap(String reason) {
            this.reason = reason;
        }
    }

    final Set<Gap> gaps = EnumSet.noneOf(Gap.class);
    long branches;
    long boards;
    long laterStates;

    /** Every first turn was checked on every board of at most this many filled cells. */
    int cells = Walk.NO_LIMIT;

    /** Code that was caught treating the walk unlike a board cannot be proved by it, for any piece. */
    boolean discreditsProofs() {
        return gaps.contains(Gap.NEEDS_A_BOARD) || gaps.contains(Gap.UNSTEADY) || gaps.contains(Gap.FICKLE);
    }

    String ofProof() {
        return "walked " + Words.count(branches, "branch", "branches") + ", which cover every start" + states();
    }

    String ofSearch() {
        List<String> covered = new ArrayList<>();
        if (cells == Walk.NO_LIMIT && !discreditsProofs()) {
            covered.add("a piece's first turn on every board");
        } else if (cells >= 0 && !discreditsProofs()) {
            covered.add(cells == 0 ? "every start on the empty board" : "every board of at most " + Words.cells(cells));
        }
        if (boards > 0) {
            covered.add(Words.count(boards, "sample", "samples"));
        }
        return gaps.stream().map(gap -> gap.reason).collect(Collectors.joining("; ")) + ". Covered: "
                + String.join(" and ", covered) + states();
    }

    private String states() {
        return laterStates == 0 ? "" : ", with " + Words.count(laterStates, "later state", "later states");
    }
}
