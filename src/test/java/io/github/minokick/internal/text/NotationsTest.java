package io.github.minokick.internal.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;

/** Any board, in any notation and with any decoration, reads as itself or is refused, and no cell of it is ignored. */
class NotationsTest {
    /** Stand for the cells until the text is complete, so that all else in it is known to be decoration. */
    private static final char EMPTY = '\uE000';

    private static final char FILLED = '\uE001';

    /** What a slip of the finger may put in place of a cell. */
    private static final String SLIPS = "X#1O.0_ @?Qa*+-=/|,;:\"'`[]{}()\t\n";

    enum Notation {
        PLAIN(".X", "", "", "", "\n", ""),
        SLASHES("_#", "", "", "", "/", ""),
        DIGITS("01", "", "", "", "\n", ""),
        HASHES(".#", "", "", "", "\n", ""),
        SQUARES("\u25A1\u25A0", "", "", "", "\n", ""),
        FRAMED(".X", "+----+\n|", "", "", "|\n|", "|\n+----+"),
        FRAMED_SPACES(" #", "|", "", "", "|\n|", "|"),
        SPACED(".#", "", " ", "", "\n", ""),
        COMMAS("07", "", ",", "", "\n", ""),
        TABS(".G", "", "\t", "", "\n", ""),
        SEMICOLON_ROWS("02", "", ",", "", ";", ""),
        TABLE(" X", "| ", " | ", "", " |\n| ", " |"),
        ARRAY("01", "int[][] rows = {\n  {", ", ", "", "},\n  {", "}\n};"),
        CHARACTERS(" T", "[[", ", ", "'", "], [", "]]"),
        STRINGS(".X", "List.of(\"", "", "", "\", \"", "\")"),
        FIELD_FILE("_X", "4\n\n", "", "", "\n\n", ""),
        WIKI(" G", "{{pfstart}}\n{{pfrow|", "|", "", "}}\n{{pfrow|", "}}\n{{pfend}}");

        private final String symbols;
        private final String start;
        private final String betweenCells;
        private final String quote;
        private final String betweenRows;
        private final String end;

        Notation(String symbols, String start, String betweenCells, String quote, String betweenRows, String end) {
            this.symbols = symbols;
            this.start = start;
            this.betweenCells = betweenCells;
            this.quote = quote;
            this.betweenRows = betweenRows;
            this.end = end;
        }

        String draw(Board board) {
            return IntStream.range(0, board.stackHeight())
                    .mapToObj(i -> IntStream.range(0, board.width())
                            .mapToObj(x ->
                                    quote + (board.isSolid(x, board.stackHeight() - 1 - i) ? FILLED : EMPTY) + quote)
                            .collect(joining(betweenCells)))
                    .collect(joining(betweenRows, start, end));
        }

        String spell(String text) {
            return text.replace(EMPTY, symbols.charAt(0)).replace(FILLED, symbols.charAt(1));
        }
    }

    enum Decoration {
        TITLE(text -> "My opener, after one bag\n\n" + text),
        COMMENT(text -> "// slot\n" + text),
        LAST_COMMENT(text -> text + "\n# the end\n"),
        OLD_ROW(text -> "// X......XXX\n" + text),
        INDENT(text -> "  " + text.replace("\n", "\n  ")),
        QUOTE(text -> "> " + text.replace("\n", "\n> ")),
        FENCE(text -> "Is this right?\n```\n" + text + "\n```\nThanks!"),
        WINDOWS(text -> "\uFEFF" + text.replace("\n", "\r\n") + "\r\n");

        @SuppressWarnings("ImmutableEnumChecker")
        private final UnaryOperator<String> change;

        Decoration(UnaryOperator<String> change) {
            this.change = change;
        }
    }

    @Provide
    Arbitrary<Board> boards() {
        return Arbitraries.oneOf(Arbitraries.just(10), Arbitraries.integers().between(4, 24))
                .flatMap(width -> Arbitraries.longs()
                        .between(1, (1L << width) - 1)
                        .array(long[].class)
                        .ofMinSize(1)
                        .ofMaxSize(4)
                        .map(rows -> Board.ofRows(width, 40, rows)));
    }

    private static String drawn(Board board, Notation notation, List<Decoration> decorations) {
        String text = notation.draw(board);
        for (Decoration decoration : decorations) {
            text = decoration.change.apply(text);
        }
        return text;
    }

    private static Optional<Board> read(String text) {
        try {
            return Optional.of(Board.parse(text));
        } catch (BadInputException refused) {
            return Optional.empty();
        }
    }

    @Property(tries = 3000)
    void aDrawingIsItsBoardOrIsRefused(
            @ForAll("boards") Board board,
            @ForAll Notation notation,
            @ForAll @Size(max = 3) List<Decoration> decorations) {
        // Spaces beside rows that are all full are empty cells, if that makes ten columns.
        Assume.that(board.fullRows() < board.stackHeight()
                || board.width() >= 10
                || !decorations.contains(Decoration.INDENT));
        String text = notation.spell(drawn(board, notation, decorations));
        assertThat(read(text)).as(text).isIn(Optional.of(board), Optional.empty());
    }

    @Property(tries = 1000)
    void withItsSizeStatedItIsNotRefused(@ForAll("boards") Board board, @ForAll Notation notation) {
        String text = board.width() + "x40:\n" + notation.spell(notation.draw(board));
        assertThat(read(text)).as(text).contains(board);
    }

    @Property(tries = 300)
    void noChangeToACellGoesUnnoticed(
            @ForAll("boards") Board board,
            @ForAll Notation notation,
            @ForAll @Size(max = 2) List<Decoration> decorations,
            @ForAll int choice) {
        String text = drawn(board, notation, decorations);
        int[] cells = IntStream.range(0, text.length())
                .filter(i -> text.charAt(i) == EMPTY || text.charAt(i) == FILLED)
                .toArray();
        int at = cells[Math.floorMod(choice, cells.length)];
        String synonyms = text.charAt(at) == EMPTY ? ".0_ \t\n" : "X#1O";
        for (char slip : SLIPS.toCharArray()) {
            if (synonyms.indexOf(slip) < 0) {
                String changed = notation.spell(text.substring(0, at) + slip + text.substring(at + 1));
                assertThat(read(changed)).as(changed).isNotEqualTo(Optional.of(board));
            }
        }
    }

    @Property(tries = 500)
    void twoBoardsAreNeverOne(@ForAll("boards") Board board, @ForAll Notation notation) {
        String text = notation.spell(notation.draw(board));
        assertThat(read("# before\n" + text + "\n# after\n" + text)).as(text).isEmpty();
    }
}
