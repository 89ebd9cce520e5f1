package io.github.minokick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.Block.Entry;
import io.github.minokick.internal.report.Block.Section;
import io.github.minokick.internal.report.Block.Table;
import io.github.minokick.internal.report.Picture;
import io.github.minokick.internal.report.TextLayout;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class HtmlPageTest {
    private static final String MARKUP = "<q>\"%s&";
    private static final String ESCAPED = "&#60;q&#62;&#34;%s&#38;";

    /** Every kind of block, with the text in each place that takes some. */
    private static List<Block> blocks(String text) {
        Picture picture = new Picture(text, Board.empty(), null, Piece.parse("T:north:4:0"), List.of(), text);
        List<Entry> row = List.of(Entry.of(text), Entry.of(text), new Entry(text, Block.Tone.PLAIN, text, 50));
        return List.of(
                new Block.Heading(text),
                Block.Paragraphs.of(text),
                new Block.Preformatted(text),
                new Block.Boards(List.of(picture), 4),
                new Block.Fact(text, text, text),
                new Table(Table.Kind.FIGURES, List.of(text), List.of(row)),
                new Section(text, text, List.of(new Section(text, "", List.of(new Block.Heading(text))))));
    }

    @Test
    void everyKindOfBlockShowsItsTextInBothLayouts() throws IOException {
        assertThat(blocks(MARKUP).stream().<Class<?>>map(Block::getClass))
                .containsExactlyInAnyOrder(Block.class.getPermittedSubclasses());
        for (Block block : blocks(MARKUP)) {
            assertThat(TextLayout.of(List.of(block))).contains(MARKUP);
            assertThat(HtmlPage.of("title", List.of(block))).contains(ESCAPED);
        }
    }

    @Test
    void textStaysText() throws IOException {
        assertThat(HtmlPage.of(MARKUP, blocks(MARKUP))).doesNotContain("<q").contains("<h1>" + ESCAPED);
    }
}
