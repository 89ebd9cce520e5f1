package io.github.minokick.internal.text;

import static java.util.stream.Collectors.toList;

import io.github.minokick.internal.model.Limits;
import java.util.ArrayList;
import java.util.List;

/** Takes off what is drawn around the cells: a lid and floor, a height line, and row and column numbers. */
final class Frame {
    private static final String AFTER_NUMBER = " \t,;:|";

    private List<DrawnRow> rows = new ArrayList<>();
    private boolean hasFloor;
    private int bottom;

    /** A row's number and the rest of it. A number is marked when a wall or a colon sets it off. */
    private record Numbered(int number, String rest, boolean marked) {}

    Frame(List<DrawnRow> drawn) {
        List<DrawnRow> inside = new ArrayList<>(drawn);
        if (inside.size() > 1 && isHeightLine(inside)) {
            inside.remove(0);
        }
        if (inside.size() > 1 && isRuler(inside, inside.size() - 1, inside.size() - 2)) {
            inside.remove(inside.size() - 1);
        }
        if (inside.size() > 1 && isRuler(inside, 0, 1)) {
            inside.remove(0);
        }
        dropLines(inside);
        // The library's reports head their row numbers with a y.
        boolean headed = rows.size() > 1 && (rows.get(0).stripped() + " ").startsWith("y ");
        // Below numbered rows, underscores without a number are the floor.
        boolean underlined =
                rows.size() > 1 && isUnderscores(rows.get(rows.size() - 1).stripped());
        List<DrawnRow> body = rows.subList(headed ? 1 : 0, rows.size() - (underlined ? 1 : 0));
        hasFloor |= underlined;
        if (!body.isEmpty() && dropNumbers(body, false)) {
            rows = body;
        }
        if (!rows.isEmpty()) {
            dropNumbers(rows, true);
        }
    }

    List<DrawnRow> rows() {
        return rows;
    }

    /** Returns the y of the last row, which is 0 unless the row numbers stop above the floor. */
    int bottom() {
        return bottom;
    }

    /** A field file of solution-finder starts with the number of lines to clear. */
    private static boolean isHeightLine(List<DrawnRow> rows) {
        return isHeight(rows.get(0).stripped())
                && rows.get(0).line < rows.get(1).line
                && rows.stream().skip(1).noneMatch(row -> hasDigit(row.text));
    }

    static boolean isHeight(String text) {
        return !text.isEmpty() && text.length() <= 2 && text.chars().allMatch(Frame::isDigit);
    }

    private static boolean isUnderscores(String text) {
        return text.contains("_".repeat(Limits.MIN_SIZE)) && text.chars().allMatch(c -> "_| ".indexOf(c) >= 0);
    }

    /** Among colour digits, a row that counts is taken for cells unless it is a table's heading or is ruled off. */
    private static boolean isRuler(List<DrawnRow> rows, int index, int neighbour) {
        String text = rows.get(index).text;
        if (!counts(text) || counts(rows.get(neighbour).text)) {
            return false;
        }
        return isLine(rows.get(neighbour).stripped())
                || fields(text).size() >= Limits.STANDARD_WIDTH
                || rows.stream().anyMatch(row -> row.text.chars().anyMatch(c -> !isDigit(c) && Symbols.isCell(c)));
    }

    /** Matches 0123..., 1 2 3 ... 10 and A,B,C... */
    private static boolean counts(String text) {
        if (!text.contains("3") && !text.contains("C")) {
            return false;
        }
        String marks = String.join("", fields(text));
        StringBuilder digits = new StringBuilder();
        StringBuilder numbers = new StringBuilder();
        for (int x = marks.startsWith("0") ? 0 : 1; x <= Limits.MAX_WIDTH; x++) {
            digits.append(x % 10);
            numbers.append(x);
        }
        return marks.length() >= Limits.MIN_SIZE
                && (digits.indexOf(marks) == 0
                        || numbers.indexOf(marks) == 0
                        || "ABCDEFGHIJKLMNOPQRSTUVWXYZ".startsWith(marks));
    }

