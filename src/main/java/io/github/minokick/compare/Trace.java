package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.FieldView;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a system came to its answer for one turn: every position that it tried, and the cell that stopped each. It is an
 * immutable value, and works for any system, since it only watches what the system asks of the field. It is complete
 * for code that asks {@link Playfield#fits}; see {@link #of} for the rest.
 *
 * <pre>{@code
 * System.out.println(Trace.of(RotationSystems.srs(), Board.empty(), Piece.parse("T:east:0:5"), Turn.CLOCKWISE));
 * }</pre>
 */
public final class Trace {
    /**
     * One position that a system tried.
     *
     * @param piece the position
     * @param stoppedBy its first solid cell in reading order, which may lie outside the field; empty if it fits
     */
    public record Attempt(Piece piece, Optional<Cell> stoppedBy) {
        /** Checks that no part is null. */
        public Attempt {
            requireNonNull(piece, "piece");
            requireNonNull(stoppedBy, "stoppedBy");
        }

        /** Tells whether nothing stopped it. */
        public boolean fits() {
            return stoppedBy.isEmpty();
        }
    }

    private final Rotation rotation;
    private final List<Attempt> attempts;
    private final List<String> lines;

    private Trace(Rotation rotation, List<Attempt> attempts, List<String> lines) {
        this.rotation = rotation;
        this.attempts = List.copyOf(attempts);
        this.lines = List.copyOf(lines);
    }

    /**
     * Makes a turn and records it. The system is called more than once, and what it throws for this field is passed on.
     *
     * <p>Code that never asks {@link Playfield#fits}, because it reads single cells or copies the field, names no
     * positions. They are then inferred from what it answers as the cells in its way are put back one by one, so those
     * that cross the edge of the field are missing.
     */
    public static Trace of(RotationSystem system, Playfield field, Piece piece, Turn turn) {
        Rotation rotation = requireNonNull(system.rotate(field, piece, turn), "the system's answer");
        Recorder recorder = new Recorder(field, new ArrayList<>(), new LinkedHashSet<>());
        boolean watched = rotation.equals(answerOrNull(system, recorder, piece, turn));
        boolean inferred = !watched || (recorder.attempts.isEmpty() && !recorder.reads.isEmpty());
        List<Attempt> attempts = inferred ? infer(system, field, rotation, turn) : recorder.attempts;

        List<String> lines = new ArrayList<>();
        if (inferred) {
            lines.add("(it does not ask fits, so these positions are inferred)");
        }
        Piece unkicked = unkicked(system, rotation, turn, attempts);
        for (Attempt attempt : attempts) {
            lines.add(describe(attempt, rotation, unkicked, field));
        }
        if (!inferred && !recorder.reads.isEmpty()) {
            lines.add(describe(recorder.reads, field));
        }
        if (!system.turns().contains(turn) && !rotation.turned() && attempts.isEmpty()) {
            lines.add("(it has no " + turn.id() + " turn)");
        }
        lines.add(0, Text.printable(system.name()) + ": " + piece + " " + turn.id() + " " + outcome(rotation));
        return new Trace(rotation, attempts, lines);
    }

    /** Returns the system's answer. */
    public Rotation rotation() {
        return rotation;
    }

    /**
     * Returns the positions in the order they were tried. One that faces as the start does is a check of the
     * surroundings, such as whether the piece is on the ground.
     */
    public List<Attempt> attempts() {
        return attempts;
    }

    /** Code may cast its field to a board, or fail on a board other than the one that is being traced. */
    private static @Nullable Rotation answerOrNull(RotationSystem system, Playfield field, Piece piece, Turn turn) {
        Call call = Call.uninterruptibly(system, field, piece, turn);
        return call.failed() ? null : call.rotation();
    }

    private static List<Attempt> infer(RotationSystem system, Playfield field, Rotation rotation, Turn turn) {
        List<Attempt> attempts = new ArrayList<>();
        Board partial = Board.empty(field.width(), field.height());
        while (attempts.size() < Limits.MAX_TESTS) {
            Rotation preferred = answerOrNull(system, partial, rotation.start(), turn);
            if (preferred == null || !preferred.turned() || !partial.fits(preferred.piece())) {
                break;
            }
            Attempt attempt = attempt(field, preferred.piece());
            if (attempt.fits()) {
                break;
            }
            attempts.add(attempt);
            Cell stop = attempt.stoppedBy().orElseThrow();
            partial = partial.withFilled(stop.x(), stop.y());
        }
        if (rotation.turned()) {
            attempts.add(attempt(field, rotation.piece()));
        }
        return attempts;
    }

    private static Attempt attempt(Playfield field, Piece piece) {
        return new Attempt(
                piece,
                piece.cells().stream()
                        .filter(cell -> field.isSolid(cell.x(), cell.y()))
                        .findFirst());
    }

    /** Returns the position that kicks are measured from, or null if the system gives no sign of it. */
    private static @Nullable Piece unkicked(
            RotationSystem system, Rotation rotation, Turn turn, List<Attempt> attempts) {
        Piece start = rotation.start();
        if (attempts.isEmpty() || Limits.isOutOfReach(start.x(), start.y())) {
            return null;
        }
        if (system instanceof KickTable table) {
            Transition transition = new Transition(start.type(), start.orientation(), turn);
            return Piece.of(start.type(), transition.to(), start.x(), start.y()).move(table.baseShift(transition));
        }
        if (rotation.kick().isPresent()) {
            return rotation.piece().move(rotation.kick().get().negate());
        }
        return attempts.get(0).piece().equals(start.turnInBox(turn)) ? start.turnInBox(turn) : null;
    }

    private static String describe(Attempt attempt, Rotation rotation, @Nullable Piece unkicked, Playfield field) {
        Piece piece = attempt.piece();
        String result = attempt.stoppedBy()
                .map(cell -> "stopped by " + edge(cell, field) + cell)
                .orElse("fits");
        if (piece.orientation() == rotation.start().orientation()) {
            return "checks " + piece + ": " + result;
        }
        String kick = unkicked == null
                ? ""
                : ", kick (" + (piece.x() - unkicked.x()) + "," + (piece.y() - unkicked.y()) + ")";
        boolean passedOver =
                attempt.fits() && !piece.cells().equals(rotation.piece().cells());
        return "tries " + piece + kick + ": " + result + (passedOver ? ", but the system does not take it" : "");
    }

    private static String edge(Cell cell, Playfield field) {
        if (cell.x() < 0 || cell.x() >= field.width()) {
            return "the wall at ";
        }
        if (cell.y() < 0) {
            return "the floor at ";
        }
        return cell.y() >= field.height() ? "the ceiling at " : "";
    }

    private static String describe(Set<Cell> reads, Playfield field) {
        if (reads.size() > 8) {
            return "reads " + reads.size() + " single cells";
        }
        List<String> parts = new ArrayList<>();
        for (Cell cell : reads) {
            parts.add(cell + (field.isSolid(cell.x(), cell.y()) ? " solid" : " free"));
        }
        return "reads " + String.join(", ", parts);
    }

    private static String outcome(Rotation rotation) {
        return rotation.turned() ? "gives " + rotation.piece() : "is blocked";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trace trace
                && rotation.equals(trace.rotation)
                && attempts.equals(trace.attempts)
                && lines.equals(trace.lines);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rotation, attempts);
    }

    /** Returns a line with the system's name and answer, then an indented line for each attempt. */
    @Override
    public String toString() {
        return String.join("\n  ", lines);
    }

    private record Recorder(Playfield field, List<Attempt> attempts, Set<Cell> reads) implements FieldView {
        @Override
        public boolean isSolid(int x, int y) {
            reads.add(new Cell(x, y));
            return field.isSolid(x, y);
        }

        @Override
        public boolean fits(Piece piece) {
            Attempt attempt = attempt(field, piece);
            if (!attempts.contains(attempt)) {
                attempts.add(attempt);
            }
            return field.fits(piece);
        }
    }
}
