package io.github.minokick.internal.proof;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The claim that two systems give the same sound answer. */
public record Agreement(RotationSystem reference, RotationSystem candidate, Match match) implements Claim {
    @Override
    public Outcome check(Playfield field, Piece start, Turn turn) {
        return judge(Call.of(reference, field, start, turn), Call.of(candidate, field, start, turn));
    }

    @Override
    public Optional<Broken> judge(RepeatCheck.Change change) {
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
    public Claim afterMove() {
        return new Agreement(Call.afterMove(reference), Call.afterMove(candidate), match);
    }

    @Override
    public boolean isSettled() {
        return reference.equals(candidate);
    }
}
