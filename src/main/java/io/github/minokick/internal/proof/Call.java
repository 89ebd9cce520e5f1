package io.github.minokick.internal.proof;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.DeclaredTurns;
import io.github.minokick.internal.model.TurnMoves;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.Transition;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * One question to a system, and what came of it. Whatever the system did wrong is a fault, never an exception.
 *
 * @param rotation its answer; blocked if it gave none
 * @param next the system for the piece's next turn
 * @param fault what it did wrong, as the rest of a sentence that starts with its name
 */
public record Call(
        RotationSystem system,
        Playfield field,
        Turn turn,
        Rotation rotation,
        RotationSystem next,
        @Nullable String fault) {
    private static final int LONGEST_MESSAGE = 200;

    /**
     * Asks a system. Every search does so all the time, which makes this the place to notice an interruption.
     *
     * @throws CancellationException if the thread is interrupted; its flag stays set
     */
    public static Call of(RotationSystem system, Playfield field, Piece start, Turn turn) {
        Call call = uninterruptibly(system, field, start, turn);
        stopIfInterrupted();
        return call;
    }

    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the thread was interrupted");
        }
    }

    /** Asks for a transition on the empty board, away from its edges. */
    public static Call inTheOpen(RotationSystem system, TestField field, Transition transition) {
        return of(system, field.empty(), field.openStart(transition), transition.turn());
    }

    public static Call uninterruptibly(RotationSystem system, Playfield field, Piece start, Turn turn) {
        String fault;
        try {
            Rotation rotation = system.rotate(field, start, turn);
            if (rotation == null) {
                fault = "returns null";
            } else if (!rotation.start().equals(start)) {
                fault = "answers for another start, " + rotation.start();
            } else {
                RotationSystem next = requireNonNull(system.after(rotation), "after returned null");
                return new Call(system, field, turn, rotation, next, null);
            }
        } catch (Abort | OutOfMemoryError e) {
            throw e;
        } catch (WrongAnswer e) {
            fault = String.valueOf(e.getMessage());
        } catch (Throwable e) {
            // Code that was waiting has had the flag cleared, and the interruption is not its fault.
            if (e instanceof InterruptedException || e.getCause() instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            fault = "throws " + clip(e.toString(), LONGEST_MESSAGE) + origin(e);
        }
        return new Call(system, field, turn, Rotation.blocked(start), system, fault);
    }

    /** Returns a user's text on one short line. */
    public static String clip(String text, int length) {
        return Text.printable(text.length() > length ? text.substring(0, length) + "..." : text);
    }

    private static String origin(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (!frame.getClassName().startsWith("java.")
                    && !frame.getClassName().startsWith("jdk.")) {
                return " at " + Text.printable(frame.getFileName() + ":" + frame.getLineNumber());
            }
        }
        return "";
    }

    /** {@code afterMove} only saves work, so a system whose own fails is taken to have nothing to forget. */
    public static RotationSystem afterMove(RotationSystem system) {
        try {
            return requireNonNull(system.afterMove());
        } catch (RuntimeException e) {
            return system;
        }
    }

    /** Returns this call with a fault if its piece overlaps something. */
    public Call checkingFit() {
        if (!rotation.turned() || field.fits(rotation.piece())) {
            return this;
        }
        return withFault("gives " + rotation.piece() + ", which does not fit");
    }

    /** Returns this call with a fault if it breaks what its system, in this state or an earlier one, has declared. */
    public Call checking(DeclaredTurns declared) {
        TurnMoves moves = declared.movesOf(rotation.start().type());
        if (failed() || moves == null) {
            return this;
        }
        if (rotation.turned() && !moves.contains(TurnMoves.Move.of(turn, rotation.start(), rotation.piece()))) {
            return withFault("gives " + rotation.piece() + ", which its declaration() leaves out");
        }
        return declared.hasState() || next.equals(system)
                ? this
                : withFault("changes its state in after(), but its declaration() lacks withState()");
    }

    private Call withFault(String what) {
        return new Call(system, field, turn, rotation, next, what);
    }

    public boolean failed() {
        return fault != null;
    }

    /** Tells a crash from the other faults. */
    public boolean threw() {
        return fault != null && fault.startsWith("throws");
    }

    public Piece piece() {
        return rotation.piece();
    }

    /** Returns the rest of a sentence that starts with the system's name. */
    public String result() {
        if (fault != null) {
            return fault;
        }
        return rotation.turned() ? "gives " + rotation.piece() : "is blocked";
    }
}
