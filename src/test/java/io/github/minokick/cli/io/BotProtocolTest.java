package io.github.minokick.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotProtocolTest {
    private static String start(String board) {
        return "{\"queue\": [\"T\"], \"board\": " + board + ", \"type\" : \"start\"}";
    }

    @Test
    void everyStartOfALogOrArrayIsReadFromTheBottomUp() {
        String first = start("[[\"G\", \"T\", null, null], [\"I\", null, null, null]]");
        String second = start("[[null, null, null, \"garbage\"]]");
        String log = "\uFEFF{\"type\": \"rules\"}\r\n" + first + "\r\n{\"type\": \"suggest\"}\r\n" + second;

        assertThat(Run.of("show", "--plain", log)).isEqualTo(new Run(0, "X.../XX..\t-\n...X\t-\n", ""));
        assertThat(Run.of("show", "--plain", "[" + first + "," + second + "]#2").out())
                .isEqualTo("...X\t-\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        null                              | has no "board"
        []                                | has no "board"
        [[null, null]]                    | width
        [[null, null, null, null], [null]] | board[1] of the start message is '[null]'; write an array of 4 cells
        [[null, 0, null, null]]           | board[0][1] of the start message is '0'; write null, or a letter
        [[null, null                      | not JSON: Unterminated array at line 1 column
        """)
    void aFaultIsNamedWithItsPlace(String board, String message) {
        Run run = Run.of("show", start(board));

        assertThat(run.err()).contains(message).hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aBoardInOtherJsonIsRefusedSinceItsRowsMayGoEitherWay() {
        assertThat(Run.of("show", "{\"board\": [[1, 0, 0, 0]]}").err()).contains("no message has \"type\": \"start\"");
    }

    @Test
    void deepNestingIsRefused() {
        assertThat(Run.of("show", start("[".repeat(100_000))).err())
                .contains("not JSON")
                .hasSizeLessThan(300);
    }
}
