package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.Laws;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.Text;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what {@code compare} and {@code laws} cover. */
final class ScopeOptions {
    @Option(names = "--pieces", paramLabel = "TYPES", description = "Only these pieces, such as IT.")
    private String pieces = "IOTLJSZ";

    @Option(names = "--turns", paramLabel = "TURNS", description = "Only these turns, such as cw,ccw.")
    private @Nullable String turns;

    @Option(names = "--by-cells", description = "Take pieces on the same cells as equal, for two-state I, S and Z.")
    private boolean byCells;

    @Option(names = "--field", paramLabel = "WxH", description = "The field's size. By default 10x40.")
    private String field = "10x40";

    @Option(
            names = "--samples",
            paramLabel = "N",
            description =
                    "Random boards for each transition that cannot be proved. By default 2000, or 100 with --exec.")
    private @Nullable Integer samples;

    Comparison apply(Comparison comparison) {
        Tetromino[] types = types();
        Turn[] chosen = turns();
        Comparison narrowed =
                comparison.withField(size().width(), size().height()).withPieces(types[0], types);
        narrowed = turns == null ? narrowed : narrowed.withTurns(chosen[0], chosen);
        narrowed = samples == null ? narrowed : narrowed.withSamples(samples);
        return byCells ? narrowed.byCells() : narrowed;
    }

    Laws apply(Laws laws) {
        Tetromino[] types = types();
        Turn[] chosen = turns();
        Laws narrowed = laws.withField(size().width(), size().height()).withPieces(types[0], types);
        narrowed = turns == null ? narrowed : narrowed.withTurns(chosen[0], chosen);
        narrowed = samples == null ? narrowed : narrowed.withSamples(samples);
        return byCells ? narrowed.byCells() : narrowed;
    }

    boolean includesATurnOf(RotationSystem system) {
        return Arrays.stream(turns()).anyMatch(system.turns()::contains);
    }

    private Tetromino[] types() {
        return String.join("", list("--pieces", pieces, "IT"))
                .codePoints()
                .mapToObj(letter -> Tetromino.parse(Character.toString(letter)))
                .toArray(Tetromino[]::new);
    }

    private Turn[] turns() {
        return turns == null
                ? Turn.values()
                : list("--turns", turns, "cw,ccw").stream().map(Turn::parse).toArray(Turn[]::new);
    }

    /** Reads an option's words, parted by commas or spaces. */
    static List<String> list(String option, String text, String example) {
        List<String> words = Text.words(text.replace(',', ' '));
        if (words.isEmpty()) {
            throw new BadInputException(option + " names nothing; write, for example, " + option + " " + example);
        }
        return words;
    }

    private Board size() {
        String[] sides = Text.keyword(field).split("x", -1);
        if (sides.length != 2) {
            throw new BadInputException(
                    "--field is " + Text.quote(field) + "; write a width and a height, such as 10x40");
        }
        return Board.empty(
                Text.integer("the width of --field", sides[0], Limits.MIN_SIZE, Limits.MAX_WIDTH),
                Text.integer("the height of --field", sides[1], Limits.MIN_SIZE, Limits.MAX_HEIGHT));
    }
}