    private void dropLines(List<DrawnRow> drawn) {
        int blankLine = 0;
        for (DrawnRow row : drawn) {
            String text = row.stripped();
            blankLine = blankLine == 0 && !rows.isEmpty() ? row.blankLine : blankLine;
            if (isLine(text) && row.fault == null) {
                hasFloor = !rows.isEmpty();
                continue;
            }
            if (hasFloor && !isTableRow(text)) {
                row.refuse(" comes after a floor of dashes; give one board, and write an empty row as dots");
            }
            row.blankLine = blankLine;
            hasFloor = false;
            rows.add(row);
        }
    }

    private static boolean isLine(String text) {
        return text.length() >= Limits.MIN_SIZE
                && (text.contains("-") || text.contains("="))
                && text.chars().allMatch(c -> "-=+|: ".indexOf(c) >= 0);
    }

    /** A table has a bar between its cells, and may have a line between its rows. */
    private static boolean isTableRow(String text) {
        return text.chars().filter(c -> c == '|').count() > 2;
    }

    /** Removes the numbers at one side, if every row has one and they cannot be colour digits. */
    private boolean dropNumbers(List<DrawnRow> body, boolean right) {
        List<Numbered> found = new ArrayList<>();
        for (DrawnRow row : body) {
            String text = right ? mirror(row.stripped()) : row.text.stripLeading();
            int end = 0;
            while (end < text.length() && isDigit(text.charAt(end))) {
                end++;
            }
            if (end == 0 || end > 4 || text.length() < end + 2 || AFTER_NUMBER.indexOf(text.charAt(end)) < 0) {
                return false;
            }
            String number = text.substring(0, end);
            String rest = text.substring(text.charAt(end) == '|' ? end : end + 1);
            boolean marked = text.charAt(end) == ':' || (rest.strip().startsWith("|") && !isTableRow(rest));
            found.add(new Numbered(
                    Integer.parseInt(right ? mirror(number) : number), right ? mirror(rest) : rest, marked));
        }
        if (found.stream().map(Numbered::rest).allMatch(Frame::isBareWall)) {
            return false;
        }
        boolean marked = found.stream().allMatch(Numbered::marked);
        int step = found.size() > 1 && found.get(1).number() > found.get(0).number() ? 1 : -1;
        int inOrder = 1;
        while (inOrder < found.size()
                && found.get(inOrder).number() == found.get(0).number() + inOrder * step) {
            inOrder++;
        }
        if (!marked && (right || inOrder < found.size() || !standApart(found))) {
            return false;
        }
        if (inOrder < found.size()) {
            body.get(inOrder)
                    .refuse(" is numbered " + found.get(inOrder).number() + ", after "
                            + found.get(inOrder - 1).number() + "; draw every row, in order");
        }
        for (int i = 0; i < found.size(); i++) {
            body.get(i).text = found.get(i).rest();
        }
        int last = found.get(found.size() - 1).number();
        bottom = step < 0 && last > 1 && found.size() > 1 && !hasFloor ? last : 0;
        return true;
    }

    /** No row fits after this wall, so the digits before it are the cells. */
    private static boolean isBareWall(String rest) {
        return rest.length() <= Limits.MIN_SIZE && Text.strip(rest).equals("|");
    }

    /** Tells whether numbers that count are unlike the cells beside them, or are a column too many. */
    private static boolean standApart(List<Numbered> found) {
        List<String> rests = found.stream().map(Numbered::rest).collect(toList());
        boolean noOtherDigit = rests.stream().noneMatch(Frame::hasDigit);
        int fields = fields(rests.get(rests.size() - 1)).size();
        return (noOtherDigit && rests.stream().anyMatch(rest -> rest.contains("X") || rest.contains("#")))
                || (fields == 1 && rests.size() > 1 && rests.get(0).strip().length() >= Limits.MIN_SIZE)
                || (fields == Limits.STANDARD_WIDTH && rests.size() > 2);
    }

    private static List<String> fields(String text) {
        return Text.words(text.replace(',', ' ').replace(';', ' ').replace('|', ' '));
    }

    private static String mirror(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    private static boolean hasDigit(String text) {
        return text.chars().anyMatch(Frame::isDigit);
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }
}
