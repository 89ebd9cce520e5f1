package io.github.minokick.moves;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Piece;
import io.github.minokick.spin.Spin;

/**
 * Four cells on which a piece can come to rest.
 *
 * @param piece the piece on those cells, in the first orientation that can cover them: north for O, and north or east
 *     for I, S and Z, whichever way it faces when it gets there
 * @param spin the best spin that it can get there with; {@link Spin#NONE} if the generator has no spin rule
 */
public record Placement(Piece piece, Spin spin) {
    /** Checks that no part is null. */
    public Placement {
        requireNonNull(piece, "piece");
        requireNonNull(spin, "spin");
    }
}
