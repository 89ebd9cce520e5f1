package io.github.minokick.format;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.internal.fumen.Comment;
import io.github.minokick.internal.fumen.Field;
import io.github.minokick.internal.fumen.Page;
import io.github.minokick.internal.text.Text;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One immutable page of a {@link Fumen}: coloured cells, perhaps a piece, a comment and flags. Two pages are equal when
 * those four are. The field is 10 wide and 23 high, and has a garbage row below it at y = -1.
 */
public final class FumenPage {
    /** What a cell holds. */
    public enum Colour {
        /** Nothing. */
        EMPTY,
        /** A block of an I. */
        I,
        /** A block of an L. */
        L,
        /** A block of an O. */
        O,
        /** A block of a Z. */
        Z,
        /** A block of a T. */
        T,
        /** A block of a J. */
        J,
        /** A block of an S. */
        S,
        /** A block of no piece. */
        GREY
    }

    /** A switch that a page stores. */
    public enum Flag {
        /** After this page the piece joins the field, without falling, and full rows clear. */
        LOCK(Page.LOCK),
        /** After locking, the garbage row rises into the field. It does nothing without {@link #LOCK}. */
        RISE(Page.RISE),
        /** After locking and rising, the field flips left to right. It does nothing without {@link #LOCK}. */
        MIRROR(Page.MIRROR),
        /** Editors use Guideline colours. They look only at the first page for this. */
        COLORIZE(Page.COLORIZE);

        private final int bit;

        Flag(int bit) {
            this.bit = bit;
        }
    }

    /** In the order of the format's codes. */
    private static final List<Colour> COLOURS = List.of(Colour.values());

    private final Page page;

    FumenPage(Page page) {
        this.page = page;
    }

    /**
     * Returns a page with the field's filled cells in grey, no piece, no comment, and the flags {@code LOCK} and
     * {@code COLORIZE}.
     *
     * @throws BadInputException if the field is not 10 wide, or has a filled cell above its lowest 23 rows
     */
    public static FumenPage of(Playfield field) {
        return new FumenPage(new Page(Field.of(field), null, Comment.NONE, Page.LOCK | Page.COLORIZE));
    }

    Page decoded() {
        return page;
    }

    /** Returns the filled cells on a 10x40 board, without the piece and the garbage row. */
    public Board board() {
        return page.field().board();
    }

    /**
     * Returns what a cell holds, the piece aside.
     *
     * @param x 0 to 9
     * @param y 0 to 22, or -1 for the garbage row
     * @throws BadInputException if the cell is outside those
     */
    public Colour colour(int x, int y) {
        return COLOURS.get(page.field().colour(x, y));
    }

    /** Returns the piece, which may hang in the air or overlap filled cells. */
    public Optional<Piece> piece() {
        return Optional.ofNullable(page.piece());
    }

    /** Returns the text that the page shows, which may be empty. In a quiz that is the pieces still to be played. */
    public String comment() {
        return page.comment().text();
    }

    /** Returns the flags that are set. */
    public Set<Flag> flags() {
        Set<Flag> flags = EnumSet.allOf(Flag.class);
        flags.removeIf(flag -> !page.has(flag.bit));
        return Collections.unmodifiableSet(flags);
    }

    /**
     * Tells whether the page is in a quiz. One starts at a comment of the form {@code #Q=[HOLD](CURRENT)QUEUE} and
     * lasts until the next new comment, even once its pieces have run out.
     */
    public boolean isQuiz() {
        return page.comment().isQuiz();
    }

    /**
     * Returns this page with one cell changed.
     *
     * @throws BadInputException if the cell is not one that {@link #colour} takes
     */
    public FumenPage withColour(int x, int y, Colour colour) {
        Field field = page.field().withColour(x, y, colour.ordinal());
        return new FumenPage(new Page(field, page.piece(), page.comment(), page.flags()));
    }

    /** Returns this page with the given piece in place of any other. */
    public FumenPage withPiece(Piece piece) {
        return new FumenPage(new Page(page.field(), requireNonNull(piece, "piece"), page.comment(), page.flags()));
    }

    /** Returns this page with no piece. */
    public FumenPage withoutPiece() {
        return new FumenPage(new Page(page.field(), null, page.comment(), page.flags()));
    }

    /**
     * Returns this page with another comment. A fumen holds 4,095 characters a page once escaped, where most punctuation,
     * a space and an accented Latin-1 letter count 3, and any other character outside ASCII 6.
     */
    public FumenPage withComment(String comment) {
        return new FumenPage(new Page(page.field(), page.piece(), Comment.of(comment), page.flags()));
    }

    /** Returns this page with exactly these flags set. */
    public FumenPage withFlags(Set<Flag> flags) {
        int bits = 0;
        for (Flag flag : flags) {
            bits |= flag.bit;
        }
        return new FumenPage(new Page(page.field(), page.piece(), page.comment(), bits));
    }

    /**
     * Returns the page that an editor would add after this one: the field as this page's flags leave it, the comment
     * carried on or the quiz advanced, no piece, and the flag {@code LOCK}.
     *
     * @throws BadInputException if the piece locks with a cell outside the field
     */
    public FumenPage next() {
        return new FumenPage(page.next(Field.ROWS));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FumenPage that
                && page.field().equals(that.page.field())
                && Objects.equals(page.piece(), that.page.piece())
                && page.flags() == that.page.flags()
                && comment().equals(that.comment());
    }

    @Override
    public int hashCode() {
        return Objects.hash(page.field(), page.piece(), page.flags(), comment());
    }

    /** Returns a summary for people. To get text that parses back, use {@code Fumen.of(page).toString()}. */
    @Override
    public String toString() {
        return board() + " " + Objects.toString(page.piece(), "-") + " " + flags() + " " + Text.quote(comment());
    }
}
