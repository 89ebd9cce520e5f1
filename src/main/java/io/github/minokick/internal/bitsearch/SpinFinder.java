package io.github.minokick.internal.bitsearch;

import static io.github.minokick.internal.bitsearch.Workspace.FOUND;
import static io.github.minokick.internal.bitsearch.Workspace.FREE;
import static io.github.minokick.internal.bitsearch.Workspace.UNREACHED;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.internal.bitsearch.PieceRules.Turning;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.systems.KickTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Adds spins to a finished bit-parallel search. For each placement that could be one, it looks for the reached
 * positions that turn into it, and has the rule judge those turns. So no rule is written a second time in bits.
 */
public final class SpinFinder {
    private final KickTable table;
    private final PieceRules rules;
    private final Layout layout;
    private final PackedBoard board;
    private final Workspace space;
    private final List<Rotation> arrivals = new ArrayList<>();

    public SpinFinder(KickTable table, PieceRules rules, PackedBoard board, Workspace space) {
        this.table = table;
        this.rules = rules;
        this.layout = rules.layout;
        this.board = board;
        this.space = space;
    }

    /** Returns the found sets, followed by their minis and full spins if there are any. */
    public long[] find(SpinRule rule) {
        int words = space.words;
        for (int orientation = 0; orientation < 4; orientation++) {
            for (int word = 0; word < words; word++) {
                long found = space.sets[space.index(FOUND, orientation) + word];
                if (found != 0 && !rule.spinsAnywhere(rules.type)) {
                    found &= cornered(rule, orientation, word)
                            | (rule.spinsIfImmobile(rules.type) ? immobile(rules.searched(orientation), word) : 0);
                }
                for (; found != 0; found &= found - 1) {
                    int bit = Long.numberOfTrailingZeros(found);
                    findArrivals(orientation, layout.xOf(bit), layout.yOf(word, bit));
                }
            }
        }
        // Only now is the rule asked: a user's rule may itself search, and so reuse this thread's workspace.
        long[] result = Arrays.copyOf(space.copyOfFound(), (arrivals.isEmpty() ? 4 : 12) * words);
        for (Rotation arrival : arrivals) {
            Piece piece = arrival.piece();
            int set = rule.judge(board, arrival).ordinal() * 4
                    + piece.orientation().ordinal();
            result[set * words + layout.wordOf(piece.minY())] |= layout.bitOf(piece.minX(), piece.minY());
        }
        return result;
    }

    /** Returns the positions with at least three solid corners. */
    private long cornered(SpinRule rule, int orientation, int word) {
        int shape = rules.shape(orientation);
        long one = 0;
        long two = 0;
        long three = 0;
        for (Offset corner : rule.corners(rules.type, Footprints.orientation(orientation))) {
            int y = word * layout.rowsPerWord - Shapes.minY(shape) + corner.dy();
            long solid = y < -1 ? -1 : solid(corner.dx() - Shapes.minX(shape), y);
            three |= two & solid;
            two |= one & solid;
            one |= solid;
        }
        return three;
    }

    /** Returns a word of cells whose first is (x, y), with walls, floor and ceiling set. y is at least -1. */
    private long solid(int x, int y) {
        long inside = layout.columns(-x, layout.width - x) & layout.lowestRows(board.height() - y);
        long floor = y < 0 ? layout.bottomRow : 0;
        return board.bitsFrom(Math.max(y * layout.width + x, -PackedBoard.FLOOR_BITS)) | ~inside | floor;
    }

    /** May also take the top row of the sets for immobile, where the piece is not; the rule has the last word. */
    private long immobile(int orientation, int word) {
        int free = space.index(FREE, orientation);
        return ~(layout.sideways(space.sets[free + word]) | rules.down.word(space.sets, free, space.words, word));
    }

    private void findArrivals(int orientation, int x, int y) {
        for (Turning turning : rules.turnings) {
            if (turning.to() != orientation) {
                continue;
            }
            for (int test = 0; test < turning.forward().size(); test++) {
                int fromX = x - turning.forward().get(test).dx();
                int fromY = y - turning.forward().get(test).dy();
                if (isReached(rules.searched(turning.from()), fromX, fromY)) {
                    Piece start = Piece.ofBounds(rules.type, Footprints.orientation(turning.from()), fromX, fromY);
                    Rotation rotation = table.rotate(board, start, turning.turn());
                    if (rotation.test().orElse(-1) == test) {
                        arrivals.add(rotation);
                    }
                }
            }
        }
    }

    private boolean isReached(int orientation, int x, int y) {
        if (x < 0 || y < 0 || x + Shapes.width(rules.shape(orientation)) > layout.width) {
            return false;
        }
        if (space.skyIsReached && y >= space.stackHeight) {
            return y + Shapes.height(rules.shape(orientation)) <= space.height;
        }
        int word = layout.wordOf(y);
        return word < space.words
                && (space.sets[space.index(FREE, orientation) + word]
                                & ~space.sets[space.index(UNREACHED, orientation) + word]
                                & layout.bitOf(x, y))
                        != 0;
    }
}
