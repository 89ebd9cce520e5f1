package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.model.Limits;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Other boards that a grid of cells may stand for. A stated size chooses, and without one the grid is refused. */
final class RivalReading {
    private static final int WIDTH = Limits.STANDARD_WIDTH;
    private static final int VISIBLE_ROWS = 20;

    private RivalReading() {}

    /** Returns the one reading that has this width, or else the rows as they are. */
    static List<String> atWidth(List<String> rows, int width) {
        int drawn = rows.get(0).length();
        if (drawn == width + 2 && hasWalls(rows)) {
            List<String> inside = withoutLidAndFloor(rows);
            return map(inside, row -> row.substring(1, width + 1));
        }
        boolean doubled = drawn == 2 * width && isDoubled(rows);
        boolean unbroken = rows.size() == 1 && drawn > width && drawn % width == 0;
        if (doubled == unbroken) {
            return rows;
        }
        return doubled
                ? map(rows, row -> row.replaceAll("(.).", "$1"))
                : Arrays.asList(
                        rows.get(0).replaceAll("(.{" + width + "})", "$1/").split("/"));
    }

    /** What {@code toString} and {@code draw} write, on one line or in a box, has no rival but in its line breaks. */
    static void refuseAny(List<String> rows, boolean boxed, boolean oneLine) {
        String cells = String.join("", rows);
        int width = rows.get(0).length();
        boolean written = (boxed || oneLine) && consistsOf(cells, boxed ? ".XIOTLJSZ" : ".X");
        String rival = rows.size() == 1 && !boxed && lacksBreaks(cells)
                ? "it may be " + width / WIDTH + " rows without breaks; separate them by / or line breaks"
                : written ? "" : otherLayout(rows, width);
        rival = rival.isEmpty() ? otherEmptyCell(cells) : rival;
        if (!rival.isEmpty()) {
            throw new BadInputException(
                    "board text is ambiguous: " + rival + ". To have it read cell for cell, start it with its size, "
                            + width + "x" + Math.max(rows.size(), Limits.STANDARD_HEIGHT) + ":");
        }
    }

    /** Tells whether a lone row could be several of the standard width. A stack does not stand on an empty row. */
    static boolean lacksBreaks(String row) {
        return row.length() > WIDTH && row.length() % WIDTH == 0 && !isEmpty(row.substring(row.length() - WIDTH));
    }

    private static String otherLayout(List<String> rows, int width) {
        if (consistsOf(String.join("", rows), rows.get(0).substring(0, 1))) {
            return "";
        }
        if (width > WIDTH && (isDoubled(rows) || isSpacedOut(rows))) {
            return "each cell may be drawn twice as wide; use one character a cell, and a dot for an empty one";
        }
        if (hasWalls(rows)
                && (width > WIDTH || (width < WIDTH && width >= Limits.MIN_SIZE + 2 && wallsStandOut(rows)))) {
            return "the first and last cell of each row may be walls; draw walls as | and a floor as -";
        }
        if (width == WIDTH + 1 && rows.size() > 1 && startWithNumbers(rows)) {
            return "the first column may be row numbers; set them apart with |";
        }
        if (width >= VISIBLE_ROWS && rows.size() == WIDTH) {
            return "its " + WIDTH + " lines may be columns; write one row a line";
        }
        boolean hangs = rows.size() >= VISIBLE_ROWS
                && !isEmpty(rows.get(0))
                && rows.subList(rows.size() / 2, rows.size()).stream().allMatch(RivalReading::isEmpty);
        return hangs ? "the stack hangs from the top, so the rows may run from the bottom up; reverse them" : "";
    }

    /** Where every row is full, one of the symbols may be meant as the background. */
    private static String otherEmptyCell(String cells) {
        if (Symbols.showsEmpty(cells) || cells.contains(" ")) {
            return "";
        }
        String stack = cells.toUpperCase(Locale.ROOT).replace(String.valueOf(Symbols.PIECE), "");
        boolean hasPieces = Text.chars(stack).anyMatch(c -> "ITLJSZ".indexOf(c) >= 0);
        if (stack.contains("O")
                && (!hasPieces
                        || stack.contains("OOO")
                        || stack.replace("OO", "").contains("O"))) {
            return "the letter O may be an empty cell or a cell of the O piece; write an empty cell as a dot";
        }
        return !hasPieces && Text.chars(stack).distinct().count() == 2
                ? "every row is full, but one of its two symbols may be the empty cell; write that as a dot"
                : "";
    }

    private static boolean hasWalls(List<String> rows) {
        String wall = rows.get(0).substring(0, 1);
        return !isEmpty(wall) && rows.stream().allMatch(row -> row.startsWith(wall) && row.endsWith(wall));
    }

    /** Tells whether the walls have a symbol of their own, or a floor of {@code #}. */
    private static boolean wallsStandOut(List<String> rows) {
        String wall = rows.get(0).substring(0, 1);
        List<String> body = withoutLidAndFloor(rows);
        String inside = String.join("", map(body, row -> row.substring(1, row.length() - 1)));
        return (!inside.contains(wall) && !isEmpty(inside)) || (wall.equals("#") && body.size() < rows.size());
    }

    private static List<String> withoutLidAndFloor(List<String> rows) {
        String wall = rows.get(0).substring(0, 1);
        int end = rows.size() - (rows.size() > 1 && consistsOf(rows.get(rows.size() - 1), wall) ? 1 : 0);
        return rows.subList(end > 1 && consistsOf(rows.get(0), wall) ? 1 : 0, end);
    }

    private static boolean isDoubled(List<String> rows) {
        return rows.stream()
                .allMatch(row -> row.length() % 2 == 0
                        && IntStream.range(0, row.length() / 2)
                                .allMatch(x -> row.charAt(2 * x) == row.charAt(2 * x + 1)));
    }

    private static boolean isSpacedOut(List<String> rows) {
        return rows.stream().flatMap(row -> Text.words(row).stream()).allMatch(word -> word.length() == 1);
    }

    private static boolean startWithNumbers(List<String> rows) {
        String column = String.join("", map(rows, row -> row.substring(0, 1)));
        int tens = rows.size() / 10 + 2;
        return "0123456789".repeat(tens).contains(column)
                || "9876543210".repeat(tens).contains(column);
    }

    private static boolean isEmpty(String cells) {
        return Text.chars(cells).allMatch(c -> c == ' ' || Symbols.mayBeEmpty(c));
    }

    private static boolean consistsOf(String cells, String symbols) {
        for (int i = 0; i < cells.length(); i++) {
            if (symbols.indexOf(cells.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    private static List<String> map(List<String> rows, UnaryOperator<String> change) {
        return rows.stream().map(change).collect(Collectors.toList());
    }
}
