package io.github.minokick.cli.io;

import static java.io.InputStream.nullInputStream;
import static java.io.OutputStream.nullOutputStream;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.cli.Run;
import io.github.minokick.format.Fumen;
import io.github.minokick.format.FumenPage;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Help.Ansi;

class BoardArgumentTest {
    private static final Board FIRST = Board.parse("XXX...XXXX/XXXX.XXXXX");
    private static final Board SECOND = Board.parse("X.........");
    private static final String FUMEN =
            Fumen.of(FumenPage.of(FIRST), FumenPage.of(SECOND)).toString();

    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static Board board(String argument) {
        return BoardArgument.one(
                        new Terminal(nullInputStream(), nullOutputStream(), nullOutputStream(), Ansi.OFF), argument)
                .board();
    }

    @Test
    void aPageIsChosenTheSameWayWhereverTheFumenIs() throws IOException {
        String url = "https://example.org/?d=" + URLEncoder.encode(FUMEN, UTF_8) + "&lang=en";
        for (String argument : new String[] {FUMEN, url, file("bare", FUMEN + "\r\n"), file("link.txt", url)}) {
            assertThat(board(argument)).isEqualTo(FIRST);
            assertThat(board(argument + "#2")).isEqualTo(SECOND);
            assertThat(Run.of("show", "--plain", argument).lines()).hasSize(2);
            assertThatThrownBy(() -> board(argument + "#3"))
                    .hasMessageEndingWith("the page after # is '3'; use a whole number from 1 to 2");
            assertThatThrownBy(() -> board(argument + "#0")).isInstanceOf(BadInputException.class);
        }
        assertThat(board(file("chosen", FUMEN + "#2\n"))).isEqualTo(SECOND);
    }

    @Test
    void aPageIsReachedInAListOfMorePagesThanOneTextMayHold() throws IOException {
        String list = file("solutions.txt", (FUMEN + "\n").repeat(25_001));
        assertThat(board(list + "#50001")).isEqualTo(FIRST);
        assertThat(board(list + "#50002")).isEqualTo(SECOND);
        assertThat(Run.of("show", list + "#50003").err()).contains("from 1 to 50002");
    }

    @Test
    void pagesAreCountedThroughAllTheFumensOfAFile() throws IOException {
        String list = file("list.csv", "name,link\nfirst," + FUMEN + "\n# " + FUMEN + "\nsecond," + FUMEN + "#1");

        assertThat(Run.of("show", list).out()).contains("page 4 of 4");
        assertThat(board(list + "#3")).isEqualTo(FIRST);
        assertThat(board(list + "#4")).isEqualTo(SECOND);
        assertThat(Run.of("perft", "--system=srs", "--board", list, "O").err())
                .contains("holds 2 fumens, and the first is used; add #1 to #4");
        assertThat(Run.of("perft", "--system=srs", "--board", list + "#1", "O").err())
                .isEmpty();
    }

    @Test
    void aNumberInACaptionOrCommentChoosesNoPage() throws IOException {
        for (String after : new String[] {" is opener #2", " opener#7", "\n# see #2", "\n\nmy try #2\n"}) {
            assertThat(Run.of("show", "--plain", file("captioned", FUMEN + after))
                            .lines())
                    .hasSize(2);
        }
        assertThat(board(file("wrapped", FUMEN.substring(0, 12) + "\n" + FUMEN.substring(12) + "#2")))
                .isEqualTo(SECOND);
    }

    @ParameterizedTest
    @ValueSource(strings = {"# ", "## Opener ", "My slot # 1: ", "Openers\n\n#"})
    void aFumenInACommentIsUsedWithANoteIfThereIsNoBoard(String before) throws IOException {
        String file = file("notes.md", before + FUMEN + "\n");
        assertThat(board(file + "#2")).isEqualTo(SECOND);
        assertThat(board(before + FUMEN)).isEqualTo(FIRST);
        assertThat(Run.of("show", file).err()).contains("holds no board but a fumen in a # comment");
    }

    @Test
    void aFumenInACommentNeverStandsInForABoardThatIsMistypedOrEmpty() throws IOException {
        String mistyped = file("mistyped", "XXA.XXXXXX\n# old: " + FUMEN);
        assertThatThrownBy(() -> board(mistyped)).hasMessageContaining("row 1, column 3");
        assertThat(board(file("empty", "4x4:\n# old: " + FUMEN))).isEqualTo(Board.empty(4, 4));
    }

    @Test
    void cellsThatLookLikeAPageNumberAreCells() {
        assertThat(board("..#1")).isEqualTo(Board.parse("..XX"));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE"})
    void filesAreReadInAnyUsualEncoding(Charset charset) throws IOException {
        Path board = Files.writeString(folder.resolve("b"), "XXX...XXXX\r\nXXXX.XXXXX\r\n", charset);
        Path fumen = Files.writeString(folder.resolve("f"), FUMEN + "\r\n", charset);
        assertThat(board(board.toString())).isEqualTo(FIRST);
        assertThat(board(fumen + "#2")).isEqualTo(SECOND);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "slot.log",
                "SLOT.TXT",
                "tslot1.txt",
                "tslots.log",
                "slot.sol",
                "logs/slot",
                "list",
                "t-slot",
                "../slots",
                "logs/t_slot",
                "slot2.log",
                "x.txt#2"
            })
    void aMissingFileWhoseNameSpellsCellsIsNotABoard(String name) {
        assertThatThrownBy(() -> board(name)).hasMessageStartingWith("there is no file '" + name.replace("#2", "'"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"jjjlll.ooo", " ljszti.ooz ", "ll.sz", "xx.x/x.xx", "4x4:slot", "LIST", "jlo...", "jl.szt/jlooz."
            })
    void cellsInSmallLettersAreStillABoard(String text) {
        assertThat(board(text)).isEqualTo(Board.parse(text));
    }

    @Test
    void aMissingFileIsNamed() {
        assertThatThrownBy(() -> board("b\ufffd.txt")).hasMessageContaining("LC_ALL");
        assertThatThrownBy(() -> board("XXA.")).hasMessageContainingAll("no file 'XXA.'", "row 1, column 3");
    }

    @Test
    void anErrorInAFileNamesTheFile() throws IOException {
        String ragged = file("ragged.txt", "X...\nX\n");
        assertThatThrownBy(() -> board(ragged)).hasMessageStartingWith("'" + ragged + "': board row 2 has 1 cell,");
        assertThatThrownBy(() -> board(folder.toString())).hasMessageContaining("is a folder");
    }

    @Test
    void dashesAreALidOrAFloorButNeverARow() throws IOException {
        assertThat(board(file("framed", "|----|\n|X...|\n|----|\n"))).isEqualTo(Board.parse("X..."));
        assertThatThrownBy(() -> board("X.../----/XX.X"))
                .hasMessageStartingWith("board row 2 comes after a floor of dashes");
    }
}
