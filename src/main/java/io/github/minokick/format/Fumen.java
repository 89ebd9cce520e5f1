package io.github.minokick.format;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.fumen.FumenText;
import io.github.minokick.internal.fumen.FumenWriter;
import io.github.minokick.internal.fumen.Page;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A diagram in the format of the fumen editor, such as {@code v115@vhAAgH}: an immutable list of pages. It has 1 to
 * 50,000 of them, and at most 4,000,000 characters. Two fumens are equal when their pages are.
 */
public final class Fumen {
    private final List<Page> decoded;
    private final List<FumenPage> pages;

    private Fumen(List<Page> decoded) {
        List<FumenPage> pages = new ArrayList<>();
        for (Page page : decoded) {
            pages.add(new FumenPage(page));
        }
        this.decoded = decoded;
        this.pages = List.copyOf(pages);
    }

    /** Like {@link #of(List)}. */
    public static Fumen of(FumenPage... pages) {
        return of(List.of(pages));
    }

    /**
     * Returns the fumen that shows exactly these pages. To play piece after piece, start each page from the
     * {@linkplain FumenPage#next next} of the one before.
     *
     * @throws BadInputException naming the page, if a piece is outside the field, a comment is too long or the whole
     *     is past the limits
     */
    public static Fumen of(List<FumenPage> pages) {
        List<Page> given = new ArrayList<>();
        for (FumenPage page : pages) {
            given.add(page.decoded());
        }
        // Which pages are in a quiz depends on their order, so take the reader's word for it.
        return parse(FumenWriter.write(given));
    }

    /**
     * Reads the one fumen in a text: version 115 or 110, bare or in a URL, percent-encoded or not. It may be broken
     * over lines, and the text around it is ignored unless more pages start in it.
     *
     * @throws BadInputException if there is no fumen or more than one, or the data is damaged, cut short or past the
     *     limits
     */
    public static Fumen parse(String text) {
        return new Fumen(FumenText.readOne(text));
    }

    /**
     * Returns every fumen in a text such as a list, a CSV file or a web page, in order. Those in {@code #} comments are
     * left out, and a link that shows its own address counts once. The list is empty if there is none.
     *
     * @throws BadInputException naming the fumen and its line, if one is damaged or cut short; or if all together are
     *     past the limits of one
     */
    public static List<Fumen> findAll(String text) {
        List<Fumen> fumens = new ArrayList<>();
        for (List<Page> pages : FumenText.readAll(text)) {
            fumens.add(new Fumen(pages));
        }
        return List.copyOf(fumens);
    }

    /** Returns the pages in order; there is at least one. */
    public List<FumenPage> pages() {
        return pages;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fumen fumen && pages.equals(fumen.pages);
    }

    @Override
    public int hashCode() {
        return pages.hashCode();
    }

    /** Returns version 115, which {@link #parse} reads back to an equal fumen. */
    @Override
    public String toString() {
        return FumenWriter.write(decoded);
    }
}
