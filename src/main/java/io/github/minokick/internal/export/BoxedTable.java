package io.github.minokick.internal.export;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A table as games keep one: a piece's four states are cells in one box, and a kick moves the box. */
record BoxedTable(KickTable table, YAxis axis) {
    /** Returns each state's cells, counted from the corner of the smallest box that holds all four. */
    List<List<Offset>> shapes(Tetromino type) {
        List<List<Offset>> states = new ArrayList<>();
        for (Orientation state : Orientation.values()) {
            states.add(Piece.of(type, state, 0, 0).move(centre(type, state)).cells().stream()
                    .map(cell -> inAxes(new Offset(cell.x(), cell.y())))
                    .sorted(Comparator.comparingInt(Offset::dy).thenComparingInt(Offset::dx))
                    .collect(toList()));
        }
        Offset corner = states.stream()
                .flatMap(List::stream)
                .reduce((a, b) -> new Offset(Math.min(a.dx(), b.dx()), Math.min(a.dy(), b.dy())))
                .orElseThrow();
        states.replaceAll(
                cells -> cells.stream().map(cell -> cell.minus(corner)).collect(toList()));
        return states;
    }

    /** Returns the lists by labels such as {@code 0->R}: four clockwise, four counter-clockwise, then any half turns. */
    Map<String, List<Offset>> rows(Tetromino type) {
        Map<String, List<Offset>> rows = new LinkedHashMap<>();
        for (Turn turn : Turn.values()) {
            for (Orientation from : table.turns().contains(turn) ? Orientation.values() : new Orientation[0]) {
                Transition row = new Transition(type, from, turn);
                // Zero, unless the base shifts are not those of any one box. Then the kicks make up the difference.
                Offset drift = table.baseShift(row).plus(centre(type, from)).minus(centre(type, row.to()));
                rows.put(
                        letter(from) + "->" + letter(row.to()),
                        table.kicks(row).stream()
                                .map(kick -> inAxes(kick.plus(drift)))
                                .collect(toList()));
            }
        }
        return rows;
    }

    /** Returns where unkicked clockwise turns from north take the centre. */
    private Offset centre(Tetromino type, Orientation state) {
        Offset centre = Offset.ZERO;
        for (int from = 0; from < state.ordinal(); from++) {
            centre = centre.plus(
                    table.baseShift(new Transition(type, Orientation.ofQuarterTurns(from), Turn.CLOCKWISE)));
        }
        return centre;
    }

    private Offset inAxes(Offset upward) {
        return axis == YAxis.UP ? upward : new Offset(upward.dx(), -upward.dy());
    }

    private static char letter(Orientation state) {
        return "0R2L".charAt(state.ordinal());
    }
}
