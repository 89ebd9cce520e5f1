package io.github.minokick.compare;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The claim that two systems give the same sound answer. */
record Agreement(RotationSystem reference, RotationSystem candidate, Match match) implements Claim {
    @Override
    public Outcome check(Playfield field, Piece start, Turn turn) {
        return judge(Call.of(reference, field, start, turn), Call.of(candidate, field, start, turn));
    }

    /** Returns how either of one system's two answers differs from the other system's, if it does. */
    Optional<Broken> judge(EarlyAnswers.Change change) {
        Step step = change.step();
        boolean ofCandidate = change.first().system().equals(candidate);
        Call other = Call.of(ofCandidate ? reference : candidate, step.board(), step.start(), step.turn());
        return Stream.of(change.first(), change.again())
                .map(call -> ofCandidate ? judge(other, call) : judge(call, other))
                .filter(Broken.class::isInstance)
                .map(Broken.class::cast)
                .findFirst();
    }

    private Outcome judge(Call ofReference, Call ofCandidate) {
        Call expected = ofReference.checkingFit();
        Call actual = ofCandidate.checkingFit();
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
        return new Agreement(reference.afterMove(), candidate.afterMove(), match);
    }

    @Override
    public boolean isSettled() {
        return reference.equals(candidate);
    }
}
