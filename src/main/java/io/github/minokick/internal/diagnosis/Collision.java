package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * A collision test.
 *
 * @param room by {@link Side}, how far a piece may stick out; negative if it must keep away
 * @param throwing the sides past which the code throws
 * @param blindFrom the lowest row whose filled cells it ignores
 */
record Collision(List<Integer> room, Set<Side> throwing, int blindFrom) {
    static final int NO_LIMIT = 1_000_000;
    static final Collision RIGHT = new Collision(List.of(0, 0, 0, 0), Set.of(), NO_LIMIT);

    enum Verdict {
        FITS,
        STOPPED,
        THROWS
    }

    /** Whether code throws depends on the order in which it reads cells, which a model leaves open. */
    enum Order {
        /** It reads outside its array if it reads anywhere in the piece's box that is outside. */
        OUTSIDE_FIRST,
        /** It does so only if nothing else stops the piece. */
        OUTSIDE_LAST
    }

    /** Returns the strictest test that lets through every turn that was seen. */
    static Collision strictest(Evidence evidence) {
        List<Integer> room = new ArrayList<>();
        for (Side side : Side.ALL) {
            room.add(evidence.all()
                    .filter(Seen::wasTested)
                    .mapToInt(seen -> side.overhang(seen.end(), seen.field()))
                    .max()
                    .orElse(0));
        }
        int blindFrom = evidence.all()
                .filter(Seen::wasTested)
                .mapToInt(Seen::lowestOverlap)
                .min()
                .orElse(NO_LIMIT);
        return new Collision(room, Set.of(), blindFrom < Limits.MIN_SIZE ? 0 : blindFrom);
    }

    int room(Side side) {
        return room.get(side.ordinal());
    }

    Collision withRoom(Side side, int cells) {
        List<Integer> changed = new ArrayList<>(room);
        changed.set(side.ordinal(), cells);
        return new Collision(changed, throwing, blindFrom);
    }

    Collision withThrowing(Side side, boolean isThrowing) {
        Set<Side> changed = new HashSet<>(throwing);
        changed.remove(side);
        changed.addAll(isThrowing ? Set.of(side) : Set.of());
        return new Collision(room, changed, blindFrom);
    }

    Collision seeingEveryRow() {
        return new Collision(room, throwing, NO_LIMIT);
    }

    Verdict test(Playfield field, Piece piece, Order order) {
        boolean stopped = false;
        boolean strays = false;
        boolean inside = piece.maxY() < blindFrom;
        for (Side side : Side.ALL) {
            int overhang = side.overhang(piece, field);
            boolean mayThrow = !throwing.isEmpty() && throwing.contains(side);
            if (mayThrow && order == Order.OUTSIDE_FIRST && side.overhangOfBox(piece, field) > room(side)) {
                return Verdict.THROWS;
            }
            // Code that allows one cell too many reads that cell, but no further one.
            strays |= mayThrow && overhang == room(side) + 1;
            stopped |= overhang > room(side) + (mayThrow ? 1 : 0);
            inside &= overhang <= 0;
        }
        stopped = stopped || (inside ? !field.fits(piece) : blindFrom > 0 && lowestOverlap(field, piece) < blindFrom);
        return stopped ? Verdict.STOPPED : strays ? Verdict.THROWS : Verdict.FITS;
    }

    /** Returns the lowest row in which a piece overlaps a filled cell of the field itself, or {@link #NO_LIMIT}. */
    static int lowestOverlap(Playfield field, Piece piece) {
        int lowest = NO_LIMIT;
        for (Cell cell : piece.cells()) {
            boolean inside = cell.x() >= 0 && cell.x() < field.width() && cell.y() >= 0 && cell.y() < field.height();
            lowest = inside && field.isSolid(cell.x(), cell.y()) ? Math.min(lowest, cell.y()) : lowest;
        }
        return lowest;
    }

    /**
     * Names what is wrong with this test.
     *
     * @param measured the field that it was measured on
     * @param compared the field that was compared, which may be larger
     */
    List<Fault> faults(TestField measured, TestField compared, YAxis axis) {
        List<Fault> faults = new ArrayList<>();
        if (!throwing.isEmpty()) {
            faults.add(Cause.THROWS.fault("the code throws when a test leaves its array past " + Side.words(throwing)
                    + "; check the bounds before reading a cell"));
        }
        List<Side> open = sidesWith(NO_LIMIT);
        if (blindFrom == 0) {
            faults.add(Cause.NO_COLLISION_TEST.fault("no collision test; the code turns a piece into filled cells"
                    + (open.isEmpty() ? "" : ", and through " + Side.words(open))));
        } else if (open.remove(Side.TOP)) {
            faults.add(Cause.OPEN_TOP.fault("open top; the code lets a piece stick out above the field. If it should,"
                    + " compare with withOpenTop() or --open-top"));
        }
        if (blindFrom != 0 && !open.isEmpty()) {
            faults.add(Cause.NO_COLLISION_TEST.fault("no collision test for " + Side.words(open)));
        }
        // Where rows count upward, one row less at the top is just a lower field.
        List<Side> near = sidesWith(-1);
        near.removeIf(side -> side == Side.TOP && axis == YAxis.UP);
        for (Side side : near) {
            faults.add(Cause.EDGE_OFF_BY_ONE.fault("an edge is off by one; the code keeps a piece one cell away from "
                    + Side.words(Set.of(side)) + ", as with " + usualSlip(side, axis)));
        }
        ToIntFunction<Side> extra = side -> near.contains(side) || room(side) == NO_LIMIT ? 0 : room(side);
        int width = measured.width() + extra.applyAsInt(Side.LEFT) + extra.applyAsInt(Side.RIGHT);
        int height = measured.empty().height() + extra.applyAsInt(Side.FLOOR) + extra.applyAsInt(Side.TOP);
        height = blindFrom == 0 ? height : Math.min(height, blindFrom);
        if (Side.ALL.stream().anyMatch(side -> extra.applyAsInt(side) != 0)
                || height != measured.empty().height()) {
            faults.add(otherSize(
                    width == measured.width() ? compared.width() : width,
                    height == measured.empty().height() ? compared.rows() : height,
                    extra.applyAsInt(Side.TOP) >= 0
                            ? ""
                            : compared.hasOpenTop()
                                    ? ", with a closed top"
                                    : compared.spareRows() > 0 ? ", with no spare rows" : ""));
        }
        return faults;
    }

    static Fault otherSize(int width, int height, String remark) {
        return Cause.FIELD_SIZE.fault("another field size than the one compared: the code keeps to " + width + "x"
                + height + "; compare on that" + remark);
    }

    private static String usualSlip(Side side, YAxis axis) {
        return switch (side) {
            case LEFT -> "x > 0 for x >= 0";
            case RIGHT -> "x < width - 1 for x < width";
            case FLOOR, TOP ->
                (side == Side.FLOOR) == (axis == YAxis.UP) ? "y > 0 for y >= 0" : "y < height - 1 for y < height";
        };
    }

    private List<Side> sidesWith(int cells) {
        return new ArrayList<>(
                Side.ALL.stream().filter(side -> room(side) == cells).collect(toList()));
    }
}
