package io.github.minokick.moves;

import static io.github.minokick.moves.Workspace.FOUND;
import static io.github.minokick.moves.Workspace.FREE;
import static io.github.minokick.moves.Workspace.UNREACHED;

import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.internal.model.SnugSpinRule;
import io.github.minokick.moves.PieceRules.Turning;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.systems.KickTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Adds spins to a finished bit-parallel search. For each placement that could be one, it looks for the reached
 * positions that turn into it, and has the rule judge those turns. So no rule is written a second time in bits.
 */
final class SpinFinder {
    private final KickTable table;
    private final PieceRules rules;
    private final Layout layout;
    private final PackedBoard board;
    private final Workspace space;
    private final List<Rotation> arrivals = new ArrayList<>();

    SpinFinder(KickTable table, PieceRules rules, PackedBoard board, Workspace space) {
        this.table = table;
        this.rules = rules;
        this.layout = rules.layout;
        this.board = board;
        this.space = space;
    }

    Placements addSpins(Placements placements, SpinRule rule) {
        for (int footprint = 0; footprint < Footprints.count(rules.type); footprint++) {
            for (int word = 0; word < space.words; word++) {
                long found = space.sets[space.index(FOUND, footprint) + word];
                if (found != 0 && rule instanceof SnugSpinRule snug) {
                    found &= (snug.countsCorners(rules.type) ? cornered(footprint, word) : 0)
                            | (snug.countsImmobility(rules.type) ? immobile(footprint, word) : 0);
                }
                for (; found != 0; found &= found - 1) {
                    int bit = Long.numberOfTrailingZeros(found);
                    findArrivals(footprint, layout.xOf(bit), layout.yOf(word, bit));
                }
            }
        }
        if (arrivals.isEmpty()) {
            return placements;
        }
        // Only now is the rule asked: a user's rule may itself search, and so reuse this thread's workspace.
        Map<Piece, Spin> spins = new HashMap<>();
        for (Rotation arrival : arrivals) {
            spins.merge(
                    Footprints.canonical(arrival.piece()),
                    rule.judge(board, arrival),
                    (a, b) -> a.compareTo(b) >= 0 ? a : b);
        }
        return placements.withSpins(spins);
    }

    /** Returns the positions with at least three solid cells diagonal to the centre. */
    private long cornered(int orientation, int word) {
        int shape = rules.shape(orientation);
        int x = -Shapes.minX(shape);
        int y = word * layout.rowsPerWord - Shapes.minY(shape);
        long a = solid(x - 1, y - 1);
        long b = solid(x + 1, y - 1);
        long c = solid(x - 1, y + 1);
        long d = solid(x + 1, y + 1);
        return (a & b & (c | d)) | (c & d & (a | b));
    }

    /** Returns a word of cells whose first is (x, y), with walls, floor and ceiling set. Both are at least -1. */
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

    private void findArrivals(int footprint, int x, int y) {
        for (Turning turning : rules.turnings) {
            if (Footprints.of(rules.type, turning.to()) != footprint) {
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
