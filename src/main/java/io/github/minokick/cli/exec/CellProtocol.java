package io.github.minokick.cli.exec;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Turn;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.YAxis;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sends every row of the field and a piece's four cells, so that {@code rows[row][column]} needs no conversion.
 *
 * @param rowsOfSky the board's empty rows that stand for an open top; they are not sent, and have negative numbers
 */
record CellProtocol(int rowsOfSky) implements Protocol {
    /** A dash straight after a digit, as in {@code 3-4}, is punctuation. */
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)-?\\d+");

    @Override
    public YAxis axis() {
        return YAxis.DOWN;
    }

    @Override
    public String question(Board board, Piece start, Turn turn) {
        StringBuilder rows = new StringBuilder();
        for (int y = top(board); y >= 0; y--) {
            for (int x = 0; x < board.width(); x++) {
                rows.append(board.isSolid(x, y) ? 'X' : '.');
            }
            rows.append(y > 0 ? "/" : "");
        }
        return String.join(
                "\t",
                rows,
                start.type().name(),
                Text.keyword(start.orientation().name()),
                print(board, start),
                turn.id());
    }

    @Override
    public String print(Board board, Piece piece) {
        return piece.cells().stream()
                .map(cell -> cell.x() + "," + (top(board) - cell.y()))
                .collect(joining(" "));
    }

    private int top(Board board) {
        return board.height() - 1 - rowsOfSky;
    }

    /** Takes any punctuation between the numbers, so that a program can print a list in its language's own form. */
    @Override
    public Piece parse(String answer, Board board, Piece start, Turn turn) {
        int[] numbers = NUMBER.matcher(answer)
                .results()
                .mapToInt(number -> Text.integer("a cell", number.group(), Short.MIN_VALUE, Short.MAX_VALUE))
                .toArray();
        if (numbers.length != 8) {
            throw new BadInputException("four cells are eight numbers");
        }
        Set<Cell> cells = IntStream.range(0, 4)
                .mapToObj(i -> new Cell(numbers[2 * i], top(board) - numbers[2 * i + 1]))
                .collect(toSet());
        int minX = cells.stream().mapToInt(Cell::x).min().orElseThrow();
        int minY = cells.stream().mapToInt(Cell::y).min().orElseThrow();
        // The cells of I, O, S and Z fit several orientations: prefer the one asked for, then the start's.
        return Stream.concat(
                        Stream.of(start.orientation().turn(turn), start.orientation()), Stream.of(Orientation.values()))
                .map(facing -> Piece.ofBounds(start.type(), facing, minX, minY))
                .filter(piece -> cells.containsAll(piece.cells()))
                .findFirst()
                .orElseThrow(() -> Protocol.wrongShape(answer, start));
    }
}
