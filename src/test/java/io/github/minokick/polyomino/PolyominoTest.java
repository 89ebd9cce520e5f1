package io.github.minokick.polyomino;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Tetromino;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolyominoTest {
    private static final Polyomino U = Polyomino.of("U", "X.X/XXX", 1, 0);

    @Test
    void aPivotAndABoxSayTheSame() {
        assertThat(U).isEqualTo(Polyomino.inBox("U", "X.X/XXX/...")).hasToString("U=X.X/XXX/...");
        assertThat(Polyomino.of("U", ".X.X/.XXX/....", 2, 1)).isEqualTo(U);
        assertThat(Polyomino.of("I", "XXXX", 1.5, -0.5)).isEqualTo(Polyomino.of(Tetromino.I));
        assertThat(Polyomino.of("U", "X.X/XXX", 1, 1)).isNotEqualTo(U);
        assertThat(Polyomino.of("V", "X.X/XXX", 1, 0)).isNotEqualTo(U);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"X.X\nXXX\n", "\uFEFF\r\n  #_#\r\n  ###\r\n\r\n", "101 / 111", "u.u/\r\nUUU/", "707\r777\u00A0"})
    void readsADrawingAsPeopleWriteIt(String drawing) {
        assertThat(Polyomino.of("U", drawing, 1, 0)).isEqualTo(U);
    }

    @Test
    void pieceTextReadsThroughUnseenMarksAndFullWidthDigits() {
        assertThat(PolyPiece.parse("big\u200B-O=XX/XX:nor\uFEFFth:\uFF13:2\u200B0"))
                .hasToString("big-O=XX/XX:north:3:20");
    }

    @Test
    void aMarkOfNoWidthIsNoIndent() {
        assertThat(Polyomino.parse("\uFEFFO=\uFEFFXX/X\u200BX")).isEqualTo(Polyomino.of(Tetromino.O));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "X.X/XX | shape A, row 2 is 2 wide, but the first row is 3",
                "XX//XX | shape A, row 2 is 0 wide",
                "\"\" | shape A has no filled cell",
                "../.. | shape A has no filled cell",
                "X X/XXX | shape A, row 1, column 2 has ' '; use . _ or 0",
                "X\u001BX | shape A, row 1, column 2 has '<U+001B>'",
                "\" XX/XX \" | shape A, row 2 is indented differently from the first; write an empty cell as ."
            })
    void refusesABadDrawing(String drawing, String error) {
        assertThat(refusalOf(() -> Polyomino.of("A", drawing, 0, 0))).startsWith(error);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0.5, between squares", "-0.5, 0, between squares", "0.25, 0.25, between squares",
        "NaN, 0, near the drawing", "0, 1e300, near the drawing", "32, 0, needs a box of 65 cells"
    })
    void refusesABadPivot(double x, double y, String error) {
        assertThat(refusalOf(() -> Polyomino.of("A", "X", x, y))).contains(error);
    }

    @Test
    void sizesAreLimited() {
        String largest = ("X".repeat(64) + "\n").repeat(64);
        Polyomino block = Polyomino.inBox("A", largest);
        assertThat(Polyomino.parse(block.toString()).size()).isEqualTo(4096);
        assertThat(refusalOf(() -> Polyomino.inBox("A", largest + "X"))).contains("rows of shape A is 65; use 1 to 64");
        assertThat(refusalOf(() -> Polyomino.inBox("A", "X".repeat(65)))).contains("width of shape A is 65");
        assertThat(refusalOf(() -> Polyomino.inBox("A", "/".repeat(200_000)))).contains("is 200000");
        assertThat(refusalOf(() -> U.scale(22))).isEqualTo("the scale of shape U is 22; use 1 to 21");
        assertThat(refusalOf(() -> U.scale(0))).contains("is 0");
    }

    @Test
    void refusesWhatWouldNotParseBack() {
        assertThat(refusalOf(() -> Polyomino.inBox("a:b", "X"))).startsWith("a shape's name is 'a:b'");
        assertThat(refusalOf(() -> Polyomino.parse("=X"))).startsWith("a shape's name is ''");
        assertThat(refusalOf(() -> Polyomino.parse("X.X/XXX"))).contains("has no =");
        assertThat(refusalOf(() -> Polyomino.parse("U=X.X/XXX"))).contains("3 wide and 2 high, but a box is square");
    }

    @Test
    void scalingKeepsThePivot() {
        assertThat(Polyomino.of(Tetromino.T).scale(2))
                .isEqualTo(Polyomino.of("big-T", "..XX../..XX../XXXXXX/XXXXXX", 2.5, 0.5));
        assertThat(U.scale(3).name()).isEqualTo("big3-U");
        assertThat(U.scale(1)).isEqualTo(U);
    }
}
