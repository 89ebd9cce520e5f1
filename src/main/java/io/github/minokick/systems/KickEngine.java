package io.github.minokick.systems;

import io.github.minokick.Grid;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.PieceAccess;
import io.github.minokick.internal.model.RotationBits;
import io.github.minokick.internal.model.Shapes;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first kick that fits: through {@link KickWindow}s where they apply, through {@link KickCells} on other
 * boards and on grids, and near the top or on any other playfield by asking {@code fits}.
 */
final class KickEngine {
    /** One for each of the three turns, rounded up so that finding a slot takes a shift. */
    private static final int SLOTS_PER_SHAPE = 4;

    private static final int SLOTS = Shapes.COUNT * SLOTS_PER_SHAPE;

    /** For each transition, the outcome of each test if it wins. A turn that the table lacks has no tests. */
    private final long[][] tests = new long[SLOTS][];

    // Each is made when its transition is first turned. They are immutable, so a race costs at most a second copy.
    private final @Nullable KickWindow[] windows = new KickWindow[SLOTS];
    private final @Nullable KickCells[] cells = new KickCells[SLOTS];

    /** From this y of the centre up, no window starts below the floor's padding. */
    private final int lowestY;

    /** No test reaches more than this many rows above the centre. */
    private final int headroom;

    KickEngine(Map<Transition, KickList> lists) {
        Arrays.fill(tests, new long[0]);
        int lowestBit = 0;
        int reach = 0;
        for (Map.Entry<Transition, KickList> entry : lists.entrySet()) {
            Transition transition = entry.getKey();
            int slot = slot(Shapes.of(transition.type(), transition.from()), transition.turn());
            int shape = Shapes.of(transition.type(), transition.to());
            tests[slot] = outcomes(transition, entry.getValue());
            for (long test : tests[slot]) {
                lowestBit = Math.min(lowestBit, KickWindow.firstBit(shape, test));
                reach = Math.max(reach, RotationBits.dy(test) + Shapes.minY(shape) + Shapes.height(shape));
            }
        }
        lowestY = -Math.floorDiv(lowestBit + PackedBoard.FLOOR_BITS, Limits.STANDARD_WIDTH);
        headroom = reach;
    }

    private static int slot(int shape, Turn turn) {
        return shape * SLOTS_PER_SHAPE + turn.ordinal();
    }

    private static long[] outcomes(Transition transition, KickList list) {
        Piece start = Piece.of(transition.type(), transition.from(), 0, 0);
        long[] outcomes = new long[list.kicks().size()];
        for (int test = 0; test < outcomes.length; test++) {
            Offset kick = list.kicks().get(test);
            long moved = RotationBits.between(start, list.position(start, transition.to(), kick));
            long kicked = RotationBits.withKick(moved, test, kick.dx(), kick.dy());
            outcomes[test] = list.upgrading().contains(test) ? RotationBits.withUpgrade(kicked) : kicked;
        }
        return outcomes;
    }

    long resolve(Playfield field, Piece piece, Turn turn) {
        int slot = slot(PieceAccess.shapeOf(piece), turn);
        int x = piece.x();
        int y = piece.y();
        if (field instanceof PackedBoard board && y + headroom <= board.height()) {
            return resolveOnBoard(board, piece, slot);
        }
        if (field instanceof Grid grid && y + headroom <= grid.height() - grid.spareRows()) {
            KickCells first = cells[slot];
            return first == null ? resolveFirstTime(field, piece, slot) : first.resolve(grid, x, y);
        }
        return resolveTestByTest(field, piece, tests[slot]);
    }

    private long resolveOnBoard(PackedBoard board, Piece piece, int slot) {
        int x = piece.x();
        int y = piece.y();
        if (board.width() == Limits.STANDARD_WIDTH && x >= 0 && x < Limits.STANDARD_WIDTH && y >= lowestY) {
            KickWindow window = windows[slot];
            return window == null ? resolveFirstTime(board, piece, slot) : window.resolve(board, x, y);
        }
        KickCells first = cells[slot];
        return first == null ? resolveFirstTime(board, piece, slot) : first.resolve(board, x, y);
    }

    /** Makes the transition's fast paths. It stands apart so that HotSpot still inlines its callers. */
    private long resolveFirstTime(Playfield field, Piece piece, int slot) {
        if (tests[slot].length == 0) {
            return RotationBits.BLOCKED;
        }
        KickCells first = KickCells.chain(PieceAccess.unchecked(PieceAccess.shapeOf(piece), 0, 0), tests[slot]);
        cells[slot] = first;
        if (field instanceof PackedBoard board) {
            windows[slot] = new KickWindow(turnedShape(piece, tests[slot]), tests[slot]);
            return resolveOnBoard(board, piece, slot);
        }
        return first.resolve((Grid) field, piece.x(), piece.y());
    }

    private static int turnedShape(Piece start, long[] tests) {
        return PieceAccess.shapeOf(RotationBits.end(start, tests[0]));
    }

    /** Calls {@code fits} once for each test, in order, because traces and proofs watch those calls. */
    private static long resolveTestByTest(Playfield field, Piece piece, long[] tests) {
        if (tests.length == 0 || Limits.isOutOfReach(piece.x(), piece.y())) {
            return RotationBits.BLOCKED;
        }
        int turned = turnedShape(piece, tests);
        int next = 0;
        // Not a for loop, which HotSpot prepares for many rounds at more cost than the usual one or two.
        do {
            long test = tests[next];
            if (field.fits(PieceAccess.unchecked(
                    turned, piece.x() + RotationBits.dx(test), piece.y() + RotationBits.dy(test)))) {
                return test;
            }
        } while (++next != tests.length);
        return RotationBits.BLOCKED;
    }
}
