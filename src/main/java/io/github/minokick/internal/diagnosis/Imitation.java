package io.github.minokick.internal.diagnosis;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.Claim;
import io.github.minokick.internal.proof.RepeatCheck;
import java.util.List;
import java.util.Optional;

/** The claim that a model gives a candidate's answers, wrong ones and exceptions included. */
record Imitation(Model model, RotationSystem candidate) implements Claim {
    @Override
    public Outcome check(Playfield field, Piece start, Turn turn) {
        Call call = Call.of(candidate, field, start, turn);
        return model.gives(Seen.of(call))
                ? new Held(new Imitation(model, call.next()), call.piece(), false)
                : new Broken(List.of(call));
    }

    @Override
    public List<RotationSystem> systems() {
        return List.of(candidate, model);
    }

    @Override
    public Claim afterMove() {
        return new Imitation(model, Call.afterMove(candidate));
    }

    @Override
    public Optional<Broken> judge(RepeatCheck.Change change) {
        return Optional.empty();
    }
}
