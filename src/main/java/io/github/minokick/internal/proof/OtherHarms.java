package io.github.minokick.internal.proof;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Samples a refuted transition for the kinds of {@link Harm} that its simplest counterexample does not show. The prover
 * stops at that one, so a wrong kick would hide a crash, and a crash a wrong kick.
 */
public final class OtherHarms {
    private static final int RANDOM_BOARDS = 100;

    private final Agreement claim;
    private final Transition transition;
    private final Set<Harm> wanted;
    private final List<Finding> found = new ArrayList<>();

    private OtherHarms(Agreement claim, Finding known) {
        this.claim = claim;
        this.transition = known.step().transition();
        this.wanted = EnumSet.complementOf(EnumSet.of(Harm.of(known.calls())));
    }

    /** Returns a finding for each other kind of harm that the samples show. */
    public static List<Finding> beside(Finding known, Agreement claim, Scope scope) {
        // A table never throws, and tests every position.
        return claim.systems().stream().allMatch(KickTable.class::isInstance)
                ? List.of()
                : new OtherHarms(claim, known).search(scope);
    }

    private List<Finding> search(Scope scope) {
        TestField field = scope.field();
        List<Piece> starts = field.startsNearFloorOrTop(transition, Prover.ROWS_AT_EACH_END);
        Samples samples = new Samples(
                field,
                transition,
                claim.systems(),
                () -> wanted.isEmpty() ? RealFields.NONE : HittingSets.NO_LIMIT,
                this::check);
        samples.onTheEmptyBoard(starts);
        samples.inTheOpen(field.openStart(transition));
        samples.atTheEdges(starts);
        samples.atRandom(starts, Math.min(scope.samples(), RANDOM_BOARDS));
        return found;
    }

    private void check(Board board, Piece start) {
        Optional<Harm> harm = harm(board, start);
        if (harm.isPresent() && wanted.remove(harm.get())) {
            Board thin = RealFields.thinned(board, other -> harm(other, start).equals(harm));
            Step step = new Step(thin, FieldKind.BOARD, start, transition.turn(), null);
            step.replay(claim)
                    .ifPresent(broken -> found.add(new Finding(step, broken.calls(), thin.filledCells() == 0)));
        }
    }

    private Optional<Harm> harm(Board board, Piece start) {
        return claim.check(board, start, transition.turn()) instanceof Claim.Broken broken
                ? Optional.of(Harm.of(broken.calls()))
                : Optional.empty();
    }
}
