package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.ForcedOutcome;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.proof.Step;
import io.github.minokick.internal.report.Words;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Cases for your own tests and properties, in which each of a system's kicks wins and each turn is blocked. On random
 * boards the last kicks hardly ever do. It needs no test framework, and is immutable: each option returns a changed copy.
 *
 * <pre>{@code
 * for (KickCase kick : KickCases.of(RotationSystems.srs()).list()) {
 *     assert kick.under(mySystem).piece().equals(kick.under(RotationSystems.srs()).piece()) : kick;
 * }
 * }</pre>
 *
 * <p>Every case is checked against the system, on a piece's first turn. A test that can never win has none, and nor has
 * the blocking of an O that turns in place. The tests of code that does not ask {@code fits} are inferred from its
 * answers, up to four cells out.
 */
public final class KickCases {
    /** Neighbouring seeds give {@link Random} nearly the same first numbers; these multiples do not. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private final RotationSystem system;
    private final Scope scope;
    private final long seed;

    private KickCases(RotationSystem system, Scope scope, long seed) {
        this.system = requireNonNull(system, "system");
        this.scope = scope;
        this.seed = seed;
    }

    /** Returns the cases of all pieces and the system's turns, on a 10x40 field or on that of a {@link GameAdapter}. */
    public static KickCases of(RotationSystem system) {
        return new KickCases(system, GameAdapter.scopeOf(system), 0);
    }

    /**
     * Returns these cases on a field of another size.
     *
     * @throws BadInputException if the size is past the limits of {@link Board}
     */
    public KickCases withField(int width, int height) {
        return new KickCases(system, scope.withField(width, height), seed);
    }

    /** Returns these cases for only the given types of piece. */
    public KickCases withPieces(Tetromino first, Tetromino... rest) {
        return new KickCases(system, scope.withPieces(first, rest), seed);
    }

    /** Returns these cases for only the given turns, less any that the system lacks. A lambda's half turn must be named. */
    public KickCases withTurns(Turn first, Turn... rest) {
        return new KickCases(system, scope.withTurns(first, rest), seed);
    }

    /** Returns these cases with another seed than 0. Equal seeds give equal cases on every machine. */
    public KickCases withSeed(long other) {
        return new KickCases(system, scope, other);
    }

    /**
     * Returns one case for each test of each transition, and one in which it is blocked, on boards of few filled cells.
     * They are in the order of {@link Transition#all}, and then of the tests.
     *
     * @throws BadInputException if there is no case, as when the system has none of the chosen turns
     * @throws CancellationException if the thread is interrupted
     */
    public List<KickCase> list() {
        return List.copyOf(outcomes(new Random(seed)).stream()
                .map(outcome -> of(outcome.simplest()))
                .collect(toList()));
    }

    /**
     * Returns an endless stream: the cases of {@link #list}, and then the same outcomes again and again from other
     * starts, among random filled cells. Bound it with {@code limit}.
     *
     * @throws BadInputException as {@link #list} does
     * @throws CancellationException if the thread is interrupted
     */
    public Stream<KickCase> stream() {
        Random random = new Random(seed);
        List<ForcedOutcome> outcomes = outcomes(random);
        long seeds = random.nextLong();
        // Each case has its own generator, so that a parallel stream has the same cases.
        return LongStream.range(0, Long.MAX_VALUE).mapToObj(index -> {
            ForcedOutcome outcome = outcomes.get((int) (index % outcomes.size()));
            return of(
                    index < outcomes.size() ? outcome.simplest() : outcome.another(new Random(seeds + index * SPREAD)));
        });
    }

    private static KickCase of(Step step) {
        return new KickCase(step.board(), step.start(), step.turn());
    }

    private List<ForcedOutcome> outcomes(Random random) {
        List<ForcedOutcome> outcomes = new ArrayList<>();
        for (Transition transition : scope.transitions(scope.turnsOf(system, Set.of()))) {
            outcomes.addAll(ForcedOutcome.all(system, scope.field(), transition, random));
        }
        if (outcomes.isEmpty()) {
            throw new BadInputException(Text.quote(Words.name(system))
                    + " answers none of the chosen turns; choose one that it has, such as cw");
        }
        return outcomes;
    }
}
