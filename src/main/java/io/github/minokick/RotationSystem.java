package io.github.minokick;

import io.github.minokick.internal.model.DeclaredTurns;
import io.github.minokick.internal.model.Spawns;
import io.github.minokick.internal.model.Turns;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * A rule for turning pieces. It has one abstract method, so a lambda is a system:
 *
 * <pre>{@code
 * RotationSystem plain = (field, piece, turn) -> {
 *     Piece turned = piece.turnInBox(turn);
 *     return field.fits(turned) ? Rotation.of(piece, turned) : Rotation.blocked(piece);
 * };
 * }</pre>
 *
 * <p>A system holds no mutable state, and so is safe to share between threads. What a game carries from one turn to
 * the next is expressed by {@link #after}.
 */
@FunctionalInterface
public interface RotationSystem {
    /**
     * Tries a turn. The same arguments always get the same answer, and the piece of a successful turn fits the field.
     * A turn that the system lacks is answered as blocked.
     *
     * <p>The start need not fit, since some games turn a piece as it spawns. The built-in systems treat it like any
     * other: they test only where it would end up.
     */
    Rotation rotate(Playfield field, Piece piece, Turn turn);

    /** Returns the name used in reports: a catalogued system's id, and by default {@code custom}. */
    default String name() {
        return "custom";
    }

    /** Returns the turns that this system has; by default the two quarter turns. */
    default Set<Turn> turns() {
        return Turns.QUARTER;
    }

    /**
     * Returns the system to use for the same piece's next turn; by default this one. That is how a system remembers a
     * spent floor kick or the turn to undo.
     *
     * <p>Call it after every turn, blocked or not. Keep the result through shifts and drops, which the system is not
     * told about, and go back to the original system for each new piece.
     *
     * <p>A system that overrides this should make equal states {@linkplain Object#equals equal}, or reuse them, so
     * that a search can tell when it has seen them all.
     */
    default RotationSystem after(Rotation rotation) {
        return this;
    }

    /**
     * Returns this system without what it remembers about the place where its last turn left the piece; by default
     * this one. The result must answer as this one does for a piece anywhere else.
     *
     * <p>A game need not call it. Searches and proofs do, once the piece has fallen or shifted, so that a system that
     * remembers positions does not multiply their states. A wrapper should forward it.
     */
    default RotationSystem afterMove() {
        return this;
    }

    /**
     * Returns what this system promises about its turns; by default nothing. A search reads it on each call, and skips
     * the turns that cannot lead anywhere new. It changes no answer, unless it is false: the laws check that.
     */
    default Declaration declaration() {
        return DeclaredTurns.NOTHING;
    }

    /**
     * Returns a new piece where this system spawns it: centred for the field's width, at the system's usual height
     * for a well of 20 visible rows, or as high as it can be in a lower field. By default it faces north with its
     * centre in row 20. Whether it fits is for the caller to check. On a grid
     * {@linkplain Grid#withSpareRows with spare rows}, the well is the game's own rows.
     */
    default Piece spawn(Tetromino type, Playfield field) {
        return Spawns.adapt(this, Spawns.guideline(type), field);
    }

    /** Returns the piece of {@link #spawn(Tetromino, Playfield)} with its centre cell at height {@code y}. */
    default Piece spawn(Tetromino type, Playfield field, int y) {
        Piece usual = spawn(type, field);
        return Piece.of(type, usual.orientation(), usual.x(), y);
    }

    /** Everywhere that a system's turns may put a piece, on any board. It is immutable: make it once, and keep it. */
    sealed interface Declaration permits DeclaredTurns {
        /**
         * Declares a system whose {@link RotationSystem#after} always returns an equal system.
         *
         * @param ends given a piece and a turn, every position at which that turn may succeed. It is asked now, once
         *     for each type, orientation and turn; the same moves are taken to be possible wherever the piece is.
         * @throws BadInputException if an end is of another type than its piece
         */
        static Declaration of(BiFunction<Piece, Turn, List<Piece>> ends) {
            return DeclaredTurns.of(ends);
        }

        /** Returns this declaration for a system that carries state, and keeps to these moves in every state. */
        Declaration withState();

        /** Returns this declaration {@linkplain #withState with state}, where the opposite turn may take any move back. */
        Declaration withUndo();
    }
}
