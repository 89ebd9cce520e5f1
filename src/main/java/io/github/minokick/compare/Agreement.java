package io.github.minokick.compare;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.DropAware;
import java.util.List;

/** The claim that two systems give the same sound answer. */
record Agreement(RotationSystem reference, RotationSystem candidate, Match match) implements Claim {
    @Override
    public Outcome check(Playfield field, Piece start, Turn turn) {
        Call expected = Call.of(reference, field, start, turn).checkingFit();
        Call actual = Call.of(candidate, field, start, turn).checkingFit();
        if (expected.failed() || actual.failed() || !match.same(expected.rotation(), actual.rotation())) {
            return new Broken(List.of(expected, actual));
        }
        Piece end = expected.piece();
        boolean placed = expected.rotation().turned() && end.equals(actual.piece());
        return new Held(new Agreement(expected.next(), actual.next(), match), end, placed);
    }

    @Override
    public List<RotationSystem> systems() {
        return List.of(reference, candidate);
    }

    @Override
    public Claim elsewhere() {
        return new Agreement(DropAware.afterDrop(reference), DropAware.afterDrop(candidate), match);
    }

    @Override
    public boolean isSettled() {
        return reference.equals(candidate);
    }
}
