package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.BoardText.DrawnBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads plain or separated cells inside as much of a frame as they have: numbers, a lid, a floor and walls. */
final class FramedDrawing {
    private static final Pattern NUMBER =
            Pattern.compile("\\s*+(?:\\|\\s*+(?=\\d++\\s*+\\|))?(\\d{1,4})([ \t,;:]|(?=\\|))(?=.)");

    private List<DrawnRow> rows;
    private boolean hasFloor;
    private int bottom;

    /** How many columns are numbered, or 0. */
    private int columns;

    /** A row's number and the rest of it. A number is marked when a wall or a colon sets it off. */
    private record Numbered(int number, String rest, boolean marked) {}

    private FramedDrawing(List<DrawnRow> rows) {
        this.rows = new ArrayList<>(rows);
    }

    static DrawnBoard read(List<DrawnRow> drawn, BoardSize outerSize) {
        BoardSize size = drawn.isEmpty() ? outerSize : outerSize.orTakenFrom(drawn.get(0));
        boolean sizeAlone = !size.equals(outerSize) && drawn.get(0).stripped().isEmpty();
        FramedDrawing frame = new FramedDrawing(drawn.subList(sizeAlone ? 1 : 0, drawn.size()));
        frame.dropRuler(frame.rows.size() - 1);
        frame.dropRuler(0);
        frame.dropRules();
        frame.dropUnderscores();
        frame.dropNumbers(false, size.width());
        frame.dropNumbers(true, size.width());
        List<DrawnRow> rows = frame.rows;
        rows.forEach(FramedDrawing::dropWalls);
        CellGrid grid =
                new CellGrid(size, frame.bottom, frame.hasFloor && rows.stream().allMatch(row -> row.enclosed));
        DrawnBoard read = BoardText.agreed(
                List.of(() -> SeparatedCells.read(rows, grid), () -> Optional.of(PlainDrawing.read(rows, grid))));
        if (frame.columns != 0 && frame.columns != read.board().width()) {
            throw new BadInputException("board text numbers " + frame.columns + " columns, but its rows have "
                    + read.board().width() + " cells; remove the column numbers");
        }
        return read;
    }

    private void dropRuler(int index) {
        if (rows.size() < 2) {
            return;
        }
        DrawnRow ruler = rows.get(index);
        int count = columnsIn(ruler.text);
        boolean digits =
                rows.stream().allMatch(row -> Text.chars(row.text).allMatch(c -> c <= ';' && c != '.' && c != '#'));
        if ((digits && count > 0 && count < Limits.STANDARD_WIDTH)
                || columnsIn(mirror(ruler.text)) >= Limits.STANDARD_WIDTH) {
            throw ruler.refusal(index, " may be colours or column numbers; remove it, or write filled cells as X");
        }
        if (count > 0) {
            rows.remove(index);
            columns = count;
        }
    }

    /** Returns the length of 0123..., 1 2 3 ... 10 or A,B,C..., and 0 for any other text. */
    static int columnsIn(String text) {
        String marks =
                String.join("", SeparatedCells.fields(text.replace("\"", ""))).replaceFirst("(?i)^(row|y)", "");
        for (int first = 0; first <= 1; first++) {
            StringBuilder digits = new StringBuilder();
            StringBuilder numbers = new StringBuilder();
            StringBuilder letters = new StringBuilder();
            for (int x = 0; x < Math.min(marks.length(), Limits.MAX_WIDTH); x++) {
                digits.append((first + x) % 10);
                numbers.append(first + x);
                letters.append((char) ((first == 0 ? 'A' : 'a') + x));
                boolean counts =
                        marks.contentEquals(digits) || marks.contentEquals(numbers) || marks.contentEquals(letters);
                if (counts && x + 1 >= Limits.MIN_SIZE) {
                    return x + 1;
                }
            }
        }
        return 0;
    }

    /** Only a table, which has a bar between its cells, may have a line between its rows. */
    private void dropRules() {
        List<DrawnRow> kept = new ArrayList<>();
        for (DrawnRow row : rows) {
            String text = row.stripped();
            if (text.matches("(?=.*[-=])[-=+|: ]{4,}+")) {
                hasFloor = !kept.isEmpty();
            } else if (hasFloor && (!isTableRow(text) || row.gap != 0)) {
                throw row.refusal(
                        kept.size(), " comes after a floor of dashes; give one board, and write an empty row as dots");
            } else {
                hasFloor = false;
                kept.add(row);
            }
        }
        // The heading that a Markdown table must have.
        boolean headed = kept.size() > 1 && !kept.contains(rows.get(1)) && isTableRow(kept.get(0).text);
        rows = kept.subList(headed && SeparatedCells.fields(kept.get(0).text).isEmpty() ? 1 : 0, kept.size());
    }

