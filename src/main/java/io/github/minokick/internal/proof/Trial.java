package io.github.minokick.internal.proof;

import static io.github.minokick.internal.proof.HittingSets.NO_LIMIT;
import static io.github.minokick.internal.proof.RealFields.NONE;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.internal.proof.Coverage.Gap;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntSupplier;

/**
 * The plan for searching one transition in one state. A {@link Walk} takes every branch if it can. If not,
 * {@link Samples} stand in, and then a walk of the boards of few filled cells. {@link RealFields} keeps what they find.
 */
final class Trial {
    private static final int SAMPLES_AFTER_A_WALK = 100;

    /** The boards of few filled cells get a part of the transition's budget, up to a limit. */
    private static final int PARTS_OF_THE_BUDGET = 4;

    private static final long BUDGET_FOR_SPARSE_BOARDS = 1_500_000;

    /** Code that takes in the whole field for each turn is too slow past this many cells times transitions. */
    private static final int MAX_SIZE_COPIED = 700_000;

    /** On a field of more cells than this, such code starts on the empty board only near the floor and the top. */
    private static final int MAX_CELLS_FOR_EVERY_START = 8_192;

    private final Prover prover;
    private final TestField size;
    private final RealFields real;
    private final Transition transition;
    private final List<Piece> starts;
    private final Walk walk;

    Trial(Prover prover, RealFields real, List<Piece> starts) {
        this.prover = prover;
        this.size = prover.scope.field();
        this.real = real;
        this.transition = real.transition;
        this.starts = starts;
        this.walk = new Walk(prover, real, starts);
    }

    /** Finds the simplest counterexample among a piece's first turns. */
    void searchFirstTurn() {
        Optional<Gap> gap = walkNotingGaps(real::cellsWanted).or(this::spotCheck);
        if (gap.isPresent()) {
            Target target = prover.target(transition);
            target.searchedCells = Math.min(target.searchedCells, searchWithoutProof(gap.get()));
        }
    }

    /** Walks the boards that were too full to be the simplest counterexample, for the states that they lead to. */
    void collectStates() {
        real.wantNoMore();
        walkNotingGaps(() -> NO_LIMIT);
    }

    void searchLaterTurn() {
        boolean othersNeedStates = prover.wanted == Prover.Wanted.SIMPLEST_PER_TRANSITION;
        if (walkNotingGaps(othersNeedStates ? () -> NO_LIMIT : real::cellsWanted)
                .isPresent()) {
            sample(Math.min(prover.scope.samples(), starts.size()));
        }
    }

    private Optional<Gap> walkNotingGaps(IntSupplier maxCells) {
        return noted(walk.run(maxCells, prover.budget(transition.type())));
    }

    private Optional<Gap> noted(Optional<Gap> gap) {
        gap.ifPresent(found -> prover.noteGap(found, transition.type()));
        return gap;
    }

    /** Tries real fields after a finished walk, which has assumed that the code treats them as it does any other. */
    private Optional<Gap> spotCheck() {
        List<Gap> gaps = new ArrayList<>();
        if (prover.spotChecks() && real.isUnrefuted()) {
            Samples samples = samples((board, start) ->
                    real.expectToHold(board, start, FieldKind.ALL).ifPresent(gaps::add));
            samples.inTheOpen(openStart());
            samples.atRandom(starts, Math.min(prover.scope.samples(), SAMPLES_AFTER_A_WALK));
        }
        // The last came of the simplest board.
        return noted(gaps.stream().reduce((earlier, later) -> later));
    }

    /** Returns the most filled cells up to which no counterexample can have been missed, or {@code NONE}. */
    private int searchWithoutProof(Gap gap) {
        if (gap == Gap.COPIES_THE_FIELD || gap == Gap.NEEDS_A_BOARD) {
            refuseALargeField();
        }
        if (gap.discreditsProofs()) {
            boolean large = size.cells() > MAX_CELLS_FOR_EVERY_START;
            samples(real::check)
                    .onTheEmptyBoard(large ? size.startsNearFloorOrTop(transition, Prover.ROWS_AT_EACH_END) : starts);
            sample(prover.scope.samples());
            return NONE;
        }
        sample(prover.scope.samples());
        int cells = walkSparseBoards();
        if (real.isUnrefuted()) {
            prover.coverage.cells = Math.min(prover.coverage.cells, cells);
        }
        return cells;
    }

    private void refuseALargeField() {
        if (prover.size() > MAX_SIZE_COPIED) {
            throw new BadInputException("a " + size + " field has " + size.cells() + " cells, and in these transitions"
                    + " code that copies the field or needs a real board is tried on at most "
                    + (long) MAX_SIZE_COPIED * size.cells() / prover.size() + "; use a smaller field or fewer pieces");
        }
    }

    /** Walks ever fuller boards while the budget lasts, and returns the most cells for which it finished. */
    private int walkSparseBoards() {
        long budget = Math.min(BUDGET_FOR_SPARSE_BOARDS, prover.budgetPerTransition / PARTS_OF_THE_BUDGET);
        long limit = prover.field.questions() + budget;
        int finished = NONE;
        while (finished < real.cellsWanted()) {
            int cells = finished + 1;
            if (walk.run(() -> Math.min(cells, real.cellsWanted()), limit - prover.field.questions())
                    .isPresent()) {
                break;
            }
            finished = cells;
        }
        return finished;
    }

    private void sample(int randomBoards) {
        Samples samples = samples(real::check);
        samples.inTheOpen(openStart());
        samples.atTheEdges(starts);
        int known = real.cellsWanted();
        samples.atRandom(starts, randomBoards);
        if (real.cellsWanted() != known) {
            // A random board has failed, and the edges may have a simpler one.
            samples.atTheEdges(starts);
        }
    }

    private Samples samples(BiConsumer<Board, Piece> check) {
        return new Samples(size, transition, real.claim.systems(), real::cellsWanted, (board, start) -> {
            prover.coverage.boards++;
            check.accept(board, start);
        });
    }

    private Piece openStart() {
        return starts.size() == 1 ? starts.get(0) : size.openStart(transition);
    }
}
