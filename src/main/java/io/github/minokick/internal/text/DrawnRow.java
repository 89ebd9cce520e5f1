package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import java.util.Arrays;
import java.util.List;

/** One row of a drawing, which a reader brings down to one character a cell. */
final class DrawnRow {
    final int line;
    String text;

    /** Between two walls or quotes a space is a cell, never a margin. */
    boolean enclosed;

    /** The line of a blank row or of a heading between this row and the one before, or 0. */
    int gap;

    /** Whether the gap is a heading. */
    boolean headed;

    DrawnRow(int line, String text) {
        this.line = line;
        this.text = text;
    }

    DrawnRow with(String cells) {
        DrawnRow row = new DrawnRow(line, cells);
        row.enclosed = enclosed;
        row.gap = gap;
        row.headed = headed;
        return row;
    }

    BadInputException refusal(int index, String why) {
        int number = index + 1;
        return new BadInputException(
                "board row " + number + (line > 1 && line != number ? " (line " + line + ")" : "") + why);
    }

    BadInputException noCell(int index, int x, String found) {
        String advice = found.equals("*") || found.equals("+")
                ? "* and + are setup marks of solution-finder, not cells, so write each as _ or X"
                : "use . _ or 0 for an empty cell, and X # 1 G or a piece letter for a filled one";
        return refusal(index, ", column " + (x + 1) + " has " + Text.quote(found) + "; " + advice);
    }

    String stripped() {
        return strip(text);
    }

    /** Returns the text without white space or lost bytes at its ends. */
    static String strip(String text) {
        return Text.strip(text, Text.LOST);
    }

    /** Returns the text between separators, with the empty fields. */
    static List<String> split(String text, char separator) {
        return Arrays.asList(text.split(separator == '|' ? "\\|" : String.valueOf(separator), -1));
    }
}
