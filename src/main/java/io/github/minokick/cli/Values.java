package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Law;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.Text;
import io.github.minokick.moves.DropRule;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.spin.SpinRules;
import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;

/** The types that an option or parameter may have. Values that may name a file are in {@link Arguments}. */
final class Values {
    /** For {@code split}: words separated by commas or white space. */
    static final String WORDS = "(?<=[^,\\s\\h])[,\\s\\h]+";

    /** For {@code split}: letters, with or without separators. */
    static final String LETTERS = "(?<=[^,\\s\\h])[,\\s\\h]*";

    private static final int MAX_SECONDS = 3600;

    private Values() {}

    static void register(CommandLine line) {
        line.registerConverter(Piece.class, Piece::parse)
                .registerConverter(Tetromino.class, listed(Tetromino::parse))
                .registerConverter(Turn.class, listed(Turn::parse))
                .registerConverter(SpinRule.class, SpinRules::named)
                .registerConverter(DropRule.class, Values::dropRule)
                .registerConverter(Size.class, Size::parse)
                .registerConverter(
                        Duration.class, text -> Duration.ofSeconds(Text.integer("--timeout", text, 1, MAX_SECONDS)));
    }

    /** A split leaves the commas that come before a list's first item. */
    private static <T> ITypeConverter<T> listed(ITypeConverter<T> converter) {
        return item -> converter.convert(item.replace(',', ' '));
    }

    private static DropRule dropRule(String id) {
        return switch (Text.keyword(id)) {
            case "soft" -> DropRule.SOFT;
            case "sonic" -> DropRule.SONIC;
            case "hard" -> DropRule.HARD;
            case "20g" -> DropRule.INSTANT_GRAVITY;
            default -> throw Text.unknown("drop rule", id, List.of("soft", "sonic", "hard", "20g"));
        };
    }

    /** The size of a field. */
    record Size(int width, int height) {
        static final Size STANDARD =
                new Size(Board.empty().width(), Board.empty().height());

        static Size parse(String text) {
            String[] sides = Text.keyword(text).split("x", -1);
            if (sides.length != 2) {
                throw new BadInputException(
                        "--field is " + Text.quote(text) + "; write a width and a height, such as 10x40");
            }
            return new Size(
                    Text.integer("the width of --field", sides[0], Limits.MIN_SIZE, Limits.MAX_WIDTH),
                    Text.integer("the height of --field", sides[1], Limits.MIN_SIZE, Limits.MAX_HEIGHT));
        }
    }

    /** For {@code completionCandidates}, so that the help lists every spin rule. */
    static final class SpinRuleIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return SpinRules.all().stream().map(SpinRule::name).iterator();
        }
    }

    /** For {@code completionCandidates}, so that the help lists every law. */
    static final class LawIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Law.values()).map(Law::id).iterator();
        }
    }
}
