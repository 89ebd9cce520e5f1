package io.github.minokick.internal.fumen;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.internal.model.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Encodes version 115 in its usual form. An instance writes one text. */
public final class FumenWriter {
    private static final int FIRST_LINE = 42;
    private static final int LINE = 47;
    private static final int NO_COUNT = -1;

    private final StringBuilder data = new StringBuilder();

    /** Where the digit is that counts the unchanged pages now being written. */
    private int countAt = NO_COUNT;

    /** Whether readers may differ on the comment that the next page inherits. */
    private boolean disputed;

    private FumenWriter() {}

    /** Like {@link #diagram(Playfield, List, List)}, with no comments. */
    public static Optional<String> diagram(Playfield field, Piece... pieces) {
        return diagram(field, List.of(pieces), List.of());
    }

    /**
     * Returns a fumen with a page for each piece on the same board, or one page if there is no piece. It is empty if
     * the format cannot hold the board or a piece.
     *
     * @param comments those of the first pages
     */
    public static Optional<String> diagram(Playfield field, List<Piece> pieces, List<String> comments) {
        Board board = Board.copyOf(field);
        if (!Field.holds(board) || !pieces.stream().allMatch(piece -> Field.holds(piece, Field.ROWS))) {
            return Optional.empty();
        }
        Field cells = Field.of(board);
        List<Page> pages = new ArrayList<>();
        for (int i = 0; i < Math.max(pieces.size(), 1); i++) {
            Comment comment = i < comments.size() ? Comment.of(comments.get(i)) : Comment.NONE;
            pages.add(new Page(cells, pieces.isEmpty() ? null : pieces.get(i), comment, i == 0 ? Page.COLORIZE : 0));
        }
        return Optional.of(write(pages));
    }

    public static String write(List<Page> pages) {
        Limits.check("the number of fumen pages", pages.size(), 1, Encoding.MAX_PAGES);
        FumenWriter writer = new FumenWriter();
        Page inherited = Page.BLANK;
        for (int i = 0; i < pages.size(); i++) {
            try {
                inherited = writer.page(pages.get(i), inherited).next(Field.ROWS);
            } catch (BadInputException e) {
                throw new BadInputException("fumen page " + (i + 1) + ": " + e.getMessage());
            }
        }
        return writer.text();
    }

    /** Writes a page, and returns it as a reader will have it. */
    private Page page(Page page, Page inherited) {
        field(page.field(), inherited.field());
        String text = page.comment().text();
        boolean endsQuiz = inherited.comment().isQuiz() && !page.comment().isQuiz();
        boolean spelledOut =
                disputed && Comment.of(text).isQuiz() == page.comment().isQuiz();
        boolean stored =
                endsQuiz || spelledOut || !text.equals(inherited.comment().text());
        disputed = Quiz.isDisputed(text, page.has(Page.LOCK) ? page.piece() : null);
        number(new Action(page.piece(), page.flags(), stored).encode(), Encoding.ACTION_DIGITS);
        if (stored) {
            comment(Escapes.escape(text));
        }
        if (data.length() + data.length() / LINE + LINE > Encoding.MAX_TEXT) {
            throw new BadInputException("the text passes " + Encoding.MAX_TEXT + " characters; split it into several");
        }
        return new Page(page.field(), page.piece(), stored ? Comment.of(text) : inherited.comment(), page.flags());
    }

    private void field(Field field, Field inherited) {
        boolean unchanged = field.equals(inherited);
        if (unchanged && countAt != NO_COUNT) {
            int count = Encoding.DIGITS.indexOf(data.charAt(countAt)) + 1;
            if (count < Encoding.DIGITS.length()) {
                data.setCharAt(countAt, Encoding.DIGITS.charAt(count));
                return;
            }
        }
        int start = 0;
        for (int end = 1; end <= Field.CELLS; end++) {
            int change = field.colour(start) - inherited.colour(start);
            if (end == Field.CELLS || field.colour(end) - inherited.colour(end) != change) {
                number((change + Encoding.UNCHANGED) * Field.CELLS + end - start - 1, Encoding.RUN_DIGITS);
                start = end;
            }
        }
        countAt = unchanged ? data.length() : NO_COUNT;
        if (unchanged) {
            number(0, 1);
        }
    }

    private void comment(String escaped) {
        number(escaped.length(), Encoding.LENGTH_DIGITS);
        for (int start = 0; start < escaped.length(); start += Encoding.GROUP_SIZE) {
            int group = 0;
            for (int i = Math.min(start + Encoding.GROUP_SIZE, escaped.length()) - 1; i >= start; i--) {
                group = group * Encoding.CHARACTER_BASE + escaped.charAt(i) - ' ';
            }
            number(group, Encoding.GROUP_DIGITS);
        }
    }

    private void number(int number, int digits) {
        for (int i = 0; i < digits; i++) {
            data.append(Encoding.DIGITS.charAt((number >> (6 * i)) & 63));
        }
    }

    private String text() {
        StringBuilder text = new StringBuilder("v115@");
        int start = 0;
        for (int end = FIRST_LINE; end < data.length(); end += LINE) {
            text.append(data, start, end).append('?');
            start = end;
        }
        return text.append(data, start, data.length()).toString();
    }
}
