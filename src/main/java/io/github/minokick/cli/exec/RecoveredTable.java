package io.github.minokick.cli.exec;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.KickTableBuilder;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts the kick lists that a diagnosis found for a program's quarter turns into a table. */
public final class RecoveredTable {
    private final KickTableBuilder builder = KickTable.builder("recovered by check --exec", YAxis.UP);
    private final List<Transition> missing = new ArrayList<>();

    /** {@code lists} may count from any unkicked turn: the program's turn in the open shows where the first test is. */
    public RecoveredTable(Program program, RotationSystem nearest, Map<Transition, List<Offset>> lists) {
        TestField field = program.field().boards();
        for (Transition row : Transition.all(Turns.QUARTER)) {
            List<Offset> kicks = lists.getOrDefault(row, List.of());
            Piece start = field.openStart(row);
            Optional<Piece> end = kicks.isEmpty() ? Optional.empty() : program.end(field.empty(), start, row.turn());
            if (end.isEmpty()) {
                missing.add(row);
                continue;
            }
            Piece facing = Piece.ofBounds(
                    row.type(), row.to(), end.get().minX(), end.get().minY());
            builder.kicks(row, kicks)
                    .baseShift(row, RecoveredKicks.between(start, facing).minus(kicks.get(0)));
            // Answers do not show which tests upgrade a spin, so an unchanged list keeps the system's marks.
            if (nearest instanceof KickTable table && table.kicks(row).equals(kicks)) {
                for (int test = 0; test < kicks.size(); test++) {
                    if (table.upgradesSpin(row, test)) {
                        builder.upgradeSpin(row, test);
                    }
                }
            }
        }
    }

    /** Returns the transitions that have no fixed list. */
    public List<Transition> missing() {
        return missing;
    }

    /** Returns the table, which needs every list. */
    public KickTable table() {
        return builder.build();
    }
}
