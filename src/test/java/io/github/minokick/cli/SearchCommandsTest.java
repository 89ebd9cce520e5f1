package io.github.minokick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.testing.Vectors;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchCommandsTest {
    private static final String SLOT = "XXXX....../XXX...XXXX/XXXX.XXXXX";

    @Test
    void movesPrintsPieceSpinAndKeys() {
        Run run = Run.of("moves", "--system", "srs", "--board", SLOT, "T");
        assertThat(run.status()).isZero();
        assertThat(run.lines()).contains("T:south:4:1\tfull\tcw drop cw", "T:north:8:2\tnone\tright-wall drop");
    }

    @Test
    void finesseLeavesOutTheLastDropAndDropsEarlierOnlyWhereItMust() {
        assertThat(Run.of("moves", "--system", "srs", "--finesse", "T").lines())
                .hasSize(34)
                .contains("T:east:3:1\tnone\tleft cw", "T:north:4:0\tnone\t-")
                .noneMatch(line -> line.contains("drop") || line.contains("down"));
        assertThat(Run.of("moves", "--system", "srs", "--board", SLOT, "--finesse", "T")
                        .lines())
                .contains("T:south:4:1\tfull\tcw drop cw", "T:north:8:2\tnone\tright-wall");
    }

    @Test
    void theDropRuleReachesBothCommands() {
        assertThat(Run.of("moves", "--system", "srs", "--board", SLOT, "--drop", "hard", "T")
                        .lines())
                .hasSize(34)
                .allMatch(line -> line.contains("\tnone\t") && line.endsWith("drop"));
        assertThat(Run.of("perft", "--system", "srs", "--board", SLOT, "--drop", "hard", "T")
                        .lines())
                .containsExactly("34");
    }

    @Test
    void countAnswersEachBoardOfTheVectorFile() {
        List<String[]> rows = Vectors.rows("placements.tsv");
        String input = rows.stream().map(row -> String.join("\t", row)).collect(Collectors.joining("\r\n"));
        Run run = Run.withInput("# boards\n" + input, "moves", "--system", "srs", "--spawn-row", "19", "--count", "T");
        assertThat(run.lines()).isEqualTo(rows.stream().map(row -> row[3]).toList());
    }

    @Test
    void countTellsRowsOfHashesFromComments() {
        Run run = Run.withInput(
                "##########\n##########/##########\n#....#####\n", "moves", "--system", "srs", "--count", "O");
        assertThat(run.lines()).containsExactly("9", "9");
    }

    @Test
    void perftPrintsTheCountAloneOnAnyNumberOfThreads() {
        for (String threads : List.of("1", "3")) {
            assertThat(Run.of("perft", "--system", "srs", "--spawn-row", "19", "--threads", threads, "i, o, l, j"))
                    .isEqualTo(new Run(0, "188374\n", ""));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        perft --system srs IOX                    | unknown piece type 'X'
        perft --system srs ,                      | unknown piece type
        perft --system srs --threads 0 T          | use 1 to 256
        perft --system srs --spawn-row 39 T       | inside the board
        moves --system srs --spawn-row 9999999999 T | --spawn-row
        moves --system srs --drop sonik T         | use one of: soft
        moves --system srs --spin tspin T         | use one of: t-spin
        moves --system srs --count --board X... T | leave out --board
        """)
    void badInputGetsOneLine(String command, String expected) {
        Run run = Run.of(command.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(expected);
    }
}
