package io.github.minokick.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DoubtsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        XXXX.XXXX                                 | 9 cells wide, not 10; empty cells may be missing
        XXXX.XXXX                                 | state the size, as '9x40:'
        1XX......../0XXXX.XXXXX                   | a row number or a wall
        X..........X/XXXXX.XXXXXX                 | look like walls
        XX................../XXXX..XXXXXXXXXXXXXX | drawn twice
        XX..................                      | 2 rows without breaks
        XXooooXXXX                                | every row is full; the letter O
        10x20:XXOOOOXXXX                          | every row is full; the letter O
        1122221111                                | both '1' and '2' are filled
        XXXXXXXXX/XXXXXXXXX                       | Also, every row is full
        .00......./.001122..3                     | both '.' and '0' are empty
        X,X,,,,,,,,/,,,,,,,,,                     | the last row is blank
        tslots.sol                                | there is no file 'tslots.sol'
        """)
    void aDoubtfulDrawingIsReadWithANote(String drawing, String note) {
        Run run = Run.of("show", "--plain", drawing);

        assertThat(run.err()).startsWith("minokick: note: ").contains(note).hasLineCount(1);
        assertThat(run.lines()).hasSize(1);
        assertThat(run.status()).isZero();
    }

    @Test
    void tenLongLinesMayBeColumns() {
        assertThat(Run.of("show", (".".repeat(19) + "X\n").repeat(10)).err()).contains("lines may be columns");
    }

    @Test
    void aStackAtTheTopMayBeUpsideDown() {
        String below = "/..........".repeat(19);
        assertThat(Run.of("show", "XXXX.XXXXX" + below).err()).contains("from the bottom up");
        assertThat(Run.of("show", "....X....." + below).err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"..........", "XXXX.XXXXX/XXXXXXXXXX", "OO......../OO........", "6x40:X.....", "6x12:"})
    void anOrdinaryDrawingGetsNone(String drawing) {
        assertThat(Run.of("show", drawing).err()).isEmpty();
    }

    @Test
    void aBatchGetsOnlyAFew() {
        StringBuilder lines = new StringBuilder();
        for (int width = 11; width < 31; width++) {
            lines.append(("srs\t" + ".".repeat(width) + "\tT:north:4:1\tcw\n").repeat(2));
        }
        Run run = Run.withInput(lines.toString(), "batch");

        assertThat(run.lines()).hasSize(40);
        assertThat(run.err()).hasLineCount(5).containsOnlyOnce("11 cells wide").endsWith("left out)\n");
    }
}
