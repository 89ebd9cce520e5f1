package io.github.minokick.systems;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.FieldView;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Makes any system pass over some of its tests, for the wrappers that take kicks away. */
final class SkippedTests {
    private SkippedTests() {}

    /** Returns the wrapper as a table if it wraps one and no list is left empty, so that it keeps the fast paths. */
    static RotationSystem asTable(Wrapper wrapper, Predicate<Offset> kept) {
        Optional<KickTable> table =
                wrapper.inner() instanceof KickTable inner ? inner.keeping(wrapper.name(), kept) : Optional.empty();
        return table.isPresent() ? table.get() : wrapper;
    }

    /** Asks the system again and again, each time on a field that has no room for the answers skipped so far. */
    static Rotation rotate(RotationSystem system, Playfield field, Piece piece, Turn turn, Predicate<Rotation> skip) {
        Set<Piece> refused = new HashSet<>();
        Rotation rotation = system.rotate(field, piece, turn);
        while (rotation.turned() && skip.test(rotation)) {
            if (!refused.add(rotation.piece())) {
                // Code that reads single cells cannot be steered, and has given the same answer again.
                return Rotation.blocked(piece);
            }
            rotation = system.rotate(new Refusing(field, refused), piece, turn);
        }
        return rotation;
    }

    /** A field in which certain pieces are said not to fit. */
    private record Refusing(Playfield field, Set<Piece> refused) implements FieldView {
        @Override
        public boolean fits(Piece piece) {
            return !refused.contains(piece) && field.fits(piece);
        }
    }
}
