package io.github.minokick.polyomino;

import io.github.minokick.BadInputException;
import io.github.minokick.Cell;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;

/** The filled cells of a rectangle, counted from its lower left cell, as a user drew them. */
record DrawnShape(int width, int height, List<Cell> cells) {
    static final int MAX_SIDE = 64;

    private static final int LONGEST_TEXT = 100_000;
    private static final String EMPTY = "._0";

    /** Reads rows from the top down. {@code what} names the shape in errors. */
    static DrawnShape parse(String what, String text) {
        Limits.check("the length of the drawing of " + what, text.length(), 0, LONGEST_TEXT);
        List<String> lines = lines(text);
        int height = lines.size();
        Limits.check("the number of rows of " + what, height, 1, MAX_SIDE);
        int width = Text.strip(lines.get(0)).length();
        Limits.check("the width of " + what, width, 0, MAX_SIDE);
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < height; index++) {
            String row = Text.strip(lines.get(index));
            String where = what + ", row " + (index + 1);
            if (row.length() != width) {
                throw new BadInputException(where + " is " + row.length() + " wide, but the first row is " + width
                        + "; make the rows equal, with . for an empty cell");
            }
            for (int x = 0; x < width; x++) {
                if (isFilled(where, row, x)) {
                    cells.add(new Cell(x, height - 1 - index));
                }
            }
        }
        if (cells.isEmpty()) {
            throw new BadInputException(what + " has no filled cell; draw at least one X, as in X.X/XXX");
        }
        if (cells.size() == width * height) {
            refuseSpacesAsCells(what, lines);
        }
        return new DrawnShape(width, height, cells);
    }

    /** Splits at slashes and line breaks, and drops the blank lines around the drawing. */
    private static List<String> lines(String text) {
        List<String> lines = List.of(visible(text).split("/?(?:\r\n|\r|\n)|/", -1));
        int first = 0;
        int last = lines.size() - 1;
        while (first < last && Text.strip(lines.get(first)).isEmpty()) {
            first++;
        }
        while (first < last && Text.strip(lines.get(last)).isEmpty()) {
            last--;
        }
        return lines.subList(first, last + 1);
    }

    /** Drops byte-order marks and zero-width spaces, which come along unseen when text is pasted. */
    static String visible(String text) {
        return text.replace("\uFEFF", "").replace("\u200B", "");
    }

    private static boolean isFilled(String where, String row, int x) {
        char c = row.charAt(x);
        if (EMPTY.indexOf(c) >= 0) {
            return false;
        } else if (c == '#' || (c <= 'z' && Character.isLetterOrDigit(c))) {
            return true;
        }
        throw new BadInputException(where + ", column " + (x + 1) + " has " + Text.quote(String.valueOf(c))
                + "; use . _ or 0 for an empty cell, and X, #, another letter or 1 to 9 for a filled one");
    }

    /** Without this, an S drawn with spaces for its empty cells would be read as an O. */
    private static void refuseSpacesAsCells(String what, List<String> lines) {
        for (int index = 1; index < lines.size(); index++) {
            if (indent(lines.get(index)) != indent(lines.get(0))) {
                throw new BadInputException(what + ", row " + (index + 1)
                        + " is indented differently from the first; write an empty cell as . and not as a space");
            }
        }
    }

    private static int indent(String line) {
        return line.indexOf(Text.strip(line));
    }

    /** Returns the smallest square around a pivot, which is given in half cells, that holds every cell. */
    ShapeBox boxAround(String what, int doubledX, int doubledY) {
        int reach = 0;
        for (Cell cell : cells) {
            reach = Math.max(reach, Math.max(Math.abs(2 * cell.x() - doubledX), Math.abs(2 * cell.y() - doubledY)));
        }
        int side = reach + 1;
        if (side > MAX_SIDE) {
            throw new BadInputException(what + " needs a box of " + side + " cells a side to turn in, and the limit is "
                    + MAX_SIDE + "; move the pivot nearer its middle");
        }
        int left = (doubledX - reach) / 2;
        int bottom = (doubledY - reach) / 2;
        return ShapeBox.of(side, ShapeBox.moved(cells, -left, -bottom));
    }
}
