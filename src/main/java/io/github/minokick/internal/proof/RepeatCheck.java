package io.github.minokick.internal.proof;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.List;

/**
 * Answers taken before a search, to be asked for again after it. A search alone misses hidden state that settles at
 * once, such as a counter of floor kicks that is never reset.
 */
public final class RepeatCheck {
    /** Two unequal answers to one case. */
    public record Change(Step step, Call first, Call again) {}

    private final Board empty;
    private final List<Call> calls = new ArrayList<>();

    /** Asks along the floor of the empty board, where pieces kick off it and off both walls. */
    public RepeatCheck(List<RotationSystem> systems, TestField field, List<Transition> transitions) {
        empty = field.empty();
        for (RotationSystem system : systems) {
            for (Transition transition : system instanceof KickTable ? List.<Transition>of() : transitions) {
                for (Piece start : field.startsNearFloorOrTop(transition, 1)) {
                    if (start.minY() == 0) {
                        calls.add(Call.of(system, empty, start, transition.turn()));
                    }
                }
            }
        }
    }

    public List<Change> changes() {
        List<Change> changes = new ArrayList<>();
        for (Call first : calls) {
            Piece start = first.rotation().start();
            Call again = Call.of(first.system(), empty, start, first.turn());
            if (again.failed() != first.failed() || !again.rotation().equals(first.rotation())) {
                changes.add(new Change(new Step(empty, FieldKind.BOARD, start, first.turn(), null), first, again));
            }
        }
        return changes;
    }
}
