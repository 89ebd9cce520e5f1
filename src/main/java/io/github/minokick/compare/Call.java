package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Abort;
import io.github.minokick.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One question to a system, and what came of it. Whatever the system did wrong is a fault, never an exception.
 *
 * @param rotation its answer; blocked if it gave none
 * @param next the system for the piece's next turn
 */
record Call(
        RotationSystem system,
        Playfield field,
        Turn turn,
        Rotation rotation,
        RotationSystem next,
        @Nullable String fault) {

    static Call of(RotationSystem system, Playfield field, Piece start, Turn turn) {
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
        } catch (Throwable e) {
            fault = "throws " + Words.clip(e.toString(), 200) + origin(e);
        }
        return new Call(system, field, turn, Rotation.blocked(start), system, fault);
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

    /** Returns this call with a fault if its piece overlaps something. */
    Call checkingFit() {
        if (!rotation.turned() || field.fits(rotation.piece())) {
            return this;
        }
        return new Call(system, field, turn, rotation, next, "gives " + rotation.piece() + ", which does not fit");
    }

    boolean failed() {
        return fault != null;
    }

    Piece piece() {
        return rotation.piece();
    }

    /** Returns the rest of a sentence that starts with the system's name. */
    String result() {
        if (fault != null) {
            return fault;
        }
        return rotation.turned() ? "gives " + rotation.piece() : "is blocked";
    }
}
