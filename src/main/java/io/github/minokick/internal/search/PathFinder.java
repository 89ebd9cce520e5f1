package io.github.minokick.internal.search;

import io.github.minokick.Playfield;
import io.github.minokick.internal.search.KeySearch.Goal;
import io.github.minokick.moves.DropRule;
import io.github.minokick.spin.Spin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Runs the {@linkplain KeySearch key searches} that one question about one start takes. */
final class PathFinder {
    private static final int ANY_KEY = -1;

    private final Controls controls;
    private final Playfield field;
    private final FitMap fits;
    private final TurnKnowledge knowledge;
    private final int start;

    PathFinder(Controls controls, Playfield field, FitMap fits, TurnKnowledge knowledge, int start) {
        this.controls = controls;
        this.field = field;
        this.fits = fits;
        this.knowledge = knowledge;
        this.start = start;
    }

    /** Returns the first way to the target's cells that earns a spin, which must be the best that they can have. */
    Search.@Nullable Path pathTo(int target, Spin spin, Ending ending) {
        TurnOutcomes outcomes = knowledge.isTrusted() ? knowledge.outcomes(field) : null;
        for (int keys : keySets(ending)) {
            Target goal = new Target(fits.cells(target), spin, outcomes);
            KeySearch search = search(keys, ending, goal);
            if (goal.found != null) {
                return path(search, goal.found);
            }
        }
        return null;
    }

    /** Returns a path to each set of cells, in the order of placements. */
    List<Search.Path> paths(Ending ending) {
        Map<Integer, Search.Path> paths = new TreeMap<>(fits.placementOrder());
        for (int keys : keySets(ending)) {
            Everything goal = new Everything();
            KeySearch search = search(keys, ending, goal);
            goal.best.forEach((cells, way) -> paths.merge(
                    cells, path(search, way), (first, later) -> isBetter(later.spin(), first.spin()) ? later : first));
        }
        return List.copyOf(paths.values());
    }

    Landings landings() {
        int repeating = controls.equivalentDropRule() == null ? 0 : Controls.WALLS;
        Everything goal = new Everything();
        search(controls.keys() & ~repeating, Ending.AT_REST, goal);
        return goal.landings;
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

    private KeySearch search(int keys, Ending ending, Goal goal) {
        // A playfield of the user's own may allow a piece outside its width, which the system then has to report.
        TableTurns table = FitMap.isPlain(field) ? knowledge.table() : null;
        for (boolean keepsTwoHomes = true; ; keepsTwoHomes = false) {
            SystemStates states = new SystemStates(controls, fits, start, keepsTwoHomes);
            KeySearch search = new KeySearch(controls, field, fits, table, keys, ending, states, goal);
            search.run(start);
            if (!states.needsEveryVisit()) {
                return search;
            }
            goal.reset();
        }
    }

    private Search.Path path(KeySearch search, Way way) {
        return new Search.Path(fits.piece(way.position()), way.spin(), search.keys(way.number()));
    }

    private static boolean isBetter(Spin spin, Spin than) {
        return spin.compareTo(than) > 0;
    }

    private record Way(int number, int position, Spin spin) {}

    private final class Target implements Goal {
        private final int cells;
        private final Spin wanted;

        /** The positions from which a turn may end on the target. */
        private final long[] turnSources;

        private final int keysFromAnywhere;
        private final int keysWithoutTurning;
        private final int sameColumn = fits.cells(fits.lanes.fall() - 1);
        private final int sameRow = fits.cells(-fits.lanes.bitsPerLane());
        private @Nullable Way found;

        Target(int cells, Spin wanted, @Nullable TurnOutcomes outcomes) {
            this.cells = cells;
            this.wanted = wanted;
            turnSources = outcomes == null ? new long[fits.words()] : outcomes.sources(fits, cells);
            boolean fallsAtOnce = controls.dropRule() == DropRule.INSTANT_GRAVITY;
            keysFromAnywhere = fallsAtOnce ? ANY_KEY : outcomes == null ? Controls.TURNS : 0;
            keysWithoutTurning = wanted == Spin.NONE ? ANY_KEY : 0;
        }

        @Override
        public int lastKeys(int position) {
            int apart = position ^ cells;
            int moves = (Controls.LOWERING & allIfZero(apart & sameColumn))
                    | (Controls.SHIFTS & allIfZero(apart & sameRow));
            int turns = Controls.TURNS & -((int) (turnSources[position >>> 6] >>> position) & 1);
            return keysFromAnywhere | turns | (moves & keysWithoutTurning);
        }

        /** This is asked of every node, and a branch would often be mispredicted. */
        private static int allIfZero(int positive) {
            return (positive - 1) >> 31;
        }

        @Override
        public boolean offer(int way, int position, Spin spin) {
            if (fits.cells(position) == cells && spin == wanted) {
                found = new Way(way, position, spin);
            }
            return found != null;
        }

        @Override
        public void reset() {
            found = null;
        }
    }

    private final class Everything implements Goal {
        private final Map<Integer, Way> best = new HashMap<>();
        private final Landings landings = new Landings(fits);

        @Override
        public int lastKeys(int position) {
            return ANY_KEY;
        }

        @Override
        public boolean offer(int way, int position, Spin spin) {
            landings.add(position, spin);
            Way known = best.get(fits.cells(position));
            if (known == null || isBetter(spin, known.spin())) {
                best.put(fits.cells(position), new Way(way, position, spin));
            }
            return false;
        }

        /** What was reached stays true, but there may be shorter ways. */
        @Override
        public void reset() {
            best.clear();
        }
    }
}
