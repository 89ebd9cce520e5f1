package io.github.minokick.compare;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** SRS as a game might write it, with some of the usual mistakes planted. */
public record FaultyGame(Style style, Set<Fault> faults) implements RotationSystem {
    /** The rows that a game with {@link Fault#FIXED_HEIGHT} has. */
    public static final int OWN_ROWS = 16;

    /** How the code reads the field. */
    public enum Style {
        ASKS_FITS,
        READS_CELLS,
        COPIES
    }

    /** Faults of one group exclude each other. */
    public enum Fault {
        REVERSED("turn", "turns-reversed"),
        ONE_KEY("turn", "ignores-direction"),
        J_FOR_L("reading", "pieces-swapped"),
        UPSIDE_DOWN("reading", "board-upside-down"),
        CORNER_FOR_CENTRE("reading", "centre-shifted"),
        PIVOTS_ON_A_CELL("pivot", "centre-shifted"),
        OPEN_TOP("top", "open-top"),
        FIXED_HEIGHT("size", "field-size"),
        LEFT_TOO_NEAR("left", "edge-off-by-one"),
        RIGHT_TOO_NEAR("right", "edge-off-by-one"),
        FLOOR_TOO_NEAR("floor", "edge-off-by-one"),
        THROWS_BELOW("floor", "throws"),
        THROWS_AT_THE_RIGHT("right", "throws"),
        NO_TEST("test", "no-collision-test"),
        NUDGE("kicks", "edge-nudge"),
        SIDEWAYS("kicks", "sideways-only", "one-list"),
        NO_KICKS("kicks", "no-kicks"),
        Y_FLIPPED("table", "y-flipped"),
        AXES_SWAPPED("table", "axes-swapped"),
        CLOCKWISE_LISTS("look-up", "clockwise-lists"),
        NEW_STATE("look-up", "list-of-new-state"),
        NO_I_TABLE("borrowing", "i-uses-other-table"),
        NO_BREAK("loop", "last-fit-wins"),
        NOT_TAKEN_BACK("loop", "kicks-add-up"),
        TYPO("entry", "wrong-entry");

        private static final Set<String> IN_THE_TABLE = Set.of("table", "look-up", "borrowing", "loop", "entry");

        private final String group;
        public final List<String> ids;

        Fault(String group, String... ids) {
            this.group = group;
            this.ids = List.of(ids);
        }

        public boolean goesWith(Fault other) {
            return !group.equals(other.group) && !hides(other) && !other.hides(this);
        }

        private boolean hides(Fault other) {
            return (group.equals("kicks") && IN_THE_TABLE.contains(other.group))
                    || (this == NO_TEST && !Set.of("turn", "pivot").contains(other.group))
                    // A piece that is pushed in first is never tested outside.
                    || (this == NUDGE && other.ids.contains("throws"))
                    || (this == ONE_KEY && other == CLOCKWISE_LISTS);
        }
    }

    @Override
    public Rotation rotate(Playfield given, Piece piece, Turn asked) {
        Playfield field = style == Style.COPIES ? Board.copyOf(given) : given;
        Turn turn = has(Fault.REVERSED) ? asked.opposite() : has(Fault.ONE_KEY) ? Turn.CLOCKWISE : asked;
        Piece turned = has(Fault.PIVOTS_ON_A_CELL)
                ? Piece.of(piece.type(), piece.orientation().turn(turn), piece.x(), piece.y())
                : piece.turnInBox(turn);
        Rotation answer = Rotation.blocked(piece);
        Piece from = turned;
        for (Offset kick : kicks(field, new Transition(piece.type(), piece.orientation(), turn), turned)) {
            if (has(Fault.NO_TEST) || isFree(field, from.move(kick))) {
                answer = Rotation.of(piece, from.move(kick));
                if (!has(Fault.NO_BREAK)) {
                    break;
                }
            }
            from = has(Fault.NOT_TAKEN_BACK) ? from.move(kick) : from;
        }
        return answer;
    }

    private List<Offset> kicks(Playfield field, Transition row, Piece turned) {
        if (has(Fault.NUDGE)) {
            Piece seen = seen(turned);
            int dx = Math.max(0, -seen.minX()) - Math.max(0, seen.maxX() - field.width() + 1);
            return List.of(new Offset(dx, Math.max(0, -seen.minY())));
        }
        if (has(Fault.SIDEWAYS)) {
            return List.of(Offset.ZERO, new Offset(-1, 0), new Offset(1, 0), new Offset(-2, 0), new Offset(2, 0));
        }
        if (has(Fault.NO_KICKS)) {
            return List.of(Offset.ZERO);
        }
        Transition used = new Transition(
                has(Fault.NO_I_TABLE) && row.type() == Tetromino.I ? Tetromino.T : row.type(),
                has(Fault.NEW_STATE) ? row.to() : row.from(),
                has(Fault.CLOCKWISE_LISTS) ? Turn.CLOCKWISE : row.turn());
        List<Offset> kicks = new ArrayList<>(Specimens.SRS.kicks(used));
        if (has(Fault.TYPO) && row.equals(new Transition(Tetromino.T, Orientation.EAST, Turn.CLOCKWISE))) {
            kicks.set(2, new Offset(2, -1));
        }
        kicks.replaceAll(kick -> new Offset(kick.dx(), has(Fault.Y_FLIPPED) ? -kick.dy() : kick.dy()));
        kicks.replaceAll(kick -> has(Fault.AXES_SWAPPED) ? new Offset(kick.dy(), kick.dx()) : kick);
        return kicks;
    }

    private Piece seen(Piece piece) {
        if (has(Fault.J_FOR_L) && (piece.type() == Tetromino.J || piece.type() == Tetromino.L)) {
            return Piece.of(piece.type().mirror(), piece.orientation(), piece.x(), piece.y());
        }
        return has(Fault.CORNER_FOR_CENTRE) ? piece.move(1, 1) : piece;
    }

    private boolean isFree(Playfield field, Piece placed) {
        Piece piece = seen(placed);
        int rows = has(Fault.FIXED_HEIGHT) ? OWN_ROWS : field.height();
        int left = has(Fault.LEFT_TOO_NEAR) ? 1 : 0;
        int right = field.width() - (has(Fault.RIGHT_TOO_NEAR) ? 2 : 1);
        int floor = has(Fault.FLOOR_TOO_NEAR) ? 1 : 0;
        boolean inside = piece.minX() >= left && piece.maxX() <= right && piece.minY() >= floor && piece.maxY() < rows;
        if (style == Style.ASKS_FITS && inside && !has(Fault.UPSIDE_DOWN)) {
            return field.fits(piece);
        }
        for (Cell cell : piece.cells()) {
            if ((has(Fault.THROWS_BELOW) && cell.y() < 0) || (has(Fault.THROWS_AT_THE_RIGHT) && cell.x() > right)) {
                throw new ArrayIndexOutOfBoundsException(cell.toString());
            }
            if (cell.x() < left || cell.x() > right || cell.y() < floor) {
                return false;
            }
            int y = has(Fault.UPSIDE_DOWN) ? rows - 1 - cell.y() : cell.y();
            if (cell.y() >= rows ? !has(Fault.OPEN_TOP) : field.isSolid(cell.x(), y)) {
                return false;
            }
        }
        return true;
    }

    private boolean has(Fault fault) {
        return faults.contains(fault);
    }
}
