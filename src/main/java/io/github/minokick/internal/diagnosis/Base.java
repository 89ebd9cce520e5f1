package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.toSet;

import io.github.minokick.Offset;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.Effort;
import io.github.minokick.internal.proof.KickRecovery;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.Transition;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The system that a model starts from.
 *
 * @param lists its fixed lists, for the transitions that have one
 */
record Base(RotationSystem system, Map<Transition, RecoveredKicks> lists) {
    /** Faults borrow lists from outside the comparison, so every quarter turn of J, and of a type compared, is read. */
    static Base of(RotationSystem system, Scope scope, List<Transition> compared, Collection<Transition> differing) {
        Set<Tetromino> lenders = differing.stream().map(Transition::type).collect(toSet());
        Set<Transition> wanted = new LinkedHashSet<>(compared);
        for (Transition row : Transition.all(system.turns())) {
            if (lenders.contains(row.type())
                    || lenders.contains(row.type().mirror())
                    || (lenders.contains(Tetromino.I) && row.type() == Tetromino.J)) {
                wanted.add(row);
            }
        }
        return new Base(
                system,
                KickRecovery.of(system, scope, List.copyOf(wanted), Effort.SURVEY)
                        .lists());
    }

    @Nullable
    KickList list(Transition row) {
        RecoveredKicks found = lists.get(row);
        return found == null || found.kicks().isEmpty() ? null : found.list();
    }

    /** Returns how the centre moves in the unkicked turn. */
    Offset unkicked(Transition row) {
        KickList list = list(row);
        return list != null
                ? list.baseShift()
                : Seen.of(Call.inTheOpen(system, TestField.STANDARD, row)).move();
    }

    Rules.Routine routine(Transition row) {
        KickList list = list(row);
        return list == null ? new Rules.Asking(system) : Kicks.of(list);
    }
}
