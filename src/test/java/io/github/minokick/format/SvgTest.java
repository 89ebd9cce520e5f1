package io.github.minokick.format;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.format.FumenPage.Colour;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class SvgTest {
    private static final Svg SLOT = Svg.of(Board.parse("XXX...XXXX/XXXX.XXXXX"));
    private static final Piece T = Piece.parse("T:south:4:1");

    private static Element xml(Object markup) throws Exception {
        assertThat(markup.toString()).matches("[ -~\n]*");
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(markup.toString().getBytes(US_ASCII)))
                .getDocumentElement();
    }

    private static List<String> texts(Object markup, String tag) throws Exception {
        NodeList nodes = xml(markup).getElementsByTagName(tag);
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < nodes.getLength(); i++) {
            texts.add(nodes.item(i).getTextContent());
        }
        return texts;
    }

    private static int height(Object markup) throws Exception {
        return Integer.parseInt(xml(markup).getAttribute("height"));
    }

    @Test
    void saysInLettersAndLinesWhatItSaysInColour() throws Exception {
        Svg turn = SLOT.withStart(Piece.parse("T:east:4:1"))
                .withPiece(T)
                .withRejected(0, T.move(1, 0), new Cell(6, 1))
                .withRejected(7, T.move(0, -1));
        assertThat(texts(turn, "text")).contains("dashed: start", "test 0", "test 7");
        assertThat(texts(turn, "text")).filteredOn("T"::equals).hasSize(4);
        assertThat(texts(turn, "title")).containsExactly("board, start T:east:4:1, piece T:south:4:1");
        assertThat(turn.toString()).contains("stroke-dasharray").containsOnlyOnce("m2 2l");
    }

    @Test
    void refersToNothingOutsideItselfAndDefinesNoId() {
        assertThat(SLOT.withPiece(T).toString())
                .startsWith("<svg xmlns=")
                .contains("viewBox=", "prefers-color-scheme:dark")
                .doesNotContain(" id=", "href", "url(");
    }

    @Test
    void markupInATitleStaysText() throws Exception {
        String title = "</text><script>\"&'";
        assertThat(texts(SLOT.withTitle(title), "text")).contains(title);
        assertThat(texts(SLOT.withTitle(title), "script")).isEmpty();
        assertThat(texts(SLOT.withTitle("a\0\ud800\uffff"), "title")).containsExactly("a<U+0000>\ufffd\ufffd");
    }

    @Property(seed = "3", tries = 100)
    void anyTitleMakesWellFormedXmlOfBoundedSize(@ForAll String title) throws Exception {
        assertThat(height(SLOT.withTitle(title.repeat(50)))).isLessThan(height(SLOT) + 100);
    }

    @Test
    void aFumenPageKeepsItsColoursGarbageAndComment() throws Exception {
        FumenPage page = FumenPage.of(Board.empty())
                .withColour(0, 0, Colour.S)
                .withColour(3, -1, Colour.Z)
                .withComment("hi");
        assertThat(texts(Svg.of(page), "text")).contains("S", "Z", "hi");
    }

    @Test
    void showsTheRowsThatMatter() throws Exception {
        assertThat(height(SLOT.withRows(0, 8))).isEqualTo(height(SLOT.withPiece(T.move(0, 7))));
        assertThat(texts(Svg.of(Board.empty()).withPiece(T.move(0, 35)), "text"))
                .contains("36")
                .doesNotContain("20");
        Piece far = Piece.parse("I:east:10000:-10000");
        Svg outside = SLOT.withPiece(far).withRejected(0, far, new Cell(0, 0)).withRejected(1, T);
        assertThat(height(outside)).isLessThan(500);
    }

    @Test
    void aSheetStartsANewRowAfterFourPictures() throws Exception {
        assertThat(height(Svg.sheet(List.of(SLOT, SLOT, SLOT, SLOT)))).isEqualTo(height(SLOT));
        assertThat(height(Svg.sheet(List.of(SLOT, SLOT, SLOT, SLOT, SLOT)))).isGreaterThan(height(SLOT) * 3 / 2);
    }

    @Test
    void isAValue() {
        assertThat(SLOT.withPiece(T))
                .isEqualTo(SLOT.withPiece(T))
                .hasSameHashCodeAs(SLOT.withPiece(T))
                .isNotEqualTo(SLOT)
                .isNotEqualTo(SLOT.withStart(T));
    }
}
