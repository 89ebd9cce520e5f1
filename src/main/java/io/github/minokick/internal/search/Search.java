package io.github.minokick.internal.search;

import io.github.minokick.BadInputException;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.internal.kernel.BitSearch.Results;
import io.github.minokick.internal.model.DeclaredTurns;
import io.github.minokick.internal.model.TurnMoves;
import io.github.minokick.moves.DropRule;
import io.github.minokick.moves.Key;
import io.github.minokick.spin.Spin;
import io.github.minokick.systems.KickTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about one piece on one field, each by the fastest search that can. It lasts for one call of the
 * API, and so does all that the system has told it.
 */
public final class Search {
    /** Paths with this many keys in all fit in a heap of 256 MB, beside the search that found them. */
    private static final int MAX_KEYS = 8_000_000;

    /** Keys, and where and how they leave the piece. */
    public record Path(Piece piece, Spin spin, List<Key> keys) {}

    private final Controls controls;
    private final Playfield field;
    private final FitMap fits;
    private final int start;
    private final boolean hasState;
    private final @Nullable TurnMoves declared;

    private Search(Controls controls, Playfield field, FitMap fits, int start) {
        this.controls = controls;
        this.field = field;
        this.fits = fits;
        this.start = start;
        DeclaredTurns declaration = DeclaredTurns.by(controls.system());
        hasState = declaration.hasState();
        declared = declaration.movesOf(fits.type);
    }

    /** Returns null if the start does not fit. */
    public static @Nullable Search from(Controls controls, Playfield field, Piece start) {
        FitMap fits = FitMap.of(field, start);
        int position = fits.positionOf(start);
        return position == FitMap.NOWHERE ? null : new Search(controls, field, fits, position);
    }

    public <R> R placements(Results<R> results) {
        DropRule dropRule = controls.equivalentDropRule();
        Landings landings = null;
        if (dropRule != null) {
            PromisingTurns promising =
                    declared == null ? null : new PromisingTurns(declared, hasState, field, fits, start);
            landings = new FloodSearch(controls, dropRule, field, fits).run(start, promising);
        }
        if (landings == null) {
            EveryTarget goal = new EveryTarget(fits);
            // Where taps are allowed, a shift to the wall reaches nothing new.
            search(controls.keys() & ~(dropRule == null ? 0 : Controls.WALLS), Ending.AT_REST, goal);
            landings = goal.landings;
        }
        return landings.toPlacements(results);
    }

    /** Tells whether a piece fits and cannot fall, as a target must. */
    public boolean isResting(Piece piece) {
        int position = fits.positionOf(piece);
        return position != FitMap.NOWHERE && fits.isResting(position);
    }

    /** Returns the first way to a resting piece's cells that earns a spin, which must be the best that they can have. */
    public @Nullable Path pathTo(Piece target, Spin spin, Ending ending) {
        for (int keys : keySets(ending)) {
            OneTarget goal = new OneTarget(fits, fits.positionOf(target), spin, controls.dropRule(), declared);
            KeySearch search = search(keys, ending, goal);
            if (goal.found != null) {
                return path(search, goal.found);
            }
        }
        return null;
    }

    /** Returns a path to each set of cells, in the order of placements. */
    public List<Path> paths(Ending ending) {
        @Nullable Path[] byCells = new Path[Long.SIZE * fits.restingWords()];
        int keysKept = 0;
        for (int keys : keySets(ending)) {
            EveryTarget goal = new EveryTarget(fits);
            KeySearch search = search(keys, ending, goal);
            for (int cells = 0; cells < byCells.length; cells++) {
                Way way = goal.best[cells];
                Path earlier = byCells[cells];
                if (way != null && (earlier == null || way.spin().compareTo(earlier.spin()) > 0)) {
                    Path path = path(search, way);
                    byCells[cells] = path;
                    keysKept += path.keys().size();
                    checkKeyCount(keysKept);
                }
            }
        }
        return inOrder(byCells);
    }

    private void checkKeyCount(int keys) {
        if (keys > MAX_KEYS) {
            throw new BadInputException("the paths from " + fits.piece(start) + " on this " + fits.width + "x"
                    + fits.height + " field have over " + MAX_KEYS
                    + " keys in all; ask for the placements, and then for the path to the one that you choose");
        }
    }

    private List<Path> inOrder(@Nullable Path[] byCells) {
        List<Path> paths = new ArrayList<>();
        for (int orientation = 0; orientation < Lanes.ORIENTATIONS; orientation++) {
            for (int row = fits.lanes.position(0, 0, orientation); row < byCells.length; row += fits.lanes.fall()) {
                for (int x = 0; x < fits.width; x++) {
                    Path path = byCells[row + x];
                    if (path != null) {
                        paths.add(path);
                    }
                }
            }
        }
        return paths;
    }

    /** Finesse first tries to do without lowering the piece. Under the other two drop rules it has no choice. */
    private int[] keySets(Ending ending) {
        int keys = controls.keys();
        if (ending == Ending.AT_REST) {
            return new int[] {keys};
        }
        int level = keys & ~Controls.LOWERING;
        boolean mayLower = controls.dropRule() == DropRule.SOFT || controls.dropRule() == DropRule.SONIC;
        return mayLower && level != keys ? new int[] {level, keys} : new int[] {level};
    }

    /** Searches again, following every state, if the first search meets a memory that it may not cut short. */
    private KeySearch search(int keys, Ending ending, KeySearch.Goal goal) {
        // A playfield of the user's own may allow a piece outside its width, which the system then has to report.
        TurnMoves tests = controls.system() instanceof KickTable && FitMap.isPlain(field) ? declared : null;
        for (boolean keepsTwoHomes = true; ; keepsTwoHomes = false) {
            SystemStates states = new SystemStates(controls, fits, start, keepsTwoHomes);
            KeySearch search = new KeySearch(controls, field, fits, tests, keys, ending, states, goal);
            search.run(start);
            if (!states.needsEveryVisit()) {
                return search;
            }
            goal.reset();
        }
    }

    private Path path(KeySearch search, Way way) {
        return new Path(fits.piece(way.position()), way.spin(), search.keys(way.number()));
    }
}
