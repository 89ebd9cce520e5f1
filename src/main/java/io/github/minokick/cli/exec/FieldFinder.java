package io.github.minokick.cli.exec;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Finds the field that a program takes. It learns a turn in the open, and repeats it at the last row or column of
 * fields of several sizes. On too large a one, the program refuses the turn, crashes, or misses a cell in its way.
 */
public final class FieldFinder {
    private static final int USUAL_ROWS = 20;

    /** For a program that crashes on a smaller height than its own, or on any other. */
    private static final List<Integer> OTHER_ROWS = List.of(USUAL_ROWS, 22, 24, 21, 23, 25, 26, 30, 18, 16, 40);

    /** A program that follows a field to this size takes its size from the line. */
    private static final int LARGE = Limits.MAX_WIDTH;

    /** A clockwise turn that the program makes in the open. */
    private record Probe(Piece start, Piece end) {
        Probe move(int dx, int dy) {
            return new Probe(start.move(dx, dy), end.move(dx, dy));
        }

        int max(ToIntFunction<Piece> side) {
            return Math.max(side.applyAsInt(start), side.applyAsInt(end));
        }

        int minY() {
            return Math.min(start.minY(), end.minY());
        }
    }

    private final Program program;
    private final ProgramField wanted;

    private FieldFinder(Program program) {
        this.wanted = program.field();
        this.program = program.on(new ProgramField(wanted.width(), wanted.rows(), false));
    }

    /** Returns the program's own size, or the size that it was given where any will do; empty if it takes none. */
    public static Optional<ProgramField> find(Program program) {
        FieldFinder finder = new FieldFinder(program);
        return Stream.concat(
                        Stream.of(new ProgramField(finder.wanted.width(), finder.wanted.rows(), false)),
                        OTHER_ROWS.stream().map(rows -> new ProgramField(Limits.STANDARD_WIDTH, rows, false)))
                .distinct()
                .filter(finder::isAnswered)
                .findFirst()
                .map(finder::measure);
    }

    /** Returns the size that a program takes, if it is not the one that it was given. */
    public static Optional<String> otherSize(Program program) {
        return find(program)
                .map(ProgramField::size)
                .filter(size -> !size.equals(program.field().size()));
    }

    private boolean isAnswered(ProgramField field) {
        return Stream.of(Tetromino.T, Tetromino.I)
                .anyMatch(type -> program.end(
                                field.boards().empty(), openStart(field, type, Orientation.NORTH), Turn.CLOCKWISE)
                        .isPresent());
    }

    /** Near row 0, which every height has. */
    private Piece openStart(ProgramField field, Tetromino type, Orientation from) {
        Piece low = field.boards().openStart(new Transition(type, from, Turn.CLOCKWISE));
        return program.axis() == YAxis.UP ? low : low.move(0, field.rows() - 1 - low.maxY() - low.minY());
    }

    private Optional<Probe> probe(ProgramField field, Orientation from) {
        return Stream.of(Tetromino.I, Tetromino.T, Tetromino.L)
                .map(type -> openStart(field, type, from))
                .flatMap(start -> program
                        .end(field.boards().empty(), start, Turn.CLOCKWISE)
                        .filter(end -> !end.cells().equals(start.cells()))
                        .map(end -> new Probe(start, end))
                        .stream())
                .findFirst();
    }

    private ProgramField measure(ProgramField answered) {
        Optional<Probe> standing = probe(answered, Orientation.NORTH);
        int width = probe(answered, Orientation.EAST)
                .map(lying -> extent(
                        answered.width(),
                        wanted.width(),
                        (size, gap) -> repeats(
                                lying.move(size - 1 - gap - lying.max(Piece::maxX), 0),
                                size,
                                answered.rows(),
                                Cell::x)))
                .orElse(answered.width());
        int rows = standing.map(probe -> extent(
                        answered.rows(),
                        wanted.rows(),
                        (size, gap) -> reachesLastRow(probe, answered.width(), size, gap)))
                .orElse(answered.rows());
        return new ProgramField(
                width,
                rows,
                standing.filter(probe -> sticksOut(probe, width, rows)).isPresent());
    }

    /** {@code reaches} tells whether a field of some size works up to some gap from its far end. */
    private static int extent(int answered, int wanted, BiPredicate<Integer, Integer> reaches) {
        if (reaches.test(LARGE, 1)) {
            return wanted;
        }
        int size = Stream.of(List.of(answered), OTHER_ROWS, List.of(Limits.STANDARD_WIDTH, Limits.MIN_SIZE))
                .flatMap(List::stream)
                .distinct()
                .filter(smaller -> smaller <= answered && reaches.test(smaller, 0))
                .findFirst()
                .orElse(0);
        if (size == 0) {
            return answered;
        }
        while (size < LARGE && reaches.test(size + 1, 0)) {
            size++;
        }
        // One short of a usual size is an edge that is off by one, which is for the diagnosis to name.
        boolean isOneShort = (size + 1 == wanted || size + 1 == USUAL_ROWS) && reaches.test(size + 1, 1);
        return isOneShort ? size + 1 : size;
    }

    private boolean reachesLastRow(Probe probe, int width, int rows, int gap) {
        return program.axis() == YAxis.UP
                ? repeats(probe.move(0, rows - 1 - gap - probe.max(Piece::maxY)), width, rows, Cell::y)
                : repeats(probe.move(0, gap - probe.minY()), width, rows, cell -> -cell.y());
    }

    /** Tells whether the turn is made on the empty board, and not once its farthest new cell is filled. */
    private boolean repeats(Probe probe, int width, int rows, ToIntFunction<Cell> distance) {
        Board empty = Board.empty(width, rows);
        if (!empty.fits(probe.start()) || !empty.fits(probe.end()) || !isMade(probe, empty)) {
            return false;
        }
        Cell farthest = probe.end().cells().stream()
                .filter(cell -> !probe.start().cells().contains(cell))
                .max(Comparator.comparingInt(distance))
                .orElseThrow();
        return !isMade(probe, empty.withFilled(farthest.x(), farthest.y()));
    }

    /** The bottom row is filled, since Python takes row -1 for it. Code that tests no edge has no open top either. */
    private boolean sticksOut(Probe probe, int width, int rows) {
        Probe high = probe.move(0, rows - probe.end().maxY());
        Probe low = probe.move(0, -1 - probe.end().minY());
        TestField field = new TestField(width, rows, false);
        return field.empty().fits(high.start())
                && isMade(high, field.solidWithRoomFor(List.of(high.start(), high.end()), 1))
                && !(field.empty().fits(low.start()) && isMade(low, field.empty()));
    }

    private boolean isMade(Probe probe, Board board) {
        return program.end(board, probe.start(), Turn.CLOCKWISE).equals(Optional.of(probe.end()));
    }
}
