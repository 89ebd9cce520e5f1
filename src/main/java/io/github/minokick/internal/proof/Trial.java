package io.github.minokick.internal.proof;

import static io.github.minokick.internal.proof.HittingSets.NO_LIMIT;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.internal.proof.Coverage.Gap;
import io.github.minokick.systems.Transition;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The search of one transition in one state. It walks every branch if it can. If not, it samples real boards, and walks
 * the boards of few filled cells.
 */
final class Trial {
    private static final long BUDGET_PER_START = 400_000;
    private static final long BUDGET_FOR_SPARSE_BOARDS = 1_500_000;
    private static final int BRANCHES_REPLAYED_PER_START = 6;
    private static final int SAMPLES_AFTER_A_WALK = 100;

    /** A board takes time in proportion to its height, so the middle of a very high field is not replayed. */
    private static final int ROWS_REPLAYED_AT_EACH_END = 32;

    /** Code that takes in the whole field for each turn is too slow past this many cells times transitions. */
    private static final int MAX_SIZE_COPIED = 700_000;

    /** On a field of more cells than this, such code starts on the empty board only near the floor and the top. */
    private static final int MAX_CELLS_FOR_EVERY_START = 8_192;

    private final Prover prover;
    private final BranchingField field;
    private final Target target;
    private final Claim claim;
    private final Transition transition;
    private final List<Piece> starts;
    private final @Nullable Step before;
    private final States states;

    /** A counterexample improves on what is known if its board has at most this many filled cells. */
    private int maxCells;

    /** Set once a real field has contradicted the walk. */
    private @Nullable Gap contradiction;

    Trial(Prover prover, Claim claim, Transition transition, List<Piece> starts, @Nullable Step before, States states) {
        this.prover = prover;
        this.field = prover.field;
        this.target = prover.target(transition);
        this.claim = claim;
        this.transition = transition;
        this.starts = starts;
        this.before = before;
        this.states = states;
        this.maxCells = target.cellsToBeat(before);
    }

    /** Finds the simplest counterexample among a piece's first turns. */
    void searchFirstTurn() {
        Optional<Gap> gap =
                walk(() -> maxCells, prover.budget(transition.type())).or(this::spotCheck);
        if (gap.isPresent()) {
            prover.noteGap(gap.get(), transition.type());
            target.searchedCells = Math.min(target.searchedCells, searchWithoutProof(gap.get()));
        }
    }

    /** Walks the boards that were too full to be the simplest counterexample, for the states that they lead to. */
    void collectStates() {
        maxCells = -1;
        walk(() -> NO_LIMIT, prover.budget(transition.type())).ifPresent(gap -> prover.noteGap(gap, transition.type()));
    }

    void searchLaterTurn() {
        boolean othersNeedStates = prover.wanted == Prover.Wanted.SIMPLEST_PER_TRANSITION;
        walk(() -> othersNeedStates ? NO_LIMIT : maxCells, prover.budget(transition.type()))
                .ifPresent(gap -> {
                    prover.noteGap(gap, transition.type());
                    sample(Math.min(prover.scope.samples(), starts.size()));
                });
    }

    /** Tries real fields after a finished walk, which has assumed that the code treats them as it does any other. */
    private Optional<Gap> spotCheck() {
        if (needsSpotChecks() && maxCells == NO_LIMIT) {
            Samples samples = samples((board, start) -> {
                prover.coverage.boards++;
                expectToHold(board, start);
            });
            samples.inTheOpen(openStart());
            samples.atRandom(starts, Math.min(prover.scope.samples(), SAMPLES_AFTER_A_WALK));
        }
        return Optional.ofNullable(contradiction);
    }

    /** Returns the most filled cells up to which no counterexample can have been missed, or -1. */
    private int searchWithoutProof(Gap gap) {
        TestField size = prover.scope.field();
        if ((gap == Gap.COPIES_THE_FIELD || gap == Gap.NEEDS_A_BOARD) && prover.size() > MAX_SIZE_COPIED) {
            throw new BadInputException("a " + size + " field has " + size.cells() + " cells, and in these transitions"
                    + " code that copies the field or needs a real board is tried on at most "
                    + (long) MAX_SIZE_COPIED * size.cells() / prover.size() + "; use a smaller field or fewer pieces");
        }
        if (gap.discreditsProofs()) {
            samples(this::checkSample)
                    .onTheEmptyBoard(
                            size.cells() > MAX_CELLS_FOR_EVERY_START
                                    ? size.startsNearFloorOrTop(transition, Prover.ROWS_AT_EACH_END)
                                    : starts);
            sample(prover.scope.samples());
            return -1;
        }
        sample(prover.scope.samples());
        int cells = walkSparseBoards();
        if (maxCells == NO_LIMIT) {
            prover.coverage.cells = Math.min(prover.coverage.cells, cells);
        }
        return cells;
    }

    private void sample(int randomBoards) {
        Samples samples = samples(this::checkSample);
        samples.inTheOpen(openStart());
        samples.atTheEdges(starts);
        int known = maxCells;
        samples.atRandom(starts, randomBoards);
        if (maxCells != known) {
            samples.atTheEdges(starts);
        }
    }

