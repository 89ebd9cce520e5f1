package io.github.minokick.compare;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.KickTableBuilder;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Systems written the ways that games write them, and tables with faults planted in them. */
public final class Specimens {
    public static final KickTable SRS = RotationSystems.srs();

    /** Has no kicks, and its states run counter-clockwise. */
    public static final RotationSystem STATES_REVERSED = (field, piece, turn) -> {
        Piece turned = piece.turnInBox(turn);
        Piece drawn = turned.orientation().ordinal() % 2 == 0 ? turned : turned.turnInBox(Turn.HALF);
        return field.fits(drawn) ? Rotation.of(piece, turned) : Rotation.blocked(piece);
    };

    /** A table with one list changed. */
    public record Mutant(Transition transition, String fault, List<Offset> kicks) {
        public KickTable table() {
            return SRS.toBuilder("mutant", YAxis.UP).kicks(transition, kicks).build();
        }
    }

    private Specimens() {}

    /** Returns every SRS table with one test missing, two swapped, or one replaced by an offset within a reach. */
    public static List<Mutant> mutants(int reach) {
        List<Mutant> mutants = new ArrayList<>();
        for (Transition transition : Transition.all(SRS.turns())) {
            List<Offset> kicks = SRS.kicks(transition);
            for (int i = 0; i < kicks.size(); i++) {
                List<Offset> shorter = new ArrayList<>(kicks);
                shorter.remove(i);
                if (!shorter.isEmpty()) {
                    mutants.add(new Mutant(transition, "missing-test", shorter));
                }
                for (int j = i + 1; j < kicks.size(); j++) {
                    List<Offset> swapped = new ArrayList<>(kicks);
                    Collections.swap(swapped, i, j);
                    mutants.add(new Mutant(transition, "tests-swapped", swapped));
                }
                for (int cell = 0, side = 2 * reach + 1; cell < side * side; cell++) {
                    List<Offset> wrong = new ArrayList<>(kicks);
                    wrong.set(i, new Offset(cell % side - reach, cell / side - reach));
                    if (!wrong.equals(kicks)) {
                        mutants.add(new Mutant(transition, "wrong-entry", wrong));
                    }
                }
            }
        }
        return mutants;
    }

    /** Returns SRS with each list changed by a rule. */
    public static KickTable table(Function<Transition, List<Offset>> kicks) {
        KickTableBuilder builder = SRS.toBuilder("mine", YAxis.UP);
        Transition.all(SRS.turns()).forEach(transition -> builder.kicks(transition, kicks.apply(transition)));
        return builder.build();
    }

    /** Hides what a system is, and its reported kicks. */
    public static RotationSystem askingFits(RotationSystem system) {
        return (field, piece, turn) -> {
            Rotation rotation = system.rotate(field, piece, turn);
            return rotation.turned() ? Rotation.of(piece, rotation.piece()) : rotation;
        };
    }

    public static RotationSystem readingCells(RotationSystem system) {
        return (field, piece, turn) ->
                system.rotate(Playfield.yUp(field.width(), field.height(), field::isSolid), piece, turn);
    }

    public static RotationSystem copying(RotationSystem system) {
        return (field, piece, turn) -> system.rotate(Board.copyOf(field), piece, turn);
    }

    /** Like a program in another process, this can be given nothing but real boards. */
    public static RotationSystem casting(RotationSystem system) {
        return (field, piece, turn) -> system.rotate(Board.class.cast(field), piece, turn);
    }

    /** A game whose I, S and Z face only north or east, and whose O does not turn. */
    public static RotationSystem twoState(RotationSystem system) {
        return (field, piece, turn) -> {
            Rotation rotation = system.rotate(field, piece, turn);
            Piece end = rotation.piece();
            if (!rotation.turned() || piece.type() == Tetromino.O) {
                return Rotation.blocked(piece);
            }
            int states = "ISZ".contains(piece.type().name()) ? 2 : 4;
            Orientation facing = Orientation.values()[end.orientation().ordinal() % states];
            return Rotation.of(piece, Piece.ofBounds(end.type(), facing, end.minX(), end.minY()));
        };
    }
}
