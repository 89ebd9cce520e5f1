package io.github.minokick.internal.kernel;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.internal.kernel.Kernel.Origin;
import io.github.minokick.internal.kernel.PieceRules.Turning;
import io.github.minokick.internal.model.Corners;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.moves.DropRule;
import io.github.minokick.systems.KickTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds spins to a finished bit-parallel search. A kernel does it where the rule's {@link SpinVerdicts} are known.
 * Otherwise, for each placement that could be a spin, the rule judges the turns into it from reached positions.
 * Threads may share it: its races only decide which of the two ways is taken.
 */
final class SpinFinder {
    private final KickTable table;
    private final SearchPlan plan;
    private final PieceRules rules;
    private final Layout layout;
    private final SpinJudge judge;
    private final List<List<Offset>> corners = new ArrayList<>();

    /** Asking for all verdicts would slow down a generator that is made for a single search. */
    private int searches;

    private @Nullable KernelCache kernels;

    SpinFinder(KickTable table, SearchPlan plan, SpinJudge judge) {
        this.table = table;
        this.plan = plan;
        this.rules = plan.rules;
        this.layout = rules.layout;
        this.judge = judge;
        for (Orientation orientation : Orientation.values()) {
            corners.add(judge.ifCornered() ? Corners.of(rules.type, orientation) : List.of());
        }
    }

    /** Returns the kernels that judge spins themselves, or null if the rule must be asked. */
    @Nullable
    KernelCache judgingKernels() {
        if (judge.declared().isExact() && searches <= plan.compileAfter && searches++ == plan.compileAfter) {
            kernels = plan.spinKernels(SpinVerdicts.of(table, rules, judge.declared(), corners));
        }
        return kernels;
    }

    boolean hasKernels() {
        return kernels != null && !kernels.isEmpty();
    }

    /** Takes the array of a kernel that has appended its workspace, and returns the result with its spins. */
    long[] judgeExported(PackedBoard board, Origin origin, int base, int words, long[] sets) {
        long[] found = Arrays.copyOf(sets, 12 * words);
        // A hard drop from the sky ends in no turn.
        if (origin == Origin.START || plan.dropRule != DropRule.HARD) {
            long[] exported = Arrays.copyOfRange(sets, found.length, sets.length);
            boolean skyIsReached = origin == Origin.SKY && plan.dropRule == DropRule.SOFT;
            judgeEach(board, new Workspace(exported, base, words, skyIsReached), found);
        }
        return found;
    }

    void judgeEach(PackedBoard board, Workspace space, long[] found) {
        int words = space.words();
        List<Rotation> arrivals = new ArrayList<>();
        for (int orientation = 0; orientation < 4; orientation++) {
            for (int word = 0; word < words; word++) {
                long left = found[orientation * words + word];
                if (left != 0 && !judge.anywhere()) {
                    left &= cornered(board, orientation, space.base() + word * layout.rowsPerWord)
                            | (judge.ifImmobile() ? immobile(space, orientation, word) : 0);
                }
                for (; left != 0; left &= left - 1) {
                    int bit = Long.numberOfTrailingZeros(left);
                    int y = space.base() + layout.yOf(word, bit);
                    addArrivals(board, space, orientation, layout.xOf(bit), y, arrivals);
                }
            }
        }
        for (Rotation arrival : arrivals) {
            Piece piece = arrival.piece();
            int set = judge.judge(board, arrival).ordinal() * 4
                    + piece.orientation().ordinal();
            int y = piece.minY() - space.base();
            found[set * words + layout.wordOf(y)] |= layout.bitOf(piece.minX(), y);
        }
    }

    /** Returns a word of the positions from row {@code y} up that have at least three solid corners. */
    private long cornered(PackedBoard board, int orientation, int y) {
        int shape = rules.shape(orientation);
        long one = 0;
        long two = 0;
        long three = 0;
        for (Offset corner : corners.get(orientation)) {
            long solid =
                    solid(board, (long) corner.dx() - Shapes.minX(shape), (long) y + corner.dy() - Shapes.minY(shape));
            three |= two & solid;
            two |= one & solid;
            one |= solid;
        }
        return three;
    }

    /** Returns a word of cells whose first is (x, y), with all outside the board set. Far outside, all are set. */
    private long solid(PackedBoard board, long x, long y) {
        long first = y * layout.width + x;
        if (Math.abs(x) >= layout.width || y > Limits.MAX_HEIGHT || first < -PackedBoard.FLOOR_BITS) {
            return -1;
        }
        long inside = layout.columns((int) -x, layout.width - (int) x) & layout.lowestRows(board.height() - (int) y);
        return board.bitsFrom((int) first) | ~inside;
    }

    /** May also take the top row of the sets for immobile, where the piece is not; the rule has the last word. */
    private long immobile(Workspace space, int orientation, int word) {
        int free = space.index(Workspace.FREE, rules.searched(orientation));
        return ~(layout.sideways(space.sets()[free + word]) | rules.down.word(space.sets(), free, space.words(), word));
    }

    private void addArrivals(
            PackedBoard board, Workspace space, int orientation, int x, int y, List<Rotation> arrivals) {
        for (Turning turning : rules.turnings) {
            for (int test = 0;
                    turning.to() == orientation && test < turning.forward().size();
                    test++) {
                int fromX = x - turning.forward().get(test).dx();
                int fromY = y - turning.forward().get(test).dy();
                if (isReached(board, space, rules.searched(turning.from()), fromX, fromY)) {
                    Piece start = Piece.ofBounds(rules.type, Footprints.orientation(turning.from()), fromX, fromY);
                    Rotation rotation = table.rotate(board, start, turning.turn());
                    if (rotation.test().orElse(-1) == test) {
                        arrivals.add(rotation);
                    }
                }
            }
        }
    }

    private boolean isReached(PackedBoard board, Workspace space, int orientation, int x, int y) {
        if (x < 0 || y < space.base() || x + Shapes.width(rules.shape(orientation)) > layout.width) {
            return false;
        }
        if (space.skyIsReached() && y >= board.stackHeight()) {
            return y + Shapes.height(rules.shape(orientation)) <= board.height();
        }
        int word = layout.wordOf(y - space.base());
        return word < space.words() && (space.reached(orientation, word) & layout.bitOf(x, y - space.base())) != 0;
    }
}
