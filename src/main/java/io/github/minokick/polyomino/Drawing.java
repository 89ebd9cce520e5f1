package io.github.minokick.polyomino;

import io.github.minokick.BadInputException;
import io.github.minokick.Cell;
import io.github.minokick.Grid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The filled cells of a rectangle, counted from its lower left cell, and their text form. */
record Drawing(int width, int height, Set<Cell> cells) {
    static final int MAX_SIDE = 64;

    private static final String EMPTY = "._0";

    /** Reads rows from the top down. {@code what} names the shape in errors. */
    static Drawing parse(String what, String text) {
        List<String> lines = lines(Input.clean("the drawing of " + what, text));
        int height = lines.size();
        Input.check("the number of rows of " + what, height, 1, MAX_SIDE);
        int width = lines.get(0).strip().length();
        Input.check("the width of " + what, width, 0, MAX_SIDE);
        Set<Cell> cells = new HashSet<>();
        for (int index = 0; index < height; index++) {
            String row = lines.get(index).strip();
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
        return new Drawing(width, height, cells);
    }

    /** Splits at slashes and line breaks, and drops blank lines around the drawing. */
    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        String unified = text.replace("\r\n", "\n").replace('\r', '\n').replace("/\n", "\n");
        for (String line : unified.replace('/', '\n').split("\n", -1)) {
            if (!lines.isEmpty() || !line.isBlank()) {
                lines.add(line);
            }
        }
        while (!lines.isEmpty() && lines.get(lines.size() - 1).isBlank()) {
            lines.remove(lines.size() - 1);
        }
        return lines.isEmpty() ? List.of("") : lines;
    }

    private static boolean isFilled(String where, String row, int x) {
        char c = row.charAt(x);
        if (EMPTY.indexOf(c) >= 0) {
            return false;
        } else if (c == '#' || (c <= 'z' && Character.isLetterOrDigit(c))) {
            return true;
        }
        throw new BadInputException(where + ", column " + (x + 1) + " has " + Input.quote(String.valueOf(c))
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
        return line.length() - line.stripLeading().length();
    }

    boolean isFilled(int x, int y) {
        return cells.contains(new Cell(x, y));
    }

    Drawing turnClockwise() {
        return of(/* width= */ height, /* height= */ width, (x, y) -> isFilled(width - 1 - y, x));
    }

    Drawing mirror() {
        return of(width, height, (x, y) -> isFilled(width - 1 - x, y));
    }

    Drawing scale(int factor) {
        return of(width * factor, height * factor, (x, y) -> isFilled(x / factor, y / factor));
    }

    /** Returns the smallest square around a pivot, which is given in half cells, that holds every cell. */
    Drawing boxAround(String what, int doubledX, int doubledY) {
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
        return of(side, side, (x, y) -> isFilled(left + x, bottom + y));
    }

    private static Drawing of(int width, int height, Grid.Filled filled) {
        Set<Cell> cells = new HashSet<>();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (filled.at(x, y)) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return new Drawing(width, height, cells);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) {
                text.append(isFilled(x, y) ? 'X' : '.');
            }
            text.append(y > 0 ? "/" : "");
        }
        return text.toString();
    }
}
