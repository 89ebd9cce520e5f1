package io.github.minokick.internal.kernel;

import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What a kick table says of one type, restated as moves of positions on one width. */
final class PieceRules {
    /** One transition, with the move of the piece's position at each test of its list. */
    record Turning(int from, int to, KickList list, List<Offset> moves) {}

    static final int TALLEST = 4;

    final Tetromino type;
    final RowPacking packing;
    final List<Turning> turnings;

    /** 1 if no turn ever changes the piece's cells, as for O in most systems. Otherwise 4. */
    final int orientations;

    /** How many rows a test can raise a position, and lower it. */
    final int rise;

    final int fall;

    PieceRules(KickTable table, Tetromino type, RowPacking packing) {
        this.type = type;
        this.packing = packing;
        List<Turning> all = new ArrayList<>();
        int highest = 0;
        int lowest = 0;
        boolean stays = type == Tetromino.O;
        for (Transition transition : Transition.all(table.turns())) {
            if (transition.type() == type) {
                Turning turning = turning(table, transition);
                all.add(turning);
                stays &= turning.moves().get(0).equals(Offset.ZERO);
                for (Offset test : turning.moves()) {
                    highest = Math.max(highest, test.dy());
                    lowest = Math.min(lowest, test.dy());
                }
            }
        }
        turnings = List.copyOf(all);
        orientations = stays ? 1 : PlacementSets.ORIENTATIONS;
        rise = stays ? 0 : highest;
        fall = stays ? 0 : -lowest;
    }

    private Turning turning(KickTable table, Transition transition) {
        KickList list = KickList.of(table.baseShift(transition), table.kicks(transition));
        for (int test = 0; test < list.kicks().size(); test++) {
            list = table.upgradesSpin(transition, test) ? list.withUpgrade(test) : list;
        }
        List<Offset> moves = list.positions(Piece.ofBounds(type, transition.from(), 0, 0), transition.to()).stream()
                .map(kicked -> new Offset(kicked.minX(), kicked.minY()))
                .collect(Collectors.toList());
        return new Turning(transition.from().ordinal(), transition.to().ordinal(), list, moves);
    }

    /** Returns the transitions that can take the piece to new cells in an orientation. */
    List<Turning> turningsInto(int orientation) {
        return turnings.stream()
                .filter(turning -> orientations > 1 && turning.to() == orientation)
                .collect(Collectors.toList());
    }

    /** Returns a bit for each orientation in which a turn from this one can take the piece to new cells. */
    long turnsFrom(int orientation) {
        long targets = 0;
        for (Turning turning : turnings) {
            targets |= orientations > 1 && turning.from() == orientation ? 1L << turning.to() : 0;
        }
        return targets;
    }

    /** Returns how many rows a test can lower a position that has this orientation. */
    int fallFrom(int orientation) {
        return turnings.stream()
                .filter(turning -> orientations > 1 && turning.from() == orientation)
                .flatMap(turning -> turning.moves().stream())
                .mapToInt(move -> -move.dy())
                .reduce(0, Math::max);
    }

    /** Returns which of the searched orientations stands for this one. */
    int searched(int orientation) {
        return orientation & (orientations - 1);
    }

    int shape(int orientation) {
        return Shapes.of(type, Footprints.orientation(orientation));
    }

    /** Returns the cells of the piece, relative to its position. */
    List<Cell> cells(int orientation) {
        return Piece.ofBounds(type, Footprints.orientation(orientation), 0, 0).cells();
    }

    /** Returns the positions of a word at which the piece is between the walls. */
    long betweenWalls(int orientation) {
        return packing.columns(0, packing.width - Shapes.width(shape(orientation)) + 1);
    }
}
