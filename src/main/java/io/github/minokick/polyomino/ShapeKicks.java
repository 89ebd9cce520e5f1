package io.github.minokick.polyomino;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** How one shape turns: a row for each orientation and turn. */
record ShapeKicks(List<ShapeKicks.Row> rows) {
    private static final int TURNS = Turn.values().length;

    /**
     * One transition.
     *
     * @param shift how the piece's corner moves in the unkicked turn
     * @param kicks empty if the turn is always blocked
     * @param upgrading the tests that upgrade a T-spin
     */
    record Row(Offset shift, List<Offset> kicks, Set<Integer> upgrading) {
        Row withKicks(List<Offset> others) {
            return new Row(shift, others, Set.of());
        }

        Row map(UnaryOperator<Offset> change, Offset newShift) {
            List<Offset> changed = new ArrayList<>(kicks);
            changed.replaceAll(change);
            return new Row(newShift, List.copyOf(changed), Set.of());
        }
    }

    private static ShapeKicks of(BiFunction<Orientation, Turn, Row> rowOf) {
        List<Row> rows = new ArrayList<>();
        for (Orientation from : Orientation.values()) {
            for (Turn turn : Turn.values()) {
                rows.add(rowOf.apply(from, turn));
            }
        }
        return new ShapeKicks(rows);
    }

    /** Returns the turns about a shape's pivot, with no lists yet. */
    static ShapeKicks none(Polyomino shape) {
        return of((from, turn) -> new Row(shape.cornerShift(from, turn), List.of(), Set.of()));
    }

    /** Returns a tetromino's turns exactly as a table has them, which need not be about a pivot. */
    static ShapeKicks of(KickTable table, Tetromino type) {
        ShapeKicks lacking = none(Polyomino.of(type));
        return of((from, turn) ->
                table.turns().contains(turn) ? read(table, new Transition(type, from, turn)) : lacking.row(from, turn));
    }

    private static Row read(KickTable table, Transition transition) {
        Piece start = Piece.of(transition.type(), transition.from(), 0, 0);
        Piece turned = Piece.of(transition.type(), transition.to(), 0, 0).move(table.baseShift(transition));
        List<Offset> kicks = table.kicks(transition);
        Set<Integer> upgrading = new HashSet<>();
        for (int test = 0; test < kicks.size(); test++) {
            if (table.upgradesSpin(transition, test)) {
                upgrading.add(test);
            }
        }
        return new Row(new Offset(turned.minX() - start.minX(), turned.minY() - start.minY()), kicks, upgrading);
    }

    Row row(Orientation from, Turn turn) {
        return rows.get(from.ordinal() * TURNS + turn.ordinal());
    }

    /** Returns these turns with other lists. Where the list given is empty, the old one stays. */
    ShapeKicks with(BiFunction<Orientation, Turn, List<Offset>> lists) {
        return of((from, turn) -> {
            List<Offset> kicks = lists.apply(from, turn);
            return kicks.isEmpty() ? row(from, turn) : row(from, turn).withKicks(kicks);
        });
    }

    List<Offset> kicks(Orientation from, Turn turn) {
        return row(from, turn).kicks();
    }

    ShapeKicks scale(int factor) {
        UnaryOperator<Offset> times = offset -> new Offset(offset.dx() * factor, offset.dy() * factor);
        return of((from, turn) ->
                row(from, turn).map(times, times.apply(row(from, turn).shift())));
    }

    /** Returns the turns of the shape's mirror image, about that image's pivot. */
    ShapeKicks mirror(Polyomino image) {
        return of((from, turn) -> row(from.mirror(), turn.opposite())
                .map(kick -> new Offset(-kick.dx(), kick.dy()), image.cornerShift(from, turn)));
    }

    PolyRotation rotate(Playfield field, PolyPiece piece, Turn turn) {
        Row row = row(piece.orientation(), turn);
        Orientation to = piece.orientation().turn(turn);
        Footprint turned = piece.shape().facing(to);
        for (int test = 0; test < row.kicks().size(); test++) {
            Offset kick = row.kicks().get(test);
            int minX = piece.minX() + row.shift().dx() + kick.dx();
            int minY = piece.minY() + row.shift().dy() + kick.dy();
            if (turned.fits(field, minX, minY)) {
                PolyPiece end = PolyPiece.ofBounds(piece.shape(), to, minX, minY);
                return new PolyRotation(piece, end, test, kick, row.upgrading().contains(test));
            }
        }
        return PolyRotation.blocked(piece);
    }

    /** Returns the highest y that the piece covers, before or after any one turn in open space. */
    int highestYInATurn(PolyPiece piece) {
        int highest = piece.maxY();
        for (Turn turn : Turn.values()) {
            Row row = row(piece.orientation(), turn);
            if (!row.kicks().isEmpty()) {
                int minY = piece.minY() + row.shift().dy() + row.kicks().get(0).dy();
                int height =
                        piece.shape().facing(piece.orientation().turn(turn)).height();
                highest = Math.max(highest, minY + height - 1);
            }
        }
        return highest;
    }
}