    private static boolean isTableRow(String text) {
        return Text.chars(text).filter(c -> c == '|').count() > 2;
    }

    /** A first or last row of underscores is a lid or floor, if the rest have another way to show an empty cell. */
    private void dropUnderscores() {
        int last = rows.size() - 1;
        if (last < 1) {
            return;
        }
        int start = isUnderscores(rows.get(0)) && rows.get(1).gap == 0 ? 1 : 0;
        int end = isUnderscores(rows.get(last)) && rows.get(last).gap == 0 ? last : last + 1;
        List<DrawnRow> inside = rows.subList(start, end);
        int width = rows.get(end == last ? last : 0).stripped().length();
        if (inside.stream().noneMatch(row -> row.text.contains("_"))
                && inside.stream().anyMatch(row -> Symbols.showsEmpty(row.text) || showsSpace(row, width))) {
            hasFloor |= end == last;
            rows = inside;
        }
    }

    private static boolean isUnderscores(DrawnRow row) {
        return String.join("", SeparatedCells.fields(row.text)).matches("_{4,}+");
    }

    private static boolean showsSpace(DrawnRow row, int width) {
        return row.stripped().contains(" ")
                || (row.text.contains(" ") && row.stripped().length() < width);
    }

    /** Removes the numbers at one side, if every row has one and they cannot be colour digits. */
    private void dropNumbers(boolean right, int width) {
        List<Numbered> found = new ArrayList<>();
        for (DrawnRow row : rows) {
            String text = right ? mirror(row.stripped()) : row.text;
            Matcher number = NUMBER.matcher(text);
            if (!number.lookingAt()
                    || DrawnRow.strip(text.substring(number.end())).equals("|")) {
                return;
            }
            String rest = text.substring(number.end());
            boolean marked = number.group(2).equals(":") || (rest.strip().startsWith("|") && !isTableRow(rest));
            found.add(new Numbered(
                    Integer.parseInt(right ? mirror(number.group(1)) : number.group(1)),
                    right ? mirror(rest) : rest,
                    marked));
        }
        if (found.isEmpty()) {
            return;
        }
        int step = found.size() > 1 && found.get(1).number() > found.get(0).number() ? 1 : -1;
        int inOrder = 1;
        while (inOrder < found.size()
                && found.get(inOrder).number() == found.get(0).number() + inOrder * step) {
            inOrder++;
        }
        if (!found.stream().allMatch(Numbered::marked)
                && (right || inOrder < found.size() || !standApart(found, width))) {
            return;
        }
        if (inOrder < found.size()) {
            throw rows.get(inOrder)
                    .refusal(
                            inOrder,
                            " is numbered " + found.get(inOrder).number() + ", after "
                                    + found.get(inOrder - 1).number() + "; draw every row, in order");
        }
        for (int i = 0; i < found.size(); i++) {
            rows.get(i).text = found.get(i).rest();
        }
        int last = found.get(found.size() - 1).number();
        bottom = step < 0 && last > 1 && found.size() > 1 && !hasFloor ? last : 0;
    }

    /** Tells whether numbers that count are unlike the cells beside them, or are a column too many. */
    private boolean standApart(List<Numbered> found, int width) {
        String last = found.get(found.size() - 1).rest();
        int fields = SeparatedCells.fields(last).size();
        return (found.stream().allMatch(row -> row.rest().matches("\\D*+"))
                        && found.stream()
                                .anyMatch(row ->
                                        row.rest().contains("X") || row.rest().contains("#")))
                || (fields == 1 && found.size() > 1 && last.strip().length() >= Limits.MIN_SIZE)
                || (columns == 0 ? fields == width && found.size() > 2 : fields == columns);
    }

    private static String mirror(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    private static void dropWalls(DrawnRow row) {
        String text = row.stripped();
        boolean left = text.startsWith("|");
        boolean right = text.endsWith("|") && text.length() > 1;
        row.text = row.text.substring(
                left ? row.text.indexOf('|') + 1 : 0, right ? row.text.lastIndexOf('|') : row.text.length());
        row.enclosed |= left && right;
    }
}
