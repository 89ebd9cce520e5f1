package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * The mistakes that a system makes in taking in the question: the way it turns, and where it looks for a piece's cells.
 * They are measured in the open, where no kick plays a part. As a system, this is the faulty one with them undone, so
 * that its kicks can be examined in turn.
 */
final class Misreading implements RotationSystem {
    private static final int MAX_SHIFT = 4;

    private final RotationSystem system;
    private final TestField field;
    private final Map<Cause, List<Transition>> causes = new EnumMap<>(Cause.class);
    private final Set<Tetromino> reversed = EnumSet.noneOf(Tetromino.class);
    private final Map<Transition, Offset> shifts = new HashMap<>();

    /** The system reads row {@code mirrorSum - y} for row y. */
    private OptionalInt mirrorSum = OptionalInt.empty();

    private boolean undone = true;

    /** The turned piece of a transition in the open, and the cells whose filling changes that answer. */
    private record Sighting(Piece piece, Set<Cell> watched) {
        /** Returns how far the watched cells lie from some cells, if they have the same shape. */
        Optional<Offset> offsetFrom(Collection<Cell> cells) {
            Comparator<Cell> order = Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x);
            if (watched.isEmpty()) {
                return Optional.empty();
            }
            Cell to = Collections.min(watched, order);
            Cell from = Collections.min(cells, order);
            Offset offset = new Offset(to.x() - from.x(), to.y() - from.y());
            Set<Cell> moved = cells.stream()
                    .map(cell -> new Cell(cell.x() + offset.dx(), cell.y() + offset.dy()))
                    .collect(toSet());
            return moved.equals(watched) ? Optional.of(offset) : Optional.empty();
        }

        Optional<Offset> shift() {
            return offsetFrom(piece.cells()).filter(by -> Math.max(Math.abs(by.dx()), Math.abs(by.dy())) <= MAX_SHIFT);
        }

        Optional<Offset> flip() {
            return offsetFrom(piece.cells().stream()
                    .map(cell -> new Cell(cell.x(), -cell.y()))
                    .collect(toList()));
        }

        /** Tells whether it watches the piece that has east for west and west for east. */
        boolean isTurnedTheOtherWay() {
            Piece other = piece.orientation().mirror() == piece.orientation() ? piece : piece.turnInBox(Turn.HALF);
            return watched.equals(new HashSet<>(other.cells()));
        }
    }

    Misreading(RotationSystem reference, RotationSystem system, TestField field, List<Transition> rows) {
        this.system = system;
        this.field = field;
        for (Tetromino type : Tetromino.values()) {
            List<Transition> quarters = rows.stream()
                    .filter(row -> row.type() == type && row.turn() != Turn.HALF)
                    .collect(toList());
            if (!quarters.isEmpty() && quarters.stream().allMatch(row -> goesTheOtherWay(reference, row))) {
                reversed.add(type);
                causes.computeIfAbsent(Cause.TURNS_REVERSED, key -> new ArrayList<>())
                        .addAll(rows.stream().filter(row -> row.type() == type).collect(toList()));
            }
        }
        Map<Transition, Call> open = new LinkedHashMap<>();
        rows.forEach(row -> open.put(row, Call.inTheOpen(this, field, row).checkingFit()));
        open.values().removeIf(call -> call.failed() || !call.rotation().turned());
        if (open.values().stream().anyMatch(this::looksElsewhere)) {
            Map<Transition, Sighting> sightings = new LinkedHashMap<>();
            open.forEach((row, call) -> sightings.put(row, sight(call)));
            explain(sightings, rows);
        }
    }

    private boolean goesTheOtherWay(RotationSystem reference, Transition row) {
        return Call.inTheOpen(reference, field, row).piece().orientation() == row.to()
                && Call.inTheOpen(system, field, row).piece().orientation()
                        == row.to().turn(Turn.HALF);
    }

    /** Tells whether an answer depends on any cell but those of the start and the end. */
    private boolean looksElsewhere(Call open) {
        return changes(open, field.solidWithRoomFor(List.of(open.rotation().start(), open.piece()), field.rows()));
    }

    private Sighting sight(Call open) {
        // With a corner filled, code that takes the top of the stack for that of the field is plainly upside down.
        Board corner = field.empty().withFilled(0, field.rows() - 1);
        Board base = changes(open, corner) ? field.empty() : corner;
        Set<Cell> watched = new HashSet<>();
        for (int y = 0; y < field.rows(); y++) {
            for (int x = 0; x < field.width(); x++) {
                if (changes(open, base.withFilled(x, y))) {
                    watched.add(new Cell(x, y));
                }
            }
        }
        return new Sighting(open.piece(), watched);
    }

    private boolean changes(Call open, Board board) {
        return !Call.of(this, board, open.rotation().start(), open.turn())
                .piece()
                .equals(open.piece());
    }

    private void explain(Map<Transition, Sighting> sightings, List<Transition> rows) {
        Collection<Sighting> all = sightings.values();
        if (all.stream().allMatch(sighting -> sighting.shift().isPresent())) {
            sightings.forEach(
                    (row, sighting) -> shifts.put(row, sighting.shift().orElseThrow()));
            shifts.values().removeIf(Offset.ZERO::equals);
            Set<Tetromino> types =
                    shifts.keySet().stream().map(Transition::type).collect(toSet());
            if (!types.isEmpty()) {
                causes.put(
                        Cause.CENTRE_SHIFTED,
                        rows.stream().filter(row -> types.contains(row.type())).collect(toList()));
            }
        } else if (all.stream().allMatch(sighting -> sighting.flip().isPresent())) {
            causes.put(Cause.BOARD_UPSIDE_DOWN, rows);
            Set<Offset> flips =
                    all.stream().map(sighting -> sighting.flip().orElseThrow()).collect(toSet());
            // Otherwise it is each piece that is drawn upside down, which cannot be undone.
            undone = flips.size() == 1 && flips.iterator().next().dx() == 0;
            mirrorSum = OptionalInt.of(flips.iterator().next().dy());
        } else if (all.stream().allMatch(Sighting::isTurnedTheOtherWay)) {
            causes.put(Cause.TURNS_REVERSED, rows);
            undone = false;
        }
    }

    /** Tells whether this system is free of the mistakes found. */
    boolean isUndone() {
        return undone;
    }

    void addTo(FoundCauses found) {
        causes.forEach((cause, rows) -> found.add(cause.named(), rows));
    }

    @Override
    public Rotation rotate(Playfield given, Piece piece, Turn turn) {
        Offset shift = shifts.getOrDefault(new Transition(piece.type(), piece.orientation(), turn), Offset.ZERO);
        Rotation rotation = system.rotate(
                mirrorSum.isPresent() ? upsideDown(given, mirrorSum.getAsInt()) : given,
                piece.move(shift.negate()),
                reversed.contains(piece.type()) ? turn.opposite() : turn);
        return rotation.turned() ? Rotation.of(piece, rotation.piece().move(shift)) : Rotation.blocked(piece);
    }

    /** A corner is filled, as in {@link #sight}, unless the board is empty. */
    private static Board upsideDown(Playfield given, int sum) {
        Board board = Board.copyOf(given);
        return Board.copyOf(Playfield.yUp(
                board.width(),
                board.height(),
                (x, y) -> y <= sum && (board.isSolid(x, sum - y) || (x == 0 && y == sum && board.stackHeight() > 0))));
    }
}
