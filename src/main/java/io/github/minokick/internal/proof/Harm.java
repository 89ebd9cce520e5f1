package io.github.minokick.internal.proof;

import java.util.Comparator;
import java.util.List;

/** What a wrong answer does to a game, the worst first. */
public enum Harm {
    /** The code throws, or gives no answer to the turn. */
    CRASH,
    /** The piece ends in a wall, the floor or a filled cell. Many games mean to let it stick out on top. */
    OVERLAP,
    DIFFERENCE;

    /** Returns the worst that some calls did. */
    public static Harm of(List<Call> calls) {
        return calls.stream().map(Harm::of).min(Comparator.naturalOrder()).orElse(DIFFERENCE);
    }

    public static Harm of(Call call) {
        if (!call.rotation().turned()) {
            return call.failed() ? CRASH : DIFFERENCE;
        }
        boolean overlaps = call.piece().cells().stream()
                .anyMatch(
                        cell -> cell.y() < call.field().height() && call.field().isSolid(cell.x(), cell.y()));
        return overlaps ? OVERLAP : DIFFERENCE;
    }
}
