package io.github.minokick.internal.kernel;

import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What a kick table says of one type, restated as shifts of packed sets on one width. */
public final class PieceRules {
    /**
     * One transition. Each test moves the piece's position by a shift in {@code forward}; the same one in
     * {@code backward} takes a set of targets to their sources.
     */
    public record Turning(int from, int to, Turn turn, List<Shift> forward, List<Shift> backward) {}

    static final int TALLEST = 4;

    public final Tetromino type;
    public final Layout layout;
    public final List<Turning> turnings;

    /** 1 if no turn ever changes the piece's cells, as for O in most systems. Otherwise 4. */
    public final int orientations;

    /** How many rows a test can raise a position, and lower it. */
    public final int rise;

    final int fall;
    final Shift up;
    final Shift down;

    /** For each orientation and cell, the shift that takes that cell to the piece's position. */
    private final Shift[] cells = new Shift[4 * Shapes.CELLS];

    PieceRules(KickTable table, Tetromino type, Layout layout) {
        this.type = type;
        this.layout = layout;
        List<Turning> all = new ArrayList<>();
        int highest = 0;
        int lowest = 0;
        boolean stays = type == Tetromino.O;
        for (Transition transition : Transition.all(table.turns())) {
            if (transition.type() == type) {
                Turning turning = turning(table, transition);
                all.add(turning);
                stays &= turning.forward().get(0).dx() == 0
                        && turning.forward().get(0).dy() == 0;
                for (Shift test : turning.forward()) {
                    highest = Math.max(highest, test.dy());
                    lowest = Math.min(lowest, test.dy());
                }
            }
        }
        turnings = List.copyOf(all);
        orientations = stays ? 1 : 4;
        rise = stays ? 0 : highest;
        fall = stays ? 0 : -lowest;
        up = Shift.of(layout, 0, 1);
        down = Shift.of(layout, 0, -1);
        for (int i = 0; i < cells.length; i++) {
            int shape = shape(i / Shapes.CELLS);
            int dx = Shapes.minX(shape) - Shapes.cellX(shape, i % Shapes.CELLS);
            cells[i] = Shift.of(layout, dx, Shapes.minY(shape) - Shapes.cellY(shape, i % Shapes.CELLS));
        }
    }

    private Turning turning(KickTable table, Transition transition) {
        Piece start = Piece.ofBounds(type, transition.from(), 0, 0);
        KickList list = KickList.of(table.baseShift(transition), table.kicks(transition));
        List<Shift> forward = new ArrayList<>();
        List<Shift> backward = new ArrayList<>();
        for (Piece kicked : list.positions(start, transition.to())) {
            forward.add(Shift.of(layout, kicked.minX(), kicked.minY()));
            backward.add(Shift.of(layout, -kicked.minX(), -kicked.minY()));
        }
        return new Turning(
                transition.from().ordinal(),
                transition.to().ordinal(),
                transition.turn(),
                List.copyOf(forward),
                List.copyOf(backward));
    }

    /** Returns the transitions that can take the piece to new cells in an orientation. */
    public List<Turning> turningsInto(int orientation) {
        return turnings.stream()
                .filter(turning -> orientations > 1 && turning.to() == orientation)
                .collect(Collectors.toList());
    }

    /** Returns a bit for each orientation in which a turn from this one can take the piece to new cells. */
    public long turnsFrom(int orientation) {
        long targets = 0;
        for (Turning turning : turnings) {
            targets |= orientations > 1 && turning.from() == orientation ? 1L << turning.to() : 0;
        }
        return targets;
    }

    /** Returns how many rows a test can lower a position that has this orientation. */
    public int fallFrom(int orientation) {
        return turnings.stream()
                .filter(turning -> orientations > 1 && turning.from() == orientation)
                .flatMap(turning -> turning.backward().stream())
                .mapToInt(Shift::dy)
                .reduce(0, Math::max);
    }

    /** Returns which of the searched orientations stands for this one. */
    int searched(Orientation orientation) {
        return searched(orientation.ordinal());
    }

    public int searched(int orientation) {
        return orientation & (orientations - 1);
    }

    public int shape(int orientation) {
        return Shapes.of(type, Footprints.orientation(orientation));
    }

    public Shift cell(int orientation, int cell) {
        return cells[orientation * Shapes.CELLS + cell];
    }

    /** Returns the positions of a word at which the piece is between the walls. */
    public long betweenWalls(int orientation) {
        return layout.columns(0, layout.width - Shapes.width(shape(orientation)) + 1);
    }
}
