package io.github.minokick.internal.text;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.format.Fumen;
import io.github.minokick.internal.fumen.FumenText;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Boards as they come from source code, spreadsheets, chat and other tools. */
class DrawingsTest {
    private static final Board SLOT = Board.ofRows(10, 40, 0b1111101111, 0b1111000111, 0b11);

    private static String resource(String name) throws IOException, URISyntaxException {
        return TextFile.read(Path.of(DrawingsTest.class.getResource(name).toURI()), 100_000);
    }

    static Stream<Arguments> drawings() throws Exception {
        return Arrays.stream(resource("/drawings.txt").split("\n=== "))
                .skip(1)
                .map(drawing -> Arguments.of((Object[]) drawing.split("\n", 2)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("drawings")
    void everyWayToDrawTheSlotReadsAsIt(String name, String text) {
        assertThat(Board.parse(text)).isEqualTo(SLOT);
        assertThat(Board.parse("\uFEFF" + text.replace("\n", "\r\n") + "\r\n\r\n"))
                .isEqualTo(SLOT);
    }

    /** The command line alone reads the bot protocol and remarks on ambiguous drawings. */
    static Stream<Arguments> brought() throws Exception {
        return resource("/brought/expected.tsv")
                .lines()
                .filter(line -> !line.startsWith("#") && !line.endsWith("said") && !line.startsWith("bot-"))
                .map(line -> Arguments.of((Object[]) line.split("\t")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("brought")
    void broughtFilesGiveTheirBoards(String file, String boards) throws Exception {
        String text = resource("/brought/" + file);
        List<Board> read = FumenText.hasMarker(text)
                ? Fumen.findAll(text).stream()
                        .map(fumen -> fumen.pages().get(0).board())
                        .toList()
                : List.of(Board.parse(text));
        assertThat(read).map(Board::toString).containsExactly(boards.split(" "));
    }

    /** In these texts {@code $} stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '=', quoteCharacter = '^', textBlock = """
        ^XXXXXXXXX $XXXXXXXXX^              = XXXXXXXXX./XXXXXXXXX.
        ^ XXXXXXXXX$ XXXXXXXXX^             = .XXXXXXXXX/.XXXXXXXXX
        ^  XXXXXXXXX $  XXXXXXXXX ^         = XXXXXXXXX./XXXXXXXXX.
        ^  XXXXXXXXXX $  XXXXXXXXXX ^       = XXXXXXXXXX/XXXXXXXXXX
        XXXX / XXXX                         = XXXX/XXXX
        ^XXX $X  X^                         = XXX./X..X
        ^6x40:XX$XX  XX^                    = XX..../XX..XX
        #$# ##$#### #####                   = X........./X.XX....../XXXX.XXXXX
        ^"X   ", "    ", "XX X"^            = X.../..../XX.X
        X,X,X,X,X,X,X,X,X,                  = XXXXXXXXX.
        [[1,1,1,1,],[1,1,1,1,]]             = XXXX/XXXX
        X___$____                           = X.../....
        XXXX$____                           = XXXX/....
        1,1,0,0, // 1$XXX. // top           = XX../XXX.
        #slot$##..#                         = XXXXX/XX..X
        1234567890$1111011111               = XXXXXXXXX./XXXX.XXXXX
        1,0,0,0,0$2,2,0,0,0$3,3,3,0,0       = X..../XX.../XXX..
        ^# it's (v1.0)$#  #$## #^           = X..X/XX.X
        2$#.........$XXXX.XXXXX             = X........./XXXX.XXXXX
        2$XX.....###$XXXX.XXXXX             = XX.....XXX/XXXX.XXXXX
        0#00#0#000$1111011111               = .X..X.X.../XXXX.XXXXX
        ____$X___$____                      = X.../....
        4 |X...|$3 |....|                   = X.../..../..../..../....
        """)
    void whatCouldBeLayoutOrCellsIsReadByTheRules(String text, String board) {
        assertThat(Board.parse(text.replace('$', '\n'))).hasToString(board);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
        [[0]*10, [1,1,1,0]]                 ~ board row 1
        [[0; 10], [1,1,1,0]]                ~ board row 1
        [[1,1,1,0]] * 4                     ~ board row 2, column 1 has '*'
        [[[1,0,0,0],[1,1,0,0]],[[1,1,1,0]]] ~ board row 3, '1,1,1,0', comes after the end of the list
        a = ["X..."]$b = ["XX.."]           ~ board row 2, column 1 has 'b'
        [[1,0,0,0],$[1,1,1,0]               ~ the [ on line 1 is not closed
        {"board": [[1,0,0,0]]}              ~ board row 1, column 1 has 'b'
        1,0,-1,0                            ~ board row 1, column 3 has '-1'
        1,-1,-1,-1,1                        ~ board row 1, column 2 has '-1'
        ```XXQ.$XX..```                     ~ board row 1, column 3 has 'Q'
        0x10,0x01,0x11,0x00                 ~ board row 1, column 5 has ','
        1,0,,0,1                            ~ board row 1, column 3 has ' '
        [][]....$[][]..[]                   ~ board row 1, column 1 has '['
        XXXX(XXXX)                          ~ board row 1, column 5 has '('
        #?........$##........               ~ board row 1, column 2 has '?'
        #......... <- top$##........        ~ board row 1, column 11 has ' '
        XXXXXXXXX$XXXXXXXXXX                ~ board row 2 has 10 cells, but the first row has 9
        XXXX$X  XX                          ~ board row 2 has 5 cells, but the first row has 4
        3 |X...|$1 |XX..|                   ~ board row 2 is numbered 1, after 3
        0 |X...|   |XX..|                   ~ several boards side by side
        ```$X...$```$```$XX..$```           ~ more than one code fence
        X...$```$XX..$```                   ~ blank row after row 1
        \u2B1B\u2B1C\u2B1B\u2B1B            ~ either could be the empty cell
        ^# v115@vhAAgH^                     ~ no rows, only # comments
        """)
    void whatCannotBeReadForCertainIsRefused(String text, String message) {
        assertThat(refusalOf(() -> Board.parse(text.replace('$', '\n')))).contains(message);
    }

    @Test
    void aDrawingTellsItsCellsAndWhetherItStatedASize() {
        assertThat(BoardText.read("1 | X O O X |\n0 | X . . # |"))
                .isEqualTo(new BoardText.DrawnBoard(
                        Board.parse("XXXX/X..X"), false, List.of("XOOX", "X..#"), java.util.Optional.empty()));
        assertThat(BoardText.read("4x40:X...").sizeStated()).isTrue();
    }

    /** A final line break takes the text off the fast path. */
    @Property(tries = 500)
    void printedTextReadsAsTheFullGrammarReadsIt(
            @ForAll @Size(max = 4) List<@Chars({'.', 'X'}) @StringLength(min = 4, max = 5) String> rows,
            @ForAll @Chars({'.', 'X', '/'}) @StringLength(max = 2) String end) {
        String text = String.join("/", rows) + end;
        assertThat(outcome(text)).isEqualTo(outcome(text + "\n"));
    }

    private static Object outcome(String text) {
        try {
            return BoardText.read(text);
        } catch (BadInputException e) {
            return e.getMessage();
        }
    }

    @Test
    void rowsWithoutBreaksAreNamed() {
        assertThat(refusalOf(() -> Board.parse("XXXX.XXXXX".repeat(7))))
                .isEqualTo("board row 1 has 70 cells; use 4 to 64, with a line break or / after each row of 10");
    }
}
