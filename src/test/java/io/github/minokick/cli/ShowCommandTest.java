package io.github.minokick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.format.Fumen;
import io.github.minokick.format.FumenPage;
import io.github.minokick.format.FumenPage.Colour;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShowCommandTest {
    private static final FumenPage PAGE = FumenPage.of(Board.parse("X........."))
            .withColour(1, 0, Colour.S)
            .withColour(2, -1, Colour.GREY)
            .withPiece(Piece.parse("O:north:8:0"))
            .withComment("<b>\033[2J");
    private static final String FUMEN = Fumen.of(PAGE, PAGE.next()).toString();

    @Test
    void plainPrintsALineAPage() {
        assertThat(Run.of("show", "--plain", FUMEN, "6x12:|tt__11|").out())
                .isEqualTo("XX........\tO:north:8:0\n........XX/XX......XX\t-\n6x12:XX..XX\t-\n");
    }

    @Test
    void drawsColoursGarbageAndAHarmlessComment() {
        assertThat(Run.of("show", FUMEN + "#1", "4x4:X...").out()).isEqualTo("""
            page 1 of 2, piece O:north:8:0
              <b><U+001B>[2J
            |........OO|
            |XS......OO|
            +----------+
             ..X.......  garbage

            |X...|
            +----+
            """);
    }

    @Test
    void aDrawnPieceIsThePieceAndNotTheBoard() {
        assertThat(Run.of("show", "--plain", "XXX@@@XXXX/XXXX@XXXXX"))
                .isEqualTo(new Run(0, "XXX...XXXX/XXXX.XXXXX\tT:south:4:1\n", ""));
        Run run = Run.of("show", "XXX@@@@..X");
        assertThat(run.lines()).contains("piece I:north:4:0", "|XXXIIII..X|");
        assertThat(run.err()).contains("more than one orientation", "I:north:4:0");
    }

    @Test
    void rotateTurnsADrawnPieceUnlessOneIsNamed() {
        Run named = Run.of("rotate", "--system=srs", "--board=XXX......X", "I:north:4:0", "cw");
        Run drawn = Run.of("rotate", "--system=srs", "--board=XXX@@@@..X", "cw");
        assertThat(drawn.out()).startsWith("srs: I:north:4:0 cw").isEqualTo(named.out());
        assertThat(drawn.err()).contains("more than one orientation");
        assertThat(Run.of("rotate", "--system=srs", "--board=XXX@@@@..X", "I:north:4:0", "cw"))
                .isEqualTo(named);
    }

    @Test
    void saysWhichBoardIsBad() {
        assertThat(Run.of("show", "4x4:X...", "X.../X").err()).startsWith("minokick: BOARD 2: board row 2");
    }

    @Test
    void writesEveryPageIntoOneImage(@TempDir Path folder) throws IOException {
        Path svg = folder.resolve("pages.svg");
        assertThat(Run.of("show", "--svg", svg.toString(), FUMEN)).isEqualTo(new Run(0, "", ""));
        assertThat(Files.readString(svg))
                .containsOnlyOnce("<svg")
                .contains("1. &#60;b&#62;", "2. &#60;b&#62;")
                .doesNotContain("<b>");
    }

    @Test
    void neverWritesOverItsInputAndSaysWhyItCannotWrite(@TempDir Path folder) throws IOException {
        Path input = Files.writeString(folder.resolve("pages.txt"), FUMEN);
        assertThat(Run.of("show", "--svg", input.toString(), input + "#1").err())
                .contains("is also an input");
        assertThat(input).hasContent(FUMEN);
        assertThat(Run.of("show", "--svg", folder.resolve("no/a.svg").toString(), FUMEN)
                        .err())
                .contains("cannot write", "no such file or folder");
    }
}
