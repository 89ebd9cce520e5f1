package io.github.minokick.internal.search;

import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.search.TurnOutcomes.Outcome;
import io.github.minokick.moves.Key;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** A kick table's tests for one type, as moves of a {@linkplain Lanes position}. It is immutable. */
final class TableTurns {
    private static final int KEYS = Key.values().length;

    final TurnOutcomes outcomes;

    /** By orientation and then key, the tests in their order. */
    private final Outcome[][] tests = new Outcome[4 * KEYS][0];

    TableTurns(KickTable table, Tetromino type) {
        Set<Outcome> all = new HashSet<>();
        for (Transition transition : Transition.all(table.turns())) {
            if (transition.type() == type) {
                Piece start = Piece.of(type, transition.from(), 0, 0);
                Outcome[] list = KickList.of(table.baseShift(transition), table.kicks(transition))
                        .positions(start, transition.to())
                        .stream()
                        .map(end -> Outcome.of(transition.turn(), start, end))
                        .toArray(Outcome[]::new);
                int key = Integer.numberOfTrailingZeros(Controls.keysOf(Set.of(transition.turn())));
                tests[transition.from().ordinal() * KEYS + key] = list;
                all.addAll(Arrays.asList(list));
            }
        }
        outcomes = new TurnOutcomes(all);
    }

    /** Returns where the key with this ordinal leaves the piece. The map must hold every position that fits. */
    int turn(FitMap fits, int position, int key) {
        Lanes lanes = fits.lanes;
        for (Outcome test : tests[lanes.orientation(position) * KEYS + key]) {
            int end = fits.positionAt(lanes.x(position) + test.dx(), lanes.y(position) + test.dy(), test.to());
            if (end != FitMap.NOWHERE) {
                return end;
            }
        }
        return position;
    }
}
