package io.github.minokick.internal.fumen;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Decodes versions 115 and 110. An instance reads one fumen, and its errors read on from the word "fumen". */
final class FumenReader {
    private static final int V110_ROWS = 21;

    private final String data;
    private final int rows;
    private final int size;
    private final List<Page> pages = new ArrayList<>();
    private Page inherited = Page.BLANK;
    private int position;
    private int unchangedPages;

    /** A place where the fumen could end, and whether its last field said that more pages follow. */
    private record End(int position, int pages, boolean promisesMore) {}

    private FumenReader(String data, int rows) {
        this.data = data;
        this.rows = rows;
        this.size = Field.WIDTH * (rows + 1);
    }

    static List<Page> read(String version, FumenData text) {
        if (!version.equals("115") && !version.equals("110")) {
            throw new BadInputException("is of version " + version + "; save it again as v115 or v110");
        }
        return new FumenReader(text.digits, version.equals("110") ? V110_ROWS : Field.ROWS).longestWhole(text);
    }

    /** Reads on across gaps for as long as whole pages come out. What is left is a caption, or else damage. */
    private List<Page> longestWhole(FumenData text) {
        End end = new End(0, 0, true);
        do {
            try {
                readPage();
            } catch (BadInputException e) {
                // Words may decode as one page by chance, but not as two.
                if (end.promisesMore()
                        || pages.size() > end.pages() + 1
                        || text.looksLikeDamagedPage(end.position(), size)) {
                    throw new BadInputException("page " + (pages.size() + 1) + ": " + e.getMessage());
                }
                break;
            }
            if (pages.size() > Encoding.MAX_PAGES) {
                throw new BadInputException("has over " + Encoding.MAX_PAGES + " pages; split it into several");
            }
            if (text.canEndAt(position) && !isChancePage(text, end)) {
                end = new End(position, pages.size(), unchangedPages > 0);
            }
        } while (position < data.length() || end.promisesMore());
        checkNoPageFollows(text, end);
        return List.copyOf(pages.subList(0, end.pages()));
    }

    private void checkNoPageFollows(FumenData text, End end) {
        String rest = text.textAfter(end.position());
        Page last = pages.get(end.pages() - 1);
        int start = new Caption(rest, last.next(rows).field(), size).startOfPage();
        if (start >= 0) {
            throw new BadInputException("page " + (end.pages() + 1) + ": the data seems to go on after "
                    + Text.quote(rest.substring(0, start))
                    + "; join the fumen into one line, or remove what follows it");
        }
    }

    /** Tells whether the one page read since the last end is only words that happen to decode. */
    private boolean isChancePage(FumenData text, End end) {
        return !end.promisesMore()
                && pages.size() == end.pages() + 1
                && text.isWords(end.position(), position)
                && !text.looksLikePage(end.position());
    }

    private void readPage() {
        Field field = field(inherited.field());
        int code = number(Encoding.ACTION_DIGITS, "piece");
        if (code >= size * Action.CODES_PER_CELL) {
            throw damaged("the piece has a code that is too large");
        }
        Action action = Action.decode(code, rows);
        Comment comment = action.hasComment() ? comment() : inherited.comment();
        Page page = new Page(field, action.piece(), comment, action.flags());
        inherited = page.next(rows);
        pages.add(page);
    }

    private Field field(Field before) {
        if (unchangedPages > 0) {
            unchangedPages--;
            return before;
        }
        byte[] cells = before.copyCells();
        int cell = Field.CELLS - size;
        while (cell < Field.CELLS) {
            int run = number(Encoding.RUN_DIGITS, "field");
            int change = run / size - Encoding.UNCHANGED;
            int end = cell + run % size + 1;
            if (end > Field.CELLS) {
                throw damaged("a run of cells passes the end of the field");
            }
            if (change == 0 && end - cell == size) {
                unchangedPages = number(1, "field");
                return before;
            }
            for (; cell < end; cell++) {
                int colour = cells[cell] + change;
                if (colour < 0 || colour > Field.GREY) {
                    throw damaged("a cell gets colour " + colour + ", not one of 0 to " + Field.GREY + ",");
                }
                cells[cell] = (byte) colour;
            }
        }
        return new Field(cells);
    }

    private Comment comment() {
        char[] escaped = new char[number(Encoding.LENGTH_DIGITS, "comment")];
        int group = 0;
        for (int i = 0; i < escaped.length; i++) {
            group = i % Encoding.GROUP_SIZE == 0
                    ? number(Encoding.GROUP_DIGITS, "comment")
                    : group / Encoding.CHARACTER_BASE;
            escaped[i] = (char) (' ' + group % Encoding.CHARACTER_BASE);
            if (escaped[i] > '~' || group >= Encoding.GROUP_CODES) {
                throw damaged("the comment has a code that is no character");
            }
        }
        return Comment.of(Escapes.unescape(new String(escaped)));
    }

    /** Reads a number, lowest digit first. */
    private int number(int digits, String part) {
        int number = 0;
        for (int i = 0; i < digits; i++) {
            if (position == data.length()) {
                throw new BadInputException(
                        "the data ends in its " + part + ", after " + position + " characters; copy the whole fumen");
            }
            int digit = Encoding.DIGITS.indexOf(data.charAt(position));
            if (digit < 0) {
                String found = new String(Character.toChars(data.codePointAt(position)));
                throw new BadInputException("character " + (position + 1) + " of the data is " + Text.quote(found)
                        + "; a fumen has only A-Z, a-z, 0-9, +, / and ?");
            }
            number |= digit << (6 * i);
            position++;
        }
        return number;
    }

    private BadInputException damaged(String fault) {
        return new BadInputException(fault + " at character " + position + " of the data; copy the fumen again");
    }
}
