package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.BoardText.DrawnBoard;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads a field file of solution-finder: the number of lines to clear, then rows. Blank lines mean nothing there. */
final class FieldFile {
    private FieldFile() {}

    static Optional<DrawnBoard> read(String text, BoardSize size) {
        String[] lines = text.split("\n", -1);
        int first = 0;
        while (first < lines.length
                && (beforeHash(lines[first]).isEmpty() || DrawnLines.isProse(beforeHash(lines[first])))) {
            first++;
        }
        if (first == lines.length || !DrawnRow.strip(lines[first]).matches("\\d{1,2}(\\s++#.*)?")) {
            return Optional.empty();
        }
        List<String> body = Arrays.asList(lines).subList(first + 1, lines.length);
        if (body.stream().allMatch(FieldFile::isAsSolverReadsIt)) {
            body.replaceAll(line -> beforeHash(line).isEmpty() ? "" : line.split("#", 2)[0]);
        }
        List<DrawnRow> rows = DrawnLines.rows(String.join("\n", body), first + 2);
        if (rows.isEmpty() || rows.stream().anyMatch(row -> !row.text.matches("\\D*+"))) {
            return Optional.empty();
        }
        rows.forEach(row -> row.gap = 0);
        // To solution-finder a dot is a filled cell, but for its setup command, where a piece may or may not go there.
        if (rows.stream().anyMatch(row -> row.text.contains("."))
                && rows.stream().anyMatch(row -> row.text.contains("_"))
                && rows.stream().noneMatch(row -> row.text.contains("*") || row.text.contains("+"))) {
            throw new BadInputException("the field file has both '_' and '.', which solution-finder reads as a filled"
                    + " cell, or in a setup as a free one; write each '.' as _ or X");
        }
        return Optional.of(FramedDrawing.read(rows, size));
    }

    /** There every {@code #} starts a comment, which cannot be meant if a row is drawn with it. */
    private static boolean isAsSolverReadsIt(String line) {
        String kept = beforeHash(line);
        boolean isRow = line.strip().matches("[#._XGIOTLJSZ]{10}(\\s.*)?|[# XGIOTLJSZ]{10}");
        return kept.length() == Limits.STANDARD_WIDTH || (kept.isEmpty() && !isRow);
    }

    private static String beforeHash(String line) {
        return DrawnRow.strip(line.split("#", 2)[0]);
    }
}
