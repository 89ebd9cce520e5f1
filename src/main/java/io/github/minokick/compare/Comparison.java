package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.diagnosis.CauseSearch;
import io.github.minokick.internal.proof.Abort;
import io.github.minokick.internal.proof.Agreement;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.Effort;
import io.github.minokick.internal.proof.Finding;
import io.github.minokick.internal.proof.OtherHarms;
import io.github.minokick.internal.proof.Prover;
import io.github.minokick.internal.proof.RepeatCheck;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.proof.Step;
import io.github.minokick.internal.report.OutsideJava;
import io.github.minokick.internal.report.Words;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/**
 * Asks whether two systems give the same answer on every board. Either may be a lambda. It is immutable: each option
 * returns a changed copy.
 *
 * <pre>{@code
 * Comparison.of(RotationSystems.srs(), mySystem).verify();
 * }</pre>
 *
 * <p>Two answers are the same if both are blocked, or both turn to an equal piece. Test numbers, reported kicks, spin
 * upgrades and spawn positions are not compared. Every start that fits is covered, in every state that
 * {@link RotationSystem#after} leads to. A system that throws, returns null or returns a piece that does not fit has a
 * counterexample like any other. Systems are called on the caller's thread, and results do not depend on time or luck.
 *
 * <p>A comparison whose thread is interrupted ends at its next call to a system, with a {@link CancellationException}.
 * The thread's interrupt flag stays set.
 */
public final class Comparison {
    /** The prover's share of the progress; the rest is the diagnosis's. */
    private static final double PROVER_SHARE = 0.7;

    private final RotationSystem reference;
    private final RotationSystem candidate;
    private final Scope scope;

    private Comparison(RotationSystem reference, RotationSystem candidate, Scope scope) {
        this.reference = requireNonNull(reference, "reference");
        this.candidate = requireNonNull(candidate, "candidate");
        this.scope = scope;
    }

    /**
     * Returns the comparison of all pieces and turns on a 10x40 field, or on that of a {@link GameAdapter}. Mistakes are
     * put down to the candidate.
     */
    public static Comparison of(RotationSystem reference, RotationSystem candidate) {
        return new Comparison(reference, candidate, GameAdapter.scopeOf(candidate, reference));
    }

    /**
     * Returns this comparison on a field of another size. If its cells times the transitions compared are over
     * 1,200,000, only {@code KickTable}s can be proved, and other code is tried near the floor and the top.
     *
     * @throws BadInputException if the size is past the limits of {@link Board}
     */
    public Comparison withField(int width, int height) {
        return with(scope.withField(width, height));
    }

    /**
     * Returns this comparison on a field with no ceiling, for a game that lets pieces stick out on top. The systems are
     * given 12 more rows, which are always empty, and a piece may start in the lowest four of them.
     *
     * @throws BadInputException if those rows would take the field past the limits of {@link Board}
     */
    public Comparison withOpenTop() {
        return with(scope.withOpenTop());
    }

    /**
     * Returns this comparison for a game that lets pieces rise some rows above its top and no further, as a
     * {@linkplain io.github.minokick.Grid#withSpareRows grid with spare rows} does. It replaces an open top.
     *
     * @throws BadInputException if the count is negative, or takes the field past the limits of {@link Board}
     */
    public Comparison withSpareRows(int count) {
        return with(scope.withSpareRows(count));
    }

    /** Returns this comparison for only the given types of piece. */
    public Comparison withPieces(Tetromino first, Tetromino... rest) {
        return with(scope.withPieces(first, rest));
    }

    /**
     * Returns this comparison for only the given turns, earlier turns of the same piece included. One that neither
     * system has is left out. A lambda declares only quarter turns, so its half turn is compared only if it is named
     * here or the other system declares one.
     */
    public Comparison withTurns(Turn first, Turn... rest) {
        return with(scope.withTurns(first, rest));
    }

    /**
     * Returns this comparison with answers the same whenever they leave the piece on the same cells. That suits a game
     * whose I, S and Z have two states, or whose O does not turn.
     */
    public Comparison byCells() {
        return with(scope.byCells());
    }

    /**
     * Returns this comparison with another number of random boards for each transition that cannot be proved. It is
     * 2,000 unless told otherwise. Boards built from the reference's tests are tried as well.
     *
     * @throws BadInputException unless the count is 0 to 1,000,000
     */
    public Comparison withSamples(int count) {
        return with(scope.withSamples(count));
    }

    /** Returns this comparison with a listener that is told the share of the work that is done, from 0 to 1. */
    public Comparison withProgress(DoubleConsumer listener) {
        return with(scope.withProgress(listener));
    }

    private Comparison with(Scope changed) {
        return new Comparison(reference, candidate, changed);
    }

    /**
     * Runs the comparison, and returns normally if it is proved or unrefuted.
     *
     * @throws AssertionError with the {@linkplain ComparisonReport#toString short report} if the systems differ
     * @throws BadInputException as {@link #report} does
     * @throws CancellationException if the thread is interrupted
     */
    public void verify() {
        ComparisonReport report = report();
        if (report.verdict() == Verdict.REFUTED) {
            throw new AssertionError(report.toString());
        }
    }

