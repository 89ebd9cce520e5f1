package io.github.minokick.internal.proof;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import java.util.List;
import java.util.Optional;

/**
 * Something that should be true of one turn on every board. It holds its systems in the state that earlier turns left
 * them in, and equal claims are in equal states.
 */
public interface Claim {
    /** What one check found. */
    sealed interface Outcome {}

    /**
     * The claim held.
     *
     * @param next the claim on the piece's next turn
     * @param end where the piece is now
     * @param placed whether every system turned the piece to exactly {@code end}
     */
    record Held(Claim next, Piece end, boolean placed) implements Outcome {}

    /** The claim failed, as these calls show. */
    record Broken(List<Call> calls) implements Outcome {}

    Outcome check(Playfield field, Piece start, Turn turn);

    List<RotationSystem> systems();

    /** Returns the claim on the systems that {@link RotationSystem#afterMove} gives. */
    Claim afterMove();

    /** Returns how a system's change of answer breaks the claim, if it does. */
    Optional<Broken> judge(RepeatCheck.Change change);

    /** Tells whether later turns are sure to keep the claim, so that they need no search. */
    default boolean isSettled() {
        return false;
    }
}
