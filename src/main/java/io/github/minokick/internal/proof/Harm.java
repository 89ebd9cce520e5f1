package io.github.minokick.internal.proof;

import java.util.Comparator;
import java.util.List;

/** What a wrong answer does to a game, the worst first. */
public enum Harm {
    CRASH,
    /** The code returns something that is neither a place for the piece nor a refusal. */
    NO_ANSWER,
    /** The piece ends in a wall, the floor or a filled cell. Many games mean to let it stick out on top. */
    OVERLAP,
    DIFFERENCE;

    /** Returns the worst that some calls did. */
    public static Harm of(List<Call> calls) {
        return calls.stream().map(Harm::of).min(Comparator.naturalOrder()).orElse(DIFFERENCE);
    }

    public static Harm of(Call call) {
        if (!call.rotation().turned()) {
            return call.threw() ? CRASH : call.failed() ? NO_ANSWER : DIFFERENCE;
        }
        boolean overlaps = call.piece().cells().stream()
                .anyMatch(
                        cell -> cell.y() < call.field().height() && call.field().isSolid(cell.x(), cell.y()));
        return overlaps ? OVERLAP : DIFFERENCE;
    }
}
