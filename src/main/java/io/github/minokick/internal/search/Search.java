package io.github.minokick.internal.search;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.internal.kernel.BitSearch.Results;
import io.github.minokick.moves.DropRule;
import io.github.minokick.moves.Key;
import io.github.minokick.spin.Spin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers questions about one piece on one field, each by the fastest search that can. It lasts for one call. */
public final class Search {
    /** Keys, and where and how they leave the piece. */
    public record Path(Piece piece, Spin spin, List<Key> keys) {}

    private final Controls controls;
    private final Playfield field;
    private final FitMap fits;
    private final TurnKnowledge knowledge;
    private final int start;

    private Search(Controls controls, Playfield field, FitMap fits, TurnKnowledge knowledge, int start) {
        this.controls = controls;
        this.field = field;
        this.fits = fits;
        this.knowledge = knowledge;
        this.start = start;
    }

    /** Returns null if the start does not fit. */
    public static @Nullable Search from(Controls controls, Playfield field, Piece start, TurnKnowledge knowledge) {
        FitMap fits = FitMap.of(field, start);
        int position = fits.positionOf(start);
        return position == FitMap.NOWHERE ? null : new Search(controls, field, fits, knowledge, position);
    }

    public <R> R placements(Results<R> results) {
        DropRule dropRule = controls.equivalentDropRule();
        Landings landings =
                dropRule == null ? null : new FloodSearch(controls, dropRule, field, fits, knowledge).run(start);
        if (landings == null) {
            return pathFinder().landings().toPlacements(results);
        }
        knowledge.countSearch(field);
        return landings.toPlacements(results);
    }

    /** Tells whether a piece fits and cannot fall, which a target must. */
    public boolean isResting(Piece piece) {
        int position = fits.positionOf(piece);
        return position != FitMap.NOWHERE && fits.isResting(position);
    }

    /** Returns the first way to a resting piece's cells that earns a spin, which must be the best that they can have. */
    public @Nullable Path pathTo(Piece target, Spin spin, Ending ending) {
        return pathFinder().pathTo(fits.positionOf(target), spin, ending);
    }

    /** Returns a path to each set of cells, in the order of placements. */
    public List<Path> paths(Ending ending) {
        return pathFinder().paths(ending);
    }

    private PathFinder pathFinder() {
        return new PathFinder(controls, field, fits, knowledge, start);
    }
}
