package io.github.minokick.compare;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntSupplier;

/**
 * Real boards for one transition of code that cannot be walked.
 *
 * <p>Most come from a guide, a list of the positions that a system tries. For each position there are all the
 * sparsest boards on which it is the first to fit. A kick table that differs from the guide's on some board also does
 * on one of those, since emptying a cell can only help a test that the table tries earlier.
 */
final class Samples {
    /** Lists as long as SRS's get all their sparsest boards within this; longer ones get a share for each test. */
    private static final int BOARDS_PER_START = 900;

    /** Further than this from the floor and the ceiling, one row is like another to a kick table. */
    private static final int EDGE_ROWS = 3;

    private static final long SEED = 0x6D696E6FL;

    private final Scope scope;
    private final Transition transition;
    private final List<RotationSystem> systems;
    private final IntSupplier maxCells;
    private final BiConsumer<Board, Piece> check;

    /** {@code maxCells} tells how many filled cells are still of interest, and {@code check} takes each case. */
    Samples(
            Scope scope,
            Transition transition,
            List<RotationSystem> systems,
            IntSupplier maxCells,
            BiConsumer<Board, Piece> check) {
        this.scope = scope;
        this.transition = transition;
        this.systems = systems;
        this.maxCells = maxCells;
        this.check = check;
    }

    /** Checks the boards that tell any two kick tables apart, with the piece in the open. */
    void inTheOpen(Piece start) {
        List<Piece> guide = guide(start);
        sparse(start, guide, BOARDS_PER_START / (guide.size() + 1));
        // With only two positions left free, these catch a swap even where the sparse boards were cut short.
        for (int i = 0; i < guide.size() && guide.size() <= Integer.SIZE; i++) {
            for (int j = i; j < guide.size() && isUnrefuted(); j++) {
                offer(
                        Blockers.of(scope.empty(), guide, List.of(start, guide.get(i), guide.get(j)))
                                .fullest(),
                        start);
            }
        }
    }

    /** Checks every start, for a fault that depends on where the piece is. */
    void onTheEmptyBoard(List<Piece> starts) {
        starts.forEach(start -> offer(scope.empty(), start));
    }

    /** Checks a board for each test along the floor and the ceiling, and for smaller boards if one has failed. */
    void atTheEdges(List<Piece> starts) {
        for (Piece start : starts) {
            if (start.minY() < EDGE_ROWS || start.maxY() >= scope.empty().height() - EDGE_ROWS + 1) {
                List<Piece> guide = guide(start);
                sparse(start, guide, isUnrefuted() ? 1 : BOARDS_PER_START / (guide.size() + 1));
            }
        }
    }

    /** Checks seeded random boards, from empty to half full, and stops at the first that fails. */
    void atRandom(List<Piece> starts, int count) {
        Random random = new Random(SEED + transition.toString().hashCode());
        List<Piece> shuffled = new ArrayList<>(starts);
        Collections.shuffle(shuffled, random);
        int width = scope.empty().width();
        int height = scope.empty().height();
        for (int i = 0; i < count && isUnrefuted(); i++) {
            Piece start = shuffled.get(i % shuffled.size());
            long[] rows = new long[Math.min(height, start.maxY() + 1 + random.nextInt(i % 4 == 0 ? height : 4))];
            int thinning = random.nextInt(4);
            for (int y = 0; y < rows.length; y++) {
                rows[y] = random.nextLong() >>> -width;
                for (int round = 0; round < thinning; round++) {
                    rows[y] &= random.nextLong();
                }
            }
            start.cells().forEach(cell -> rows[cell.y()] &= ~(1L << cell.x()));
            offer(PackedBoard.ofRows(width, height, rows), start);
        }
    }

    private boolean isUnrefuted() {
        return maxCells.getAsInt() == Walk.NO_LIMIT;
    }

    private void sparse(Piece start, List<Piece> guide, int boardsPerTest) {
        for (int test = 0; test <= guide.size() && maxCells.getAsInt() >= 0; test++) {
            List<Piece> fitting = test < guide.size() ? List.of(start, guide.get(test)) : List.of(start);
            if (fitting.stream().allMatch(scope.empty()::fits)) {
                Blockers.of(scope.empty(), guide.subList(0, test), fitting)
                        .list(maxCells.getAsInt(), boardsPerTest)
                        .forEach(board -> offer(board, start));
            }
        }
    }

    private void offer(Board board, Piece start) {
        if (board.filledCells() <= maxCells.getAsInt()) {
            check.accept(board, start);
        }
    }

    /** Returns the positions of the first system that names any. Failing that, SRS's are a good guess. */
    private List<Piece> guide(Piece start) {
        for (RotationSystem system : systems) {
            List<Piece> tried = Refusal.positionsTried(system, scope.empty(), start, transition.turn());
            if (!tried.isEmpty()) {
                return tried;
            }
        }
        RotationSystem usual = transition.turn() == Turn.HALF ? RotationSystems.srsPlus() : RotationSystems.srs();
        return Refusal.positionsTried(usual, scope.empty(), start, transition.turn());
    }
}