    /**
     * Runs the comparison, and returns all that it found.
     *
     * @throws BadInputException if neither system has any of the chosen turns, or if one that copies the field or needs
     *     a real board is compared where the cells times the transitions are over 700,000
     * @throws CancellationException if the thread is interrupted
     */
    public ComparisonReport report() {
        Set<Turn> ofReference = scope.turnsOf(reference, candidate.turns());
        Set<Turn> ofCandidate = scope.turnsOf(candidate, reference.turns());
        List<String> names = Words.names(reference, candidate);
        if (ofReference.isEmpty() && ofCandidate.isEmpty()) {
            throw new BadInputException("neither " + Text.quote(names.get(0)) + " nor " + Text.quote(names.get(1))
                    + " has any of the chosen turns; choose one that they have, such as cw");
        }
        Set<Turn> shared = EnumSet.noneOf(Turn.class);
        Map<Turn, String> unshared = new EnumMap<>(Turn.class);
        for (Turn turn : Turn.values()) {
            if (ofReference.contains(turn) && ofCandidate.contains(turn)) {
                shared.add(turn);
            } else if (ofReference.contains(turn) || ofCandidate.contains(turn)) {
                unshared.put(turn, names.get(ofReference.contains(turn) ? 0 : 1));
            }
        }
        Agreement claim = new Agreement(reference, candidate, scope.match());
        List<Transition> compared = scope.transitions(shared);
        RepeatCheck repeats = new RepeatCheck(claim.systems(), scope.field(), compared);
        Prover prover = Prover.run(
                        claim,
                        scope.part(0, PROVER_SHARE),
                        compared,
                        Prover.Wanted.SIMPLEST_PER_TRANSITION,
                        Effort.PROOF)
                .withChanges(repeats);
        Map<Transition, Verdict> verdicts = new LinkedHashMap<>();
        compared.forEach(transition -> verdicts.put(transition, Verdict.of(prover, transition)));
        List<Counterexample> differences = List.copyOf(prover.findings().stream()
                .map(finding -> describe(finding, names))
                .collect(toList()));
        Diagnosis diagnosis = Diagnosis.of(CauseSearch.run(
                claim,
                scope.part(PROVER_SHARE, 1),
                prover,
                compared,
                scope.transitions(ofCandidate),
                GameAdapter.axisOf(candidate)));
        List<Counterexample> otherHarms = otherHarms(prover, claim, names);
        scope.progress().accept(1);
        Set<Turn> covered = EnumSet.copyOf(shared);
        covered.addAll(unshared.keySet());
        // Only a table shows that it has no half turn without being asked for one.
        boolean halfSkipped = scope.chosenTurns().isEmpty()
                && !covered.contains(Turn.HALF)
                && !claim.systems().stream().allMatch(KickTable.class::isInstance);
        List<Transition> markedApart = compared.stream()
                .filter(transition -> transition.type() == Tetromino.T && marksDiffer(transition))
                .filter(transition -> verdicts.get(transition) == Verdict.PROVED)
                .collect(toList());
        Summary summary = new Summary(names, Words.scope(scope, covered), halfSkipped, verdicts, unshared, markedApart);
        return new ComparisonReport(
                summary,
                new ComparisonContent(
                        summary.text(prover.coverage()),
                        diagnosis,
                        GameAdapter.axisOf(candidate),
                        rows(diagnosis, differences),
                        differences,
                        otherHarms));
    }

    private List<Counterexample> otherHarms(Prover prover, Agreement claim, List<String> names) {
        List<Counterexample> examples = new ArrayList<>();
        try {
            for (Finding known : prover.findings()) {
                OtherHarms.beside(known, claim, scope).forEach(finding -> examples.add(describe(finding, names)));
            }
            return examples;
        } catch (Abort e) {
            // An outside program can answer no more, which takes nothing from what has been found.
            return examples;
        }
    }

    /** Returns the kick lists that differ on a piece's first turn. */
    private List<KickRow> rows(Diagnosis diagnosis, List<Counterexample> differences) {
        Set<Transition> differing = differences.stream()
                .filter(example -> example.earlierTurns() == 0)
                .map(Counterexample::transition)
                .collect(toSet());
        return diagnosis.rows().stream()
                .filter(lists -> lists.transitions().stream().anyMatch(differing::contains))
                .flatMap(lists -> KickRow.of(lists, reference, candidate, scope.field()).stream())
                .collect(toList());
    }

    private boolean marksDiffer(Transition transition) {
        return reference instanceof KickTable first
                && candidate instanceof KickTable second
                && !upgradingMoves(first, transition).equals(upgradingMoves(second, transition));
    }

    /** A repeated test is never the first to fit, so its mark does not count. */
    private static Set<Offset> upgradingMoves(KickTable table, Transition transition) {
        List<Offset> kicks = table.kicks(transition);
        return kicks.stream()
                .filter(kick -> table.upgradesSpin(transition, kicks.indexOf(kick)))
                .map(table.baseShift(transition)::plus)
                .collect(toSet());
    }

    private Counterexample describe(Finding finding, List<String> names) {
        Step step = finding.step();
        Call expected = finding.calls().get(0);
        Call actual = finding.calls().get(1);
        String summary = "for " + step.start() + " " + step.turn().id() + ", " + names.get(0) + " " + expected.result()
                + (expected.result().equals(actual.result()) ? " and " : " but ") + names.get(1) + " "
                + actual.result();
        return candidate instanceof OutsideJava program
                ? new Counterexample(
                        finding, names, summary, program.reproduction(step.board(), step.turn(), expected.rotation()))
                : new Counterexample(finding, names, summary, JavaLine.expecting(step, expected, scope.match()));
    }
}
