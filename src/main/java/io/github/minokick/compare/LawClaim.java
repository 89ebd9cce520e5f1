package io.github.minokick.compare;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.DeclaredTurns;
import io.github.minokick.internal.model.FieldView;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.Claim;
import io.github.minokick.internal.proof.Finding;
import io.github.minokick.internal.proof.Match;
import io.github.minokick.internal.proof.RepeatCheck;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.proof.Step;
import io.github.minokick.systems.Transition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The claim that a system keeps a law that speaks of boards.
 *
 * @param twin the system in the state of the mirrored game; for other laws it is {@code system}
 * @param declared what the system declared before its first turn
 * @param unkicked for each transition, how the piece moves in open space
 */
record LawClaim(
        Law law,
        RotationSystem system,
        RotationSystem twin,
        DeclaredTurns declared,
        Match match,
        Function<Transition, Offset> unkicked)
        implements Claim {

    static LawClaim of(Law law, RotationSystem system, Scope scope) {
        Map<Transition, Offset> shifts = new HashMap<>();
        Function<Transition, Offset> measure =
                row -> shift(Call.inTheOpen(system, scope.field(), row).rotation());
        return new LawClaim(
                law,
                system,
                system,
                DeclaredTurns.by(system),
                scope.match(),
                row -> shifts.computeIfAbsent(row, measure));
    }

    /** Measured by bounds, which do not depend on the name that a two-state game gives the orientation. */
    private static Offset shift(Rotation rotation) {
        Piece end = rotation.piece();
        return new Offset(
                end.minX() - rotation.start().minX(),
                end.minY() - rotation.start().minY());
    }

    @Override
    public Outcome check(Playfield field, Piece start, Turn turn) {
        Call first = Call.of(system, field, start, turn).checking(declared);
        first = law == Law.NO_OVERLAP ? first.checkingFit() : first;
        if (first.failed()) {
            return new Broken(List.of(first));
        }
        return switch (law) {
            case FREE_ROUND_TRIP, STRICT_ROUND_TRIP, REVERSIBLE -> turnBack(first);
            case MIRROR -> mirror(first);
            case DETERMINISTIC -> repeat(first);
            case NO_OVERLAP, OPPOSITE_KICKS -> held(first, first);
        };
    }

    private Outcome turnBack(Call first) {
        Rotation rotation = first.rotation();
        if (!rotation.turned() || (law == Law.FREE_ROUND_TRIP && isKicked(first))) {
            return held(first, first);
        }
        Call back =
                Call.of(first.next(), first.field(), first.piece(), first.turn().opposite());
        boolean returned = match.same(back.piece(), rotation.start());
        boolean kept = law == Law.REVERSIBLE ? back.rotation().turned() : returned;
        return kept && !back.failed() ? held(first, first) : new Broken(List.of(first, back));
    }

    private boolean isKicked(Call call) {
        Rotation rotation = call.rotation();
        Piece start = rotation.start();
        if (rotation.kick().isPresent()) {
            return !rotation.kick().get().equals(Offset.ZERO);
        }
        return !shift(rotation).equals(unkicked.apply(new Transition(start.type(), start.orientation(), call.turn())));
    }

    private Outcome mirror(Call first) {
        Playfield field = first.field();
        Playfield flipped = field instanceof Board board ? board.mirror() : new Mirrored(field);
        Call image = Call.of(
                twin,
                flipped,
                first.rotation().start().mirror(field),
                first.turn().opposite());
        boolean same = (match == Match.CELLS
                        || first.rotation().turned() == image.rotation().turned())
                && match.same(first.piece().mirror(field), image.piece());
        return same && !image.failed() ? held(first, image) : new Broken(List.of(first, image));
    }

    private Outcome repeat(Call first) {
        Call again = Call.of(system, first.field(), first.rotation().start(), first.turn());
        if (!again.failed() && again.rotation().equals(first.rotation())) {
            // Another turn in between shows up code that remembers its last call.
            Board empty = Board.empty(first.field().width(), first.field().height());
            Call.of(system, empty, first.piece(), first.turn().opposite());
            again = Call.of(system, first.field(), first.rotation().start(), first.turn());
        }
        boolean same = !again.failed() && again.rotation().equals(first.rotation());
        return same ? held(first, first) : new Broken(List.of(first, again));
    }

    @Override
    public Optional<Broken> judge(RepeatCheck.Change change) {
        if (change.first().failed()) {
            return Optional.of(new Broken(List.of(change.first())));
        }
        return law == Law.DETERMINISTIC
                ? Optional.of(new Broken(List.of(change.first(), change.again())))
                : Optional.empty();
    }

    private Outcome held(Call call, Call ofTwin) {
        boolean placed = call.rotation().turned()
                && (law != Law.MIRROR || call.piece().mirror(call.field()).equals(ofTwin.piece()));
        return new Held(new LawClaim(law, call.next(), ofTwin.next(), declared, match, unkicked), call.piece(), placed);
    }

    @Override
    public List<RotationSystem> systems() {
        return List.of(system);
    }

    @Override
    public Claim afterMove() {
        return new LawClaim(law, Call.afterMove(system), Call.afterMove(twin), declared, match, unkicked);
    }

    /** Puts a finding into words. */
    Counterexample describe(Finding finding, Scope scope) {
        Step step = finding.step();
        Call first = finding.calls().get(0);
        String summary = step.start() + " " + step.turn().id() + " " + first.result();
        String label = "";
        if (finding.calls().size() > 1) {
            Call second = finding.calls().get(1);
            String turn = second.turn().id();
            if (law == Law.MIRROR) {
                label = "mirrored";
                summary += ", but in the mirror " + second.rotation().start() + " " + turn + " " + second.result();
            } else if (law == Law.DETERMINISTIC) {
                label = "again";
                summary = step.start() + " " + turn + " is answered with " + first.rotation() + ", then "
                        + (second.failed() ? second.result() : "with " + second.rotation());
            } else {
                label = "back";
                summary += ", and " + turn + " from there " + second.result();
            }
        }
        return new Counterexample(
                finding,
                List.of("turn", label),
                summary,
                JavaLine.verifying(law, step.start().type(), scope));
    }

    private record Mirrored(Playfield field) implements FieldView {
        @Override
        public boolean isSolid(int x, int y) {
            return field.isSolid(field.width() - 1 - x, y);
        }

        @Override
        public boolean fits(Piece piece) {
            return !Limits.isOutOfReach(piece.x(), piece.y()) && field.fits(piece.mirror(field));
        }
    }
}
