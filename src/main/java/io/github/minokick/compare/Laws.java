package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Effort;
import io.github.minokick.internal.proof.Prover;
import io.github.minokick.internal.proof.RepeatCheck;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.report.Words;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.Transition;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/**
 * Checks a system against {@linkplain Law laws}, on every board and in every state that {@link RotationSystem#after}
 * leads to. It is immutable: each option returns a changed copy.
 *
 * <pre>{@code
 * Laws.of(mySystem).withLaws(Law.NO_OVERLAP, Law.REVERSIBLE).verify();
 * }</pre>
 *
 * <p>A system that throws, returns null or breaks its {@linkplain RotationSystem#declaration declaration} fails the law
 * that was being checked, with that input as the counterexample. An interruption ends the check as it does a {@link Comparison}.
 */
public final class Laws {
    private final RotationSystem system;
    private final Set<Law> laws;
    private final Scope scope;

    private Laws(RotationSystem system, Set<Law> laws, Scope scope) {
        this.system = requireNonNull(system, "system");
        this.laws = laws;
        this.scope = scope;
    }

    /**
     * Returns the check of all the laws, for all pieces and the system's turns, on a 10x40 field or on that of a
     * {@link GameAdapter}.
     */
    public static Laws of(RotationSystem system) {
        return new Laws(system, EnumSet.allOf(Law.class), GameAdapter.scopeOf(system));
    }

    /** Returns this check for only the given laws. */
    public Laws withLaws(Law first, Law... rest) {
        return new Laws(system, EnumSet.of(first, rest), scope);
    }

    /**
     * Returns this check on a field of another size.
     *
     * @throws BadInputException if the size is past the limits of {@link Board}
     */
    public Laws withField(int width, int height) {
        return with(scope.withField(width, height));
    }

    /**
     * Returns this check on a field with no ceiling, for a game that lets pieces stick out on top. The systems are
     * given 12 more rows, which are always empty, and a piece may start in the lowest four of them.
     *
     * @throws BadInputException if those rows would take the field past the limits of {@link Board}
     */
    public Laws withOpenTop() {
        return with(scope.withOpenTop());
    }

    /**
     * Returns this check for a game that lets pieces rise some rows above its top and no further, as a
     * {@linkplain io.github.minokick.Grid#withSpareRows grid with spare rows} does. It replaces an open top.
     *
     * @throws BadInputException if the count is negative, or takes the field past the limits of {@link Board}
     */
    public Laws withSpareRows(int count) {
        return with(scope.withSpareRows(count));
    }

    /** Returns this check for only the given types of piece. */
    public Laws withPieces(Tetromino first, Tetromino... rest) {
        return with(scope.withPieces(first, rest));
    }

    /**
     * Returns this check for only the given turns, less any that the system lacks. A law still makes their opposites
     * where it needs them. A lambda declares only quarter turns, so its half turn is checked only if it is named here.
     */
    public Laws withTurns(Turn first, Turn... rest) {
        return with(scope.withTurns(first, rest));
    }

    /** Returns this check with pieces the same whenever they cover the same cells. */
    public Laws byCells() {
        return with(scope.byCells());
    }

    /**
     * Returns this check with another number of random boards, as {@link Comparison#withSamples} does.
     *
     * @throws BadInputException unless the count is 0 to 1,000,000
     */
    public Laws withSamples(int count) {
        return with(scope.withSamples(count));
    }

    /** Returns this check with a listener that is told the share of the work that is done, from 0 to 1. */
    public Laws withProgress(DoubleConsumer listener) {
        return with(scope.withProgress(listener));
    }

    private Laws with(Scope changed) {
        return new Laws(system, laws, changed);
    }

    /**
     * Runs the check, and returns normally unless a law is refuted.
     *
     * @throws AssertionError naming each law that fails, with a counterexample
     * @throws BadInputException as {@link #report} does
     * @throws CancellationException if the thread is interrupted
     */
    public void verify() {
        List<String> broken = report().values().stream()
                .filter(result -> result.verdict() == Verdict.REFUTED)
                .map(LawResult::toString)
                .collect(toList());
        if (!broken.isEmpty()) {
            throw new AssertionError(Words.name(system) + " breaks " + Text.count(broken.size(), "law") + ", "
                    + Words.scope(scope, scope.turnsOf(system, Set.of())) + ":\n" + String.join("\n", broken));
        }
    }

    /**
     * Runs the check, and returns an immutable map with each chosen law's result, in the order of {@link Law}.
     *
     * @throws BadInputException if the system has none of the chosen turns, or if it copies the field or needs a real
     *     board where the cells times the transitions are over 700,000
     * @throws CancellationException if the thread is interrupted
     */
    public Map<Law, LawResult> report() {
        List<Transition> transitions = scope.transitions(scope.turnsOf(system, Set.of()));
        if (transitions.isEmpty()) {
            throw new BadInputException(Text.quote(Words.name(system))
                    + " has none of the chosen turns; choose one that it has, such as cw");
        }
        RepeatCheck repeats = new RepeatCheck(List.of(system), scope.field(), transitions);
        Map<Law, LawResult> results = new EnumMap<>(Law.class);
        for (Law law : laws) {
            Scope part = scope.part((double) results.size() / laws.size(), (results.size() + 1.0) / laws.size());
            results.put(
                    law,
                    law == Law.OPPOSITE_KICKS
                            ? checkLists(part, transitions, repeats)
                            : search(law, part, transitions, repeats));
        }
        return Collections.unmodifiableMap(results);
    }

    /** A system that throws has no fixed lists, which must not pass for a law that does not apply. */
    private LawResult checkLists(Scope part, List<Transition> transitions, RepeatCheck repeats) {
        LawResult result = OppositeKicks.check(system, part, transitions);
        if (!result.verdicts().containsValue(Verdict.NOT_APPLICABLE)
                && repeats.changes().isEmpty()) {
            return result;
        }
        return result.withFaults(search(Law.OPPOSITE_KICKS, part.part(1, 1), transitions, repeats));
    }

    private LawResult search(Law law, Scope part, List<Transition> transitions, RepeatCheck repeats) {
        LawClaim claim = LawClaim.of(law, system, part);
        Prover prover = Prover.run(claim, part, transitions, Prover.Wanted.SIMPLEST_PER_TYPE, Effort.PROOF)
                .withChanges(repeats);
        Map<Tetromino, Verdict> verdicts = new EnumMap<>(Tetromino.class);
        transitions.forEach(
                transition -> verdicts.merge(transition.type(), Verdict.of(prover, transition), Verdict::and));
        return new LawResult(
                law,
                verdicts,
                prover.findings().stream()
                        .map(finding -> claim.describe(finding, part))
                        .collect(toList()),
                LawResult.note(verdicts, prover.coverage()));
    }
}
