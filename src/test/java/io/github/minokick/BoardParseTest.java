package io.github.minokick;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.internal.text.BoardText;
import java.util.List;
import java.util.StringJoiner;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardParseTest {
    private static final Board SLOT = Board.empty(5, 40)
            .withFilled(0, 1)
            .withFilled(0, 0)
            .withFilled(1, 0)
            .withFilled(3, 0)
            .withFilled(4, 0);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "X..../XX.XX",
                "#____/##_##",
                "10000/11011",
                "x..../Gg.iI",
                "o..../Tt.lL",
                "O..../jJ.sS",
                "z..../ZZ.zz",
                "X....\nXX.XX\n",
                "X....\r\nXX.XX\r\n",
                "X....\rXX.XX",
                "\uFEFFX....\r\nXX.XX",
                "\n\n    X....  \n\tXX.XX\t\n\n  \n",
                "X.... / XX.XX",
                "X..../\nXX.XX/\n",
                "X..../\r\nXX.XX",
                "/X..../XX.XX/",
                "\u00A0\u00A0X....\n\u00A0\u00A0XX.XX",
                "|X....|\n|XX.XX|",
                "+-----+\n|.....|\n|X....|\n|XX.XX|\n+-----+\n",
                "5x40:X..../XX.XX",
                "\uFEFF 5X40:\r\nX....\r\nXX.XX\r\n"
            })
    void textAsPeopleTypeItReadsLikeCleanText(String text) {
        assertThat(Board.parse(text)).isEqualTo(SLOT);
    }

    @Property(tries = 200)
    void anyMixOfSpellingsReadsTheSame(
            @ForAll("spelledRows") List<String> rows,
            @ForAll("separators") String separator,
            @ForAll boolean walled,
            @ForAll @IntRange(max = 2) int margin) {
        String side = " ".repeat(margin);
        String wall = walled ? "|" : "";
        StringJoiner text = new StringJoiner(separator, "\uFEFF" + rows.get(0).length() + "x40:\n", "\n\n");
        Board board = Board.empty(rows.get(0).length(), 40);
        for (int i = 0; i < rows.size(); i++) {
            text.add(side + wall + rows.get(i) + wall + side);
            for (int x = 0; x < board.width(); x++) {
                board = "._0".indexOf(rows.get(i).charAt(x)) < 0 ? board.withFilled(x, rows.size() - 1 - i) : board;
            }
        }
        assertThat(Board.parse(text.toString())).isEqualTo(board);
        assertThat(Board.parse(board.draw())).isEqualTo(board);
    }

    /** Each row has a dot and an X, or else margins would be cells, underscores the floor, and 0 a colour. */
    @Provide
    Arbitrary<List<String>> spelledRows() {
        return Arbitraries.integers()
                .between(4, 64)
                .flatMap(width -> Arbitraries.strings()
                        .withChars("._0Xx#1GgIOTLJSZiotljsz")
                        .ofLength(width)
                        .map(row -> "X." + row.substring(2))
                        .list()
                        .ofMinSize(1)
                        .ofMaxSize(40));
    }

    @Provide
    Arbitrary<String> separators() {
        return Arbitraries.of("/", "\n", "\r\n");
    }

    @Test
    void printsTheSizeOnlyWhenTheHeightIsNotForty() {
        assertThat(SLOT).hasToString("X..../XX.XX");
        assertThat(Board.parse("6x12:XX..XX"))
                .isEqualTo(Board.parse("6x12:....../XX..XX"))
                .hasToString("6x12:XX..XX");
        assertThat(Board.parse("6x12:")).isEqualTo(Board.empty(6, 12)).hasToString("6x12:......");
        assertThat(Board.parse("4x4:X.../X.../X.../X...").stackHeight()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"10x\n20:", "10x20\r\n:", "10\nX20:\n", " 10\n\nx\n20\n: "})
    void aSizeMayBeBrokenOverLines(String size) {
        assertThat(Board.parse(size + "XX..XX..XX")).hasToString("10x20:XX..XX..XX");
    }

    @Test
    void digitsBeforeALoneWallAreCellsNotARowNumber() {
        assertThat(Board.parse("0110| \n1011| \n")).hasToString(".XX./X.XX");
    }

    @Test
    void growsPastFortyRowsUpToTheLimit() {
        assertThat(Board.parse("X...\n".repeat(41)).height()).isEqualTo(41);
        Board largest = Board.parse(("X".repeat(64) + "\r\n").repeat(4096));
        assertThat(List.of(largest.width(), largest.height(), largest.fullRows()))
                .containsExactly(64, 4096, 4096);
        assertThat(largest.clearFullRows()).isEqualTo(Board.empty(64, 4096));
        assertThat(refusalOf(() -> Board.parse("X...\n".repeat(4097)))).contains("row 4097", "at most 4096 rows");
    }

    @Test
    void refusesTextPastAMillionCharacters() {
        assertThat(Board.parse("X..." + " ".repeat(999_996)).filledCells()).isEqualTo(1);
        assertThat(refusalOf(() -> Board.parse("X..." + " ".repeat(999_997))))
                .contains("1000001 characters", "at most 1000000");
        assertThat(refusalOf(() -> Board.parse(".".repeat(65)))).isEqualTo("board row 1 has 65 cells; use 4 to 64");
    }

    @ParameterizedTest
    @CsvSource({"X..., true", "...., true", "|#_#_|/|0110|, true", "X.., false", "IOTL, false", "board.txt, false"})
    void boardTextIsToldFromOtherWords(String line, boolean expected) {
        assertThat(BoardText.looksLikeBoard(line)).isEqualTo(expected);
    }

    @Test
    void dashesAreALidOrAFloorButNeverARow() {
        assertThat(Board.parse("----/X.../|----|")).isEqualTo(Board.parse("X..."));
        assertThat(refusalOf(() -> Board.parse("X.../----/XX.."))).contains("row 2", "dashes");
    }

    /** In these texts {@code n} stands for a line feed and {@code r} for a carriage return. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        XXXX./XXXX          | board row 2 has 4 cells, but the first row has 5; give every row 5
        XXXX/XXXX./XXX..    | board row 1 has 4 cells, but row 2 has 5; give every row 5
        6x9:XXXX./XXXX..    | board row 1 has 5 cells, but row 2 has 6
        XXXX.nXXXX..        | board row 2 has 6 cells, but the first row has 5
        rnrnXXXX.rnXXXX     | board row 2 (line 4) has 4 cells
        XXX./X?..           | board row 2, column 2 has '?'; use . _ or 0 for an empty cell, and X # 1 G or a piece letter
        XX--/XXX.           | board row 1, column 3 has '-'
        rrXXXX.rXXXX        | board row 2 (line 4) has 4 cells
        nXX X.              | board row 1 (line 2), column 3 has ' '
        X..\uD83D\uDE00     | board row 1, column 4 has '\uD83D\uDE00'
        X\033[0m            | board row 1, column 2 has '<U+001B>'
        XXX                 | board row 1 has 3 cells; use 4 to 64
        ""                  | board text has no rows; write the empty board as ..........
        " n "               | board text has no rows
        XXX.nnXXX.          | board text has a blank row after row 1, on line 2; remove it
        XXX.rnXXX.rnrnXXX.  | board text has a blank row after row 2, on line 3
        XXX.//XXX.          | board text has a blank row after row 1
        5x8:XXX.            | board text has 1 row
        4x4:X.../X.../X.../X.../X... | board text has 5 rows of 4 cells; its size says at most 4 rows of 4
        65x40:              | board width is '65'; use a whole number from 4 to 64
        10x2147483647:      | board height is '2147483647'; use a whole number from 4 to 4096
        10x:                | board height is ''
        x40:....            | board row 1, column 4 has ':'
        """)
    void anErrorSaysWhereWhatWasFoundAndWhatIsExpected(String text, String message) {
        assertThat(refusalOf(() -> Board.parse(text.replace('n', '\n').replace('r', '\r'))))
                .startsWith(message);
    }
}
