package io.github.minokick.internal.proof;

import static io.github.minokick.internal.proof.HittingSets.NO_LIMIT;

import io.github.minokick.Piece;
import io.github.minokick.internal.proof.Coverage.Gap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;

/** Takes every branch of one turn from each start, and holds what the branches say against real fields. */
final class Walk {
    private static final long BUDGET_PER_START = 400_000;

    /** One start that needs this many times its share shows that the budget will not last. */
    private static final int SHARES_PER_START = 3;

    private static final int BRANCHES_REPLAYED_PER_START = 6;

    /** A board takes time in proportion to its height, so the middle of a very high field is not replayed. */
    private static final int ROWS_REPLAYED_AT_EACH_END = 32;

    private final Prover prover;
    private final BranchingField field;
    private final RealFields real;
    private final List<Piece> starts;

    Walk(Prover prover, RealFields real, List<Piece> starts) {
        this.prover = prover;
        this.field = prover.field;
        this.real = real;
        this.starts = starts;
    }

    /**
     * Returns why the walk could not finish, if it could not.
     *
     * @param maxCells leaves out the boards of more filled cells. It may fall as counterexamples are found
     * @param budget the questions that the code may ask of the field
     */
    Optional<Gap> run(IntSupplier maxCells, long budget) {
        long limit = field.questions() + budget;
        long perStart = Math.min(BUDGET_PER_START, SHARES_PER_START * budget / starts.size());
        for (Piece start : starts) {
            Optional<Gap> gap = runFrom(start, maxCells, Math.min(limit, field.questions() + perStart));
            if (gap.isPresent()) {
                return gap;
            }
        }
        return Optional.empty();
    }

    private Optional<Gap> runFrom(Piece start, IntSupplier maxCells, long limit) {
        TestField size = prover.scope.field();
        int replayed = branchesReplayed(start);
        field.begin(start);
        boolean more = maxCells.getAsInt() >= 0;
        for (int branch = 0; more; branch++) {
            Optional<Gap> gap = takeBranch(start, branch < replayed ? FieldKind.ofRound(branch) : List.of());
            if (gap.isPresent()) {
                return gap;
            }
            if (field.questions() > limit) {
                return Optional.of(field.depth() >= size.cells() ? Gap.COPIES_THE_FIELD : Gap.TOO_MANY_BRANCHES);
            }
            more = field.advance(maxCells.getAsInt());
        }
        return Optional.empty();
    }

    /** There may be thousands of later states, so each gets a single check. */
    private int branchesReplayed(Piece start) {
        if (!prover.spotChecks()) {
            return 0;
        }
        if (real.isFirstTurn()) {
            return prover.scope.field().isNearFloorOrTop(start, ROWS_REPLAYED_AT_EACH_END)
                    ? BRANCHES_REPLAYED_PER_START
                    : 0;
        }
        return start.equals(starts.get(starts.size() / 2)) ? 1 : 0;
    }

    /** A branch that breaks the claim counts only if a real board does too. One that keeps it may be replayed. */
    private Optional<Gap> takeBranch(Piece start, List<FieldKind> replayOn) {
        Claim.Outcome outcome = real.claim.check(field, start, real.transition.turn());
        prover.coverage.branches++;
        if (field.strayed()) {
            return Optional.of(Gap.UNSTEADY);
        }
        if (outcome instanceof Claim.Held held) {
            real.reached(held, () -> field.boards().smallest(NO_LIMIT).orElseThrow(), FieldKind.BOARD, start);
            return replayOn.isEmpty()
                    ? Optional.empty()
                    : real.expectToHold(field.boards().list(NO_LIMIT, 1).get(0), start, replayOn);
        }
        if (real.cellsWanted() < 0) {
            return Optional.empty();
        }
        return field.boards().smallest(real.cellsWanted()).flatMap(board -> real.expectToBreak(board, start));
    }
}
