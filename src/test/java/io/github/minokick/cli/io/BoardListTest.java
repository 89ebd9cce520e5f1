package io.github.minokick.cli.io;

import static java.io.InputStream.nullInputStream;
import static java.io.OutputStream.nullOutputStream;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.cli.Run;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Help.Ansi;

class BoardListTest {
    private static final String SLOT = "XXX...XXXX/XXXX.XXXXX";

    private static List<String> boards(String text) throws IOException {
        List<String> boards = new ArrayList<>();
        BoardList.read(
                new Terminal(nullInputStream(), nullOutputStream(), nullOutputStream(), Ansi.OFF),
                new ByteArrayInputStream(text.getBytes(UTF_8)),
                (field, board) -> boards.add(board.toString()));
        return boards;
    }

    @ParameterizedTest
    @ValueSource(strings = {"# ", "#.", "X "})
    void everyRowWithACellOfEachKindKeepsItsPlace(String symbols) throws IOException {
        for (int bits = 1; bits < 1023; bits++) {
            String row = Integer.toBinaryString(1024 | bits).substring(1);
            String drawn = row.replace('1', symbols.charAt(0)).replace('0', symbols.charAt(1));
            String board = row.replace('1', 'X').replace('0', '.');
            assertThat(boards(drawn + "\n" + drawn + "/" + drawn + "\n" + SLOT))
                    .as("'%s'", drawn)
                    .containsExactly(board, board + "/" + board, SLOT);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#",
                "# slot",
                "#slot",
                "# LST",
                "#1 opener",
                "### boards ###",
                "##########",
                "# # old",
                "# ----------",
                "# XX......../XX........",
                "# ....XX..../XXXX.XXXXX",
                "# ####..####",
                "# v115@vhAAgH"
            })
    void commentsAreSkipped(String comment) throws IOException {
        assertThat(boards(comment + "\n" + SLOT)).containsExactly(SLOT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"# LST SLOT", "          ", "####.?####"})
    void aLineThatMayBeARowIsNotSkipped(String line) {
        assertThatThrownBy(() -> boards(SLOT + "\n" + line)).hasMessageStartingWith("line 2: ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "XX........\nXXX...XXXX\nXXXX.XXXXX\n",
                "####  ####\r\n##########\r\n",
                "10x20:\nXXX...XXXX\n",
                "XX........\t\nXXX...XXXX\t\n\nX.........\n# low\nXXXX.XXXXX"
            })
    void whatCouldBeOneDrawingIsRefused(String text, @TempDir Path folder) throws IOException {
        String file = Files.writeString(folder.resolve("boards"), text).toString();
        for (Run run : List.of(
                Run.of("reach", "srs", "nes", "--boards", file),
                Run.withInput(text, "moves", "--system=srs", "--count", "O"))) {
            assertThat(run.err()).contains("one drawing", "join a drawing's rows with /", "heading 'board'");
            assertThat(run.status()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "board\nX.........\nXX........",
                "X.........\t-\nXX........\t-",
                "X.........\n\nXX........",
                "10x40:X.........\n10x40:XX........"
            })
    void theTextMaySettleThatOneRowBoardsAreAList(String text) throws IOException {
        assertThat(boards(text)).containsExactly("X.........", "XX........");
    }

    @Test
    void aBoardOfSeveralRowsSettlesItEvenAtTheEnd() throws IOException {
        assertThat(boards("..........\nX.........\n" + SLOT)).containsExactly("..........", "X.........", SLOT);
    }

    @Test
    void aBatchKeepsTheEmptyCellsAtTheEdgesOfItsBoard() {
        assertThat(Run.withInput(
                                "no-kicks\t XXXXXXXXX\tI:south:2:2\tcw\nno-kicks\tXXXXXXXXX \tT:east:8:1\tccw", "batch")
                        .out())
                .isEqualTo(Run.withInput(
                                "no-kicks\t.XXXXXXXXX\tI:south:2:2\tcw\nno-kicks\tXXXXXXXXX.\tT:east:8:1\tccw", "batch")
                        .out())
                .endsWith("T:north:8:1\n");
    }
}
