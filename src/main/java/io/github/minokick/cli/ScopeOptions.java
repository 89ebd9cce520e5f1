package io.github.minokick.cli;

import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.cli.exec.ProgramField;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.Laws;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what {@code compare} and {@code laws} cover. */
final class ScopeOptions {
    @Option(
            names = "--pieces",
            paramLabel = "TYPES",
            split = Values.LETTERS,
            hideParamSyntax = true,
            description = "Only these pieces, such as IT.")
    private Tetromino[] types = Tetromino.values();

    @Option(
            names = "--turns",
            paramLabel = "TURNS",
            split = Values.WORDS,
            hideParamSyntax = true,
            description = "Only these turns, such as cw,ccw.")
    private Turn[] turns = {};

    @Option(names = "--by-cells", description = "Take pieces on the same cells as equal, for two-state I, S and Z.")
    private boolean byCells;

    @Option(names = "--field", paramLabel = "WxH", description = "The field's size. By default 10x40.")
    private Values.Size field = Values.Size.STANDARD;

    @Option(names = "--open-top", description = "Let pieces stick out above the field, where all is empty.")
    private boolean openTop;

    @Option(
            names = "--samples",
            paramLabel = "N",
            description =
                    "Random boards for each transition that cannot be proved. By default 2000, or 100 with --exec.")
    private @Nullable Integer samples;

    Comparison apply(Comparison comparison) {
        Comparison narrowed =
                comparison.withField(field.width(), field.height()).withPieces(types[0], types);
        narrowed = turns.length == 0 ? narrowed : narrowed.withTurns(turns[0], turns);
        narrowed = samples == null ? narrowed : narrowed.withSamples(samples);
        narrowed = openTop ? narrowed.withOpenTop() : narrowed;
        return byCells ? narrowed.byCells() : narrowed;
    }

    Laws apply(Laws laws) {
        Laws narrowed = laws.withField(field.width(), field.height()).withPieces(types[0], types);
        narrowed = turns.length == 0 ? narrowed : narrowed.withTurns(turns[0], turns);
        narrowed = samples == null ? narrowed : narrowed.withSamples(samples);
        narrowed = openTop ? narrowed.withOpenTop() : narrowed;
        return byCells ? narrowed.byCells() : narrowed;
    }

    ProgramField field() {
        return new ProgramField(field.width(), field.height(), openTop);
    }

    List<Tetromino> types() {
        return List.of(types);
    }

    /** Returns the turns that were named, or else the reference's. */
    Collection<Turn> turns(RotationSystem reference) {
        return turns.length == 0 ? reference.turns() : List.of(turns);
    }

    boolean includesATurnOf(RotationSystem system) {
        return turns.length == 0 || Arrays.stream(turns).anyMatch(system.turns()::contains);
    }
}
