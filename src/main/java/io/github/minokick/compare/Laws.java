package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.Transition;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;

/**
 * Checks a system against {@linkplain Law laws}, on every board and in every state that {@link RotationSystem#after}
 * leads to. It is immutable: each option returns a changed copy.
 *
 * <pre>{@code
 * Laws.of(mySystem).withLaws(Law.NO_OVERLAP, Law.REVERSIBLE).verify();
 * }</pre>
 *
 * <p>A system that throws or returns null fails the law that was being checked, with that input as the counterexample.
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

    /** Returns the check of all the laws, for all pieces and the system's turns, on a 10x40 field. */
    public static Laws of(RotationSystem system) {
        return new Laws(system, EnumSet.allOf(Law.class), Scope.DEFAULT);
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
     * @throws BadInputException if the system has none of the chosen turns
     */
    public void verify() {
        List<String> broken = report().values().stream()
                .filter(result -> result.verdict() == Verdict.REFUTED)
                .map(LawResult::toString)
                .toList();
        if (!broken.isEmpty()) {
            throw new AssertionError(Words.name(system) + " breaks " + Words.count(broken.size(), "law", "laws") + ", "
                    + scope.describe(scope.turnsOf(system, Set.of())) + ":\n" + String.join("\n", broken));
        }
    }

    /**
     * Runs the check, and returns an immutable map with each chosen law's result, in the order of {@link Law}.
     *
     * @throws BadInputException if the system has none of the chosen turns
     */
    public Map<Law, LawResult> report() {
        List<Transition> transitions = scope.transitions(scope.turnsOf(system, Set.of()));
        if (transitions.isEmpty()) {
            throw new BadInputException(Text.quote(Words.name(system))
                    + " has none of the chosen turns; choose one that it has, such as cw");
        }
        EarlyAnswers early = new EarlyAnswers(system, scope, transitions);
        Map<Law, LawResult> results = new EnumMap<>(Law.class);
        for (Law law : laws) {
            Scope part = scope.part((double) results.size() / laws.size(), (results.size() + 1.0) / laws.size());
            results.put(
                    law,
                    law == Law.OPPOSITE_KICKS
                            ? checkLists(part, transitions, early)
                            : search(law, part, transitions, early));
        }
        return Collections.unmodifiableMap(results);
    }

    /** A system that throws has no fixed lists, which must not pass for a law that does not apply. */
    private LawResult checkLists(Scope part, List<Transition> transitions, EarlyAnswers early) {
        LawResult result = OppositeKicks.check(system, part, transitions);
        if (!result.verdicts().containsValue(Verdict.NOT_APPLICABLE)
                && early.changes().isEmpty()) {
            return result;
        }
        return result.withFaults(search(Law.OPPOSITE_KICKS, part.part(1, 1), transitions, early));
    }

    private LawResult search(Law law, Scope part, List<Transition> transitions, EarlyAnswers early) {
        LawClaim claim = LawClaim.of(law, system, part);
        Search search = Search.run(claim, part, transitions, Search.Goal.EACH_TYPE);
        early.changes().forEach(change -> search.noteChange(change.step(), claim.judge(change)));
        Map<Tetromino, Verdict> verdicts = new EnumMap<>(Tetromino.class);
        transitions.forEach(transition -> verdicts.merge(transition.type(), search.verdict(transition), Verdict::and));
        return new LawResult(
                law,
                verdicts,
                search.findings().stream()
                        .map(finding -> claim.describe(finding, part))
                        .toList(),
                verdicts.containsValue(Verdict.UNREFUTED)
                        ? "Not proved: " + search.coverage().ofSearch() + "."
                        : "");
    }
}