    private Piece openStart() {
        return starts.size() == 1 ? starts.get(0) : prover.scope.field().openStart(transition);
    }

    private Samples samples(BiConsumer<Board, Piece> check) {
        return new Samples(prover.scope.field(), transition, claim.systems(), () -> maxCells, check);
    }

    /** Walks ever fuller boards while the budget lasts, and returns the most cells for which it finished. */
    private int walkSparseBoards() {
        long limit = field.questions() + Math.min(BUDGET_FOR_SPARSE_BOARDS, prover.budgetPerTransition / 4);
        int finished = -1;
        while (finished < maxCells) {
            int cells = finished + 1;
            if (walk(() -> Math.min(cells, maxCells), limit - field.questions()).isPresent()) {
                break;
            }
            finished = cells;
        }
        return finished;
    }

    /** Walks the boards of at most so many filled cells, and returns why it could not finish if it could not. */
    private Optional<Gap> walk(IntSupplier cells, long budget) {
        long limit = field.questions() + budget;
        // One start that needs several times its share shows that the budget will not last.
        long share = Math.min(BUDGET_PER_START, 3 * budget / starts.size());
        contradiction = null;
        for (Piece start : starts) {
            long limitHere = Math.min(limit, field.questions() + share);
            int replays = isReplayed(start) ? BRANCHES_REPLAYED_PER_START : 0;
            field.begin(start);
            for (boolean more = cells.getAsInt() >= 0; more; more = field.advance(cells.getAsInt())) {
                Claim.Outcome outcome = claim.check(field, start, transition.turn());
                prover.coverage.branches++;
                if (field.strayed()) {
                    return Optional.of(Gap.UNSTEADY);
                }
                takeIn(outcome, start, replays-- > 0);
                if (contradiction != null) {
                    return Optional.of(contradiction);
                }
                if (field.questions() > limitHere) {
                    boolean copies = field.depth() >= prover.scope.field().cells();
                    return Optional.of(copies ? Gap.COPIES_THE_FIELD : Gap.TOO_MANY_BRANCHES);
                }
            }
        }
        return Optional.empty();
    }

    private boolean needsSpotChecks() {
        return !prover.tablesOnly && prover.effort == Effort.PROOF && before == null;
    }

    private boolean isReplayed(Piece start) {
        return needsSpotChecks() && prover.scope.field().isNearFloorOrTop(start, ROWS_REPLAYED_AT_EACH_END);
    }

    /** Takes in the outcome of the current branch. One that broke the claim counts only if a real board does too. */
    private void takeIn(Claim.Outcome outcome, Piece start, boolean replay) {
        if (outcome instanceof Claim.Held held) {
            states.add(
                    claim,
                    start,
                    held,
                    () -> step(field.boards().smallest(NO_LIMIT).orElseThrow(), FieldKind.BOARD, start));
            if (replay) {
                expectToHold(field.boards().list(NO_LIMIT, 1).get(0), start);
            }
        } else if (maxCells >= 0) {
            Optional<Board> board = field.boards().smallest(maxCells);
            if (board.isPresent() && !refutes(board.get(), FieldKind.BOARD, start)) {
                contradiction = Gap.NEEDS_A_BOARD;
            }
        }
    }

    private void expectToHold(Board board, Piece start) {
        for (FieldKind kind : FieldKind.values()) {
            if (refutes(board, kind, start)) {
                contradiction = kind == FieldKind.BOARD ? Gap.NEEDS_A_BOARD : Gap.DIFFERS_ON_A_GRID;
                shrink(board, kind, start);
                return;
            }
        }
    }

    private void checkSample(Board board, Piece start) {
        prover.coverage.boards++;
        if (refutes(board, FieldKind.BOARD, start)) {
            shrink(board, FieldKind.BOARD, start);
        }
    }

    /** Empties one cell after another, for as long as the claim stays broken. */
    private void shrink(Board failing, FieldKind kind, Piece start) {
        Board board = failing;
        for (int count = NO_LIMIT; board.filledCells() < count; ) {
            count = board.filledCells();
            for (int y = board.stackHeight() - 1; y >= 0; y--) {
                for (int x = 0; x < board.width(); x++) {
                    if (board.isSolid(x, y) && refutes(board.withEmpty(x, y), kind, start)) {
                        board = board.withEmpty(x, y);
                    }
                }
            }
        }
    }

    /** Checks a real field, and keeps it if it is the best counterexample yet. Nothing else makes a finding. */
    private boolean refutes(Board board, FieldKind kind, Piece start) {
        Claim.Outcome outcome = claim.check(kind.of(board), start, transition.turn());
        if (!(outcome instanceof Claim.Broken broken)) {
            states.add(claim, start, (Claim.Held) outcome, () -> step(board, kind, start));
            return false;
        }
        if (board.filledCells() <= maxCells) {
            target.offer(new Finding(step(board, kind, start), broken.calls(), false));
            maxCells = prover.wanted == Prover.Wanted.ANY_ONE ? -1 : board.filledCells() - 1;
        }
        return true;
    }

    private Step step(Board board, FieldKind kind, Piece start) {
        return new Step(board, kind, start, transition.turn(), before);
    }
}
