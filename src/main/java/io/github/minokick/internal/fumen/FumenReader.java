package io.github.minokick.internal.fumen;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.text.Text;
import io.github.minokick.internal.text.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decodes versions 115 and 110, bare or in a URL. An instance reads one text. */
public final class FumenReader {
    private static final Pattern V115 = Pattern.compile("[vmdVMD]115@");
    private static final Pattern V110 = Pattern.compile("[vmdVMD]110@");
    private static final Pattern ANY_VERSION = Pattern.compile("[vmdVMD](\\d{3})(?:@|%40|%2540)");
    private static final int V110_ROWS = 21;

    private final String data;
    private final int rows;
    private int position;
    private int unchangedPages;

    private FumenReader(String data, int rows) {
        this.data = data;
        this.rows = rows;
    }

    /** Tells whether the text holds a marker such as {@code v115@}, of a version that can be read or not. */
    public static boolean hasMarker(String text) {
        return (text.indexOf('@') >= 0 || text.indexOf('%') >= 0)
                && ANY_VERSION.matcher(text).find();
    }

    public static List<Page> read(String input) {
        if (input.length() > Encoding.MAX_TEXT) {
            throw new BadInputException(
                    "fumen has " + input.length() + " characters; use at most " + Encoding.MAX_TEXT);
        }
        // Twice, because a link that was passed through a redirect is percent-encoded twice.
        String text = input.indexOf('%') < 0 ? input : Escapes.unescape(Escapes.unescape(input));
        Matcher marker = V115.matcher(text);
        if (marker.find()) {
            return new FumenReader(dataAfter(text, marker.end()), Field.ROWS).pages();
        }
        marker = V110.matcher(text);
        if (marker.find()) {
            return new FumenReader(dataAfter(text, marker.end()), V110_ROWS).pages();
        }
        marker = ANY_VERSION.matcher(text);
        throw new BadInputException(
                marker.find()
                        ? "fumen is of version " + marker.group(1) + "; save it again as v115 or v110"
                        : "fumen " + Text.quote(input) + " has no v115@ or v110@; give it whole, such as v115@vhAAgH");
    }

    private static String dataAfter(String text, int start) {
        int end = start;
        // The next parameter or the fragment of a URL, or the close of what the link was wrapped in.
        while (end < text.length() && "&#\"'`>)".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        int lineEnd = text.indexOf('\n', end);
        if (hasMarker(text.substring(start, end)) || (lineEnd >= 0 && hasMarker(text.substring(lineEnd)))) {
            throw new BadInputException("the text holds more than one fumen; give one at a time");
        }
        return TextFile.withoutSpace(text.substring(start, end)).replace("?", "");
    }

    private List<Page> pages() {
        List<Page> pages = new ArrayList<>();
        Page inherited = Page.BLANK;
        do {
            if (pages.size() == Encoding.MAX_PAGES) {
                throw new BadInputException("fumen has over " + Encoding.MAX_PAGES + " pages; split it into several");
            }
            try {
                Field field = field(inherited.field());
                Action action = Action.decode(number(Encoding.ACTION_DIGITS, "piece"), rows);
                Comment comment = action.hasComment() ? comment() : inherited.comment();
                Page page = new Page(field, action.piece(), comment, action.flags());
                inherited = page.next(rows);
                pages.add(page);
            } catch (BadInputException e) {
                throw new BadInputException("fumen page " + (pages.size() + 1) + ": " + e.getMessage());
            }
        } while (position < data.length());
        return pages;
    }

    private Field field(Field inherited) {
        if (unchangedPages > 0) {
            unchangedPages--;
            return inherited;
        }
        int size = Field.WIDTH * (rows + 1);
        byte[] cells = inherited.copyCells();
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
                return inherited;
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
            if (escaped[i] > '~') {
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
