package io.github.minokick.internal.text;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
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

    /** The command line alone reads the bot protocol. The ambiguous drawings are among those that invite a misreading. */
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
        1,1,0,0, // 1$1,1,1,0 // top        = XX../XXX.
        #slot$##..#                         = XXXXX/XX..X
        1234567890$1111011111               = XXXX.XXXXX
        1110001111$0123456789               = XXX...XXXX
        10x40:$#XX........#$############    = XX........
        10x40:XX........XXX...XXXX          = XX......../XXX...XXXX
        4x40:XX....XX$XXXX..XX              = X..X/XX.X
        10x40:XXOOOOOOOO                    = XXXXXXXXXX
        IIIIOOJJJL$TTTSOOZLLL               = XXXXXXXXXX/XXXXXXXXXX
        XXXX......../XXXXXX....XX           = XXXX......../XXXXXX....XX
        1 1 1 1 1 1 1 1 1 1                 = XXXXXXXXXX
        T slot$XX........                   = XX........
        Bob's board (bag 1):$XX..           = XX..
        XX..$// X..X$XXX.                   = XX../XXX.
        [1 1 0 0; 1 1 1 0]                  = XX../XXX.
        row,A,B,C,D$1,.,.,.,X$2,X,X,.,X     = ...X/XX.X
        {{pfrow|G|G|G|G|G|G|G|G|G| }}{{pfrowblank}} = XXXXXXXXX./..........
        {|$|{{pfrow|.| |G|G}}$|}            = ..XX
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
        [[0]*10, [1,1,1,0]]                 ~ code is not evaluated
        [[0; 10], [1,1,1,0]]                ~ board row 1
        [[1,1,1,0]] * 4                     ~ has '* 4' on line 1
        [[[1,0,0,0],[1,1,0,0]],[[1,1,1,0]]] ~ may be several boards
        a = ["X..."]$b = ["XX.."]           ~ on line 2, and code is not evaluated
        [[1,0,0,0],$[1,1,1,0]               ~ the [ on line 1 is not closed
        {"board": [[1,0,0,0]]}              ~ on line 1, and code is not evaluated
        1,0,-1,0                            ~ board row 1, column 3 has '-1'
        1,-1,-1,-1,1                        ~ board row 1, column 2 has '-1'
        ```XXQ.$XX..```                     ~ board row 1, column 3 has 'Q'
        0x10,0x01,0x11,0x00                 ~ board row 1, column 1 has '0x10'
        1,0,,0,1                            ~ board row 1, column 3 has ' '
        1,0,0,0,0,0,0,0,1,                  ~ board row 1, column 10 has ' '
        ^#REF!,1,0,0$1,1,1,0^               ~ board row 1, column 1 has '#REF!'
        [][]....$[][]..[]                   ~ has '....' on line 1
        flip([[1,1,0,0],[1,1,1,0]])         ~ has 'flip(
        np.array([[1,1,0,0],[1,1,1,0]]).T   ~ has '.T'
        [[1,1,0,0],[1,1,1,0]][::-1]         ~ write out every row
        ["XX../XXX.", "X.../XX.."]          ~ may be several boards
        "XX../XXX."$"X.../XX.."             ~ may be several boards
        "XX.."$// after$"XXX."              ~ may be two boards
        XX..$# after$XXX.                   ~ heading after row 1, on line 2
        XX..;XXX.$X...;XX..                 ~ a board a line
        [[0,1,None,None]]                   ~ 0 may be a colour
        01..$2310                           ~ 0 may be a colour
        1234$1101                           ~ may be colours or column numbers
        9876543210$1111011111               ~ may be colours or column numbers
        01234$X..X                          ~ numbers 5 columns, but its rows have 4
        #....#$#XX..#$######                ~ may be walls
        X X     X X X X X X                 ~ twice as wide
        1111222211                          ~ one of its two symbols may be the empty cell
        2XX........$1XXX...XXXX             ~ may be row numbers
        4$XX__..____                        ~ both '_' and '.'
        4$XX__++____                        ~ setup marks
        {{pfstart}}{{pfrow|.|.|G|G}}        ~ not one whole diagram
        {{pfrow|.|.|G|G}} XX..              ~ beside its wiki markup
        @...$X..X                           ~ no tetromino
        @@..$@@.X                           ~ a board cannot hold
        XXXX(XXXX)                          ~ board row 1, column 5 has '('
        #?........$##........               ~ board row 1, column 2 has '?'
        #......... <- top$##........        ~ board row 1, column 11 has ' '
        XXXXXXXXX$XXXXXXXXXX                ~ board row 1 has 9 cells, but row 2 has 10; give every row 10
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

    static Stream<Arguments> misread() throws Exception {
        return resource("/misread/expected.tsv")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> Arguments.of((Object[]) line.split("\t")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("misread")
    void filesThatInviteAMisreadingAreReadRightlyOrRefused(String file, String expected) throws Exception {
        Object outcome = outcome(resource("/misread/" + file));
        assertThat(outcome instanceof BoardText.DrawnBoard drawn ? drawn.board().toString() : "refused")
                .isIn((Object[]) expected.split("\\|"));
    }

    @Test
    void everyPieceDrawnOnABoardIsFoundThere() {
        for (Tetromino type : Tetromino.values()) {
            for (Orientation orientation : Orientation.values()) {
                Piece piece = Piece.ofBounds(type, orientation, 1, 1);
                char[] text = "....../....../....../....../X....X".toCharArray();
                piece.cells().forEach(cell -> text[7 * (4 - cell.y()) + cell.x()] = '@');
                BoardText.DrawnBoard drawn = BoardText.read(new String(text));
                DrawnPiece found = drawn.piece().orElseThrow();
                assertThat(drawn.board()).hasToString("X....X");
                assertThat(found.piece().cells()).containsExactlyInAnyOrderElementsOf(piece.cells());
                assertThat(found.piece().orientation()).isLessThanOrEqualTo(orientation);
                assertThat(found.ambiguous()).isEqualTo("IOSZ".contains(type.name()));
            }
        }
    }

    @Test
    void aRowThatCouldBeSeveralIsPrintedWithItsSize() {
        Board wide = Board.empty(20, 40).withFilled(15, 0);
        assertThat(wide).hasToString("20x40:...............X....").isEqualTo(Board.parse(wide.toString()));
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
