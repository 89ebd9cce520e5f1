package io.github.minokick.internal.proof;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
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

    /** A random board is filled no further than this above and below the piece. */
    private static final int RANDOM_ROWS = 40;

    private static final long SEED = 0x6D696E6FL;

    private final TestField field;
    private final Transition transition;
    private final List<RotationSystem> systems;
    private final IntSupplier maxCells;
    private final BiConsumer<Board, Piece> check;

    /** {@code maxCells} tells how many filled cells are still of interest, and {@code check} takes each case. */
    Samples(
            TestField field,
            Transition transition,
            List<RotationSystem> systems,
            IntSupplier maxCells,
            BiConsumer<Board, Piece> check) {
        this.field = field;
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
                        HittingSets.of(field, guide, List.of(start, guide.get(i), guide.get(j)))
                                .fullest(),
                        start);
            }
        }
    }

    /** Checks every start, for a fault that depends on where the piece is. */
    void onTheEmptyBoard(List<Piece> starts) {
        starts.forEach(start -> offer(field.empty(), start));
    }

    /** Checks a board for each test along the floor and the ceiling, and for smaller boards if one has failed. */
    void atTheEdges(List<Piece> starts) {
        for (Piece start : starts) {
            if (field.isNearFloorOrTop(start, EDGE_ROWS)) {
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
        for (int i = 0; i < count && isUnrefuted(); i++) {
            Piece start = shuffled.get(i % shuffled.size());
            int top = start.maxY() + 1 + random.nextInt(i % 4 == 0 ? RANDOM_ROWS : 4);
            offer(field.boardWithRoomFor(List.of(start), rubble(random, start.minY() - RANDOM_ROWS, top)), start);
        }
    }

    /** Returns rows in which a half, a quarter, an eighth or a sixteenth of the cells between two heights are filled. */
    static long[] rubble(Random random, int from, int to) {
        long[] rows = new long[to];
        int thinning = random.nextInt(4);
        for (int y = Math.max(0, from); y < to; y++) {
            rows[y] = random.nextLong();
            for (int round = 0; round < thinning; round++) {
                rows[y] &= random.nextLong();
            }
        }
        return rows;
    }

    private boolean isUnrefuted() {
        return maxCells.getAsInt() == HittingSets.NO_LIMIT;
    }

    private void sparse(Piece start, List<Piece> guide, int boardsPerTest) {
        for (int test = 0; test <= guide.size() && maxCells.getAsInt() >= 0; test++) {
            List<Piece> fitting = test < guide.size() ? List.of(start, guide.get(test)) : List.of(start);
            if (fitting.stream().allMatch(field.empty()::fits)) {
                HittingSets.of(field, guide.subList(0, test), fitting)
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
            List<Piece> tried = NothingFits.positionsTried(system, field.empty(), start, transition.turn());
            if (!tried.isEmpty()) {
                return tried;
            }
        }
        RotationSystem usual = transition.turn() == Turn.HALF ? RotationSystems.srsPlus() : RotationSystems.srs();
        return NothingFits.positionsTried(usual, field.empty(), start, transition.turn());
    }
}
