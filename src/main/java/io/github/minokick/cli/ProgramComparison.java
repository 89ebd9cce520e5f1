package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.cli.exec.Crashes;
import io.github.minokick.cli.exec.FieldFinder;
import io.github.minokick.cli.exec.Program;
import io.github.minokick.cli.exec.WrongShapes;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.Counterexample;
import io.github.minokick.compare.Verdict;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Compares a program with a reference, in spite of its crashes.
 *
 * @param options sets what the comparison covers: the program's field, and these types and turns
 */
record ProgramComparison(
        RotationSystem reference, List<Tetromino> types, Collection<Turn> turns, UnaryOperator<Comparison> options) {
    /** A program answers thousands of times slower than a table. */
    private static final int SAMPLES = 100;

    /** Compares on a field that the user chose, or left at the default, and says if the program takes another. */
    ProgramReport runOnAGivenField(Program program) {
        Crashes crashes = new Crashes(program, types, turns);
        ProgramReport report = run(program, crashes);
        if (report.verdict() != Verdict.REFUTED) {
            return report;
        }
        boolean neverAnswered = crashes.cameFirst();
        Optional<String> hint =
                FieldFinder.otherSize(program).map(size -> "takes a " + size + " field, so give --field " + size);
        if (neverAnswered && (crashes.cameFirst() || hint.isPresent())) {
            throw refusal(program, crashes, hint.map(words -> "it " + words));
        }
        if (neverAnswered) {
            // It does answer other turns on this field, so the first was a crash like any other.
            return run(program);
        }
        List<String> preface = new ArrayList<>(report.preface());
        hint.ifPresent(words -> preface.add(Math.min(1, preface.size()), "The program " + words + "."));
        return new ProgramReport(preface, report.comparison());
    }

    /** Compares on the field that was found for the program. */
    ProgramReport run(Program program) {
        Crashes crashes = new Crashes(program, types, turns);
        ProgramReport report = run(program, crashes);
        if (crashes.cameFirst()) {
            throw refusal(program, crashes, Optional.empty());
        }
        return report;
    }

    private ProgramReport run(Program program, Crashes crashes) {
        Optional<ComparisonReport> report = crashes.attempt(asked -> {
            Tetromino[] left = crashes.types().toArray(new Tetromino[0]);
            Comparison comparison = options.apply(
                            Comparison.of(reference, asked).withSamples(SAMPLES))
                    .withPieces(left[0], left);
            return crashes.turns()
                    .map(some -> comparison.withTurns(some.iterator().next(), some.toArray(new Turn[0])))
                    .orElse(comparison)
                    .report();
        });
        List<String> preface = new ArrayList<>(crashes.lines());
        report.ifPresent(found -> preface.addAll(WrongShapes.lines(
                program,
                found.counterexamples().stream().map(Counterexample::transition).toList())));
        return new ProgramReport(preface, report.orElse(null));
    }

    private static BadInputException refusal(Program program, Crashes crashes, Optional<String> advice) {
        return new BadInputException("the program " + Text.quote(program.name()) + " " + crashes.first() + "; "
                + advice.orElse("it must answer every line until its input ends"));
    }
}
