package io.github.minokick.cli;

import io.github.minokick.Offset;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.cli.exec.FieldFinder;
import io.github.minokick.cli.exec.Nearest;
import io.github.minokick.cli.exec.Program;
import io.github.minokick.cli.exec.ProgramField;
import io.github.minokick.cli.exec.RecoveredTable;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.Diagnosis;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A program's quarter turns, held against the nearest catalogued system on the field that the program takes. */
record ProgramCheck(ProgramField field, RotationSystem nearest, ProgramReport report, RecoveredTable recovered) {
    /** The search for the field starts from the one that the program is given. */
    static ProgramCheck of(Program given, UnaryOperator<Comparison> options) {
        Optional<ProgramField> field = FieldFinder.find(given);
        Program program = given.on(field.orElse(given.field()));
        ProgramCheck check = against(field.isPresent() ? Nearest.to(program) : RotationSystems.srs(), program, options);
        // Close relatives can agree on every sample, and the diagnosis looks harder.
        return diagnosis(check.report)
                .flatMap(Diagnosis::sameAs)
                .filter(id -> !id.equals(check.nearest.name()))
                .map(id -> against(RotationSystems.named(id), program, options))
                .orElse(check);
    }

    private static ProgramCheck against(RotationSystem system, Program program, UnaryOperator<Comparison> options) {
        ProgramField field = program.field();
        ProgramComparison comparison =
                new ProgramComparison(system, List.of(Tetromino.values()), Turns.QUARTER, plain -> {
                    Comparison sized = options.apply(plain).withField(field.width(), field.rows());
                    Comparison quarters = system.turns().contains(Turn.HALF)
                            ? sized.withTurns(Turn.CLOCKWISE, Turn.COUNTERCLOCKWISE)
                            : sized;
                    return field.openTop() ? quarters.withOpenTop() : quarters;
                });
        ProgramReport report = comparison.run(program);
        return new ProgramCheck(field, system, report, new RecoveredTable(program, system, lists(report)));
    }

    private static Optional<Diagnosis> diagnosis(ProgramReport report) {
        return Optional.ofNullable(report.comparison()).map(ComparisonReport::diagnosis);
    }

    String text(boolean full) {
        return "The nearest system is " + nearest.name() + ", on a " + field.size() + " field"
                + (field.openTop() ? " with an open top" : "") + ".\n" + report.text(full);
    }

    private static Map<Transition, List<Offset>> lists(ProgramReport report) {
        Map<Transition, List<Offset>> lists = new HashMap<>();
        for (Diagnosis.KickLists row : diagnosis(report).map(Diagnosis::rows).orElse(List.of())) {
            row.candidate().ifPresent(kicks -> row.transitions().forEach(transition -> lists.put(transition, kicks)));
        }
        return lists;
    }
}
