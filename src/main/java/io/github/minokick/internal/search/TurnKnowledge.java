package io.github.minokick.internal.search;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.search.TurnOutcomes.Outcome;
import io.github.minokick.systems.KickTable;
import org.jspecify.annotations.Nullable;

/**
 * What a generator has learnt of its system's turns for one type. Threads may share it: their races only decide how
 * soon a search takes a shortcut.
 *
 * <p>The first searches skip no turn, so that a faulty system is reported on its author's first try. Halfway through
 * them the {@link TurnOutcomes} are explored, and the rest compare those with what the system does on real boards.
 */
public final class TurnKnowledge {
    public static final int CHECKED_SEARCHES = 100;

    private record Explored(int width, int height, @Nullable TurnOutcomes outcomes) {}

    private final RotationSystem system;
    private final Tetromino type;
    private @Nullable TableTurns ofTable;
    private @Nullable Explored explored;
    private int searches;

    public TurnKnowledge(RotationSystem system, Tetromino type) {
        this.system = system;
        this.type = type;
    }

    /** Tells whether a search for placements may skip turns. */
    boolean isTrusted() {
        return searches >= CHECKED_SEARCHES || system instanceof KickTable;
    }

    /** Returns null unless the system is a table. */
    @Nullable
    TableTurns table() {
        TableTurns known = ofTable;
        if (known == null && system instanceof KickTable table) {
            known = new TableTurns(table, type);
            ofTable = known;
        }
        return known;
    }

    /** Returns the outcomes on a field, if they are known. They may be relied on once {@link #isTrusted}. */
    @Nullable
    TurnOutcomes outcomes(Playfield field) {
        TableTurns table = table();
        if (table != null) {
            return table.outcomes;
        }
        Explored known = explored;
        return known != null
                        && known.width() == field.width()
                        && known.height() == field.height()
                        && FitMap.isPlain(field)
                ? known.outcomes()
                : null;
    }

    /** Counts a search for placements that ended well. Only the size that is in use halfway is explored. */
    void countSearch(Playfield field) {
        if (!isTrusted() && ++searches == CHECKED_SEARCHES / 2) {
            int width = field.width();
            int height = field.height();
            explored = new Explored(width, height, OutcomeExplorer.explore(system, type, width, height));
        }
    }

    /**
     * Forgets the outcomes if a real turn is not among them, as may happen with a system that looks at the playfield's
     * class.
     */
    void check(Playfield field, Turn turn, Piece start, Rotation rotation, boolean keptState) {
        TurnOutcomes known = outcomes(field);
        if (known != null
                && (!keptState || (rotation.turned() && !known.contains(Outcome.of(turn, start, rotation.piece()))))) {
            explored = null;
        }
    }
}
