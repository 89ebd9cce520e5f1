package io.github.minokick.internal.search;

import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.kernel.SpinJudge;
import io.github.minokick.internal.search.Homes.Home;
import io.github.minokick.moves.DropRule;
import io.github.minokick.moves.Key;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the placements of any system. Each {@link Layer} floods by shifts and drops, and only turns are put to the
 * system one by one. An instance searches once.
 *
 * <p>Few turns matter. On most boards those near the start, and the drops after them, reach every position at which
 * the piece could rest. Where they do not, {@link PromisingTurns} picks the ones that could lead to the others.
 */
final class FloodSearch {
    private static final int MAX_LAYERS = 64;
    private static final int ALL_ORIENTATIONS = 0b1111;
    private static final Key[] KEYS = Key.values();

    private final Controls controls;
    private final DropRule dropRule;
    private final @Nullable SpinJudge spins;
    private final Playfield field;
    private final FitMap fits;
    private final Landings landings;
    private final List<Layer> layers = new ArrayList<>(2);

    private @Nullable Homes homes;
    private int orientationsSeen;
    private boolean mayStopEarly;
    private boolean changedWhenBlocked;
    private boolean hasTooManyStates;

    /** The drop rule stands in for that of the controls, and for their banned shifts and drops. */
    FloodSearch(Controls controls, DropRule dropRule, Playfield field, FitMap fits) {
        this.controls = controls;
        this.dropRule = dropRule;
        this.spins = controls.spinsOf(fits.type);
        this.field = field;
        this.fits = fits;
        this.landings = new Landings(fits);
    }

    /** Returns null if the system's states do not sort into a few layers. */
    @Nullable
    Landings run(int start, @Nullable PromisingTurns promising) {
        if (!controls.system().equals(controls.system().afterMove())) {
            return null;
        }
        mayStopEarly = promising != null;
        arrive(controls.system(), null, start);
        flood();
        if (promising == null) {
            tryTurnsAtRest();
            // State that nobody has declared is followed to its end, so that an endless one is always reported.
            mayStopEarly = hasOneState();
        } else if (isFinished() || (dropRule == DropRule.SOFT && promising.tryAll(this, layers.get(0), spins))) {
            return gaveUp() ? null : landings;
        }
        for (boolean tried = true; tried && !isFinished(); ) {
            tried = false;
            for (int i = 0; i < layers.size(); i++) {
                tried |= tryTurns(layers.get(i));
            }
            tried |= homes != null && tryHomes(homes);
        }
        return gaveUp() ? null : landings;
    }

    boolean hasOneState() {
        return layers.size() == 1 && homes == null;
    }

    boolean isFinished() {
        return (mayStopEarly && spins == null && landings.isComplete()) || gaveUp();
    }

    /** If a blocked turn changes a state, the piece may carry its memory of a place from one layer to another. */
    private boolean gaveUp() {
        return hasTooManyStates || (homes != null && (changedWhenBlocked || homes.isCrowded()));
    }

    /** A system that ignores the walls, the floor or the stack shows it here, even if no placement depends on it. */
    private void tryTurnsAtRest() {
        Layer layer = layers.get(0);
        for (int word = 0; word < fits.restingWords(); word++) {
            tryTurnsIn(layer, word, layer.untried[word] & fits.resting(word));
        }
    }

    /** Goes from the bottom up, since what is still missing lies in the stack. Returns whether there were any. */
    private boolean tryTurns(Layer layer) {
        boolean tried = false;
        for (int word = 0; word <= layer.highestWord; word++) {
            while (layer.untried[word] != 0 && !isFinished()) {
                tryTurnsIn(layer, word, layer.untried[word]);
                tried = true;
            }
        }
        return tried;
    }

    private boolean tryHomes(Homes known) {
        boolean tried = false;
        for (Home home = known.nextUntried(); home != null && !isFinished(); home = known.nextUntried()) {
            int word = home.position() >>> 6;
            long positions = 1L << home.position();
            // Where nothing else has come, it matters whether a blocked turn along the row makes the state forget.
            positions = home.layer().withholds(home.position()) ? home.layer().rowsOf(word, positions) : positions;
            tryKeys(home.system(), null, controls.turnKeys(home.system()), word, positions);
            tried = true;
        }
        return tried;
    }

    /** Tries the turns from some positions of a word. Returns whether the piece arrived anywhere that might be new. */
    boolean tryTurnsIn(Layer layer, int word, long positions) {
        layer.untried[word] &= ~positions;
        return tryKeys(layer.system, layer, layer.turnKeys, word, positions) || homes != null;
    }

    private boolean tryKeys(RotationSystem system, @Nullable Layer layer, int turnKeys, int word, long positions) {
        for (int keys = turnKeys; keys != 0; keys &= keys - 1) {
            Turn turn = firstTurn(keys);
            for (long left = positions; left != 0; left &= left - 1) {
                tryTurn(system, layer, word << 6 | Long.numberOfTrailingZeros(left), turn);
            }
        }
        return flood();
    }

    private static Turn firstTurn(int keys) {
        return Controls.turnOf(KEYS[Integer.numberOfTrailingZeros(keys)]);
    }

    /** The layer is the system's own, if it has one. */
    private void tryTurn(RotationSystem system, @Nullable Layer layer, int position, Turn turn) {
        Rotation rotation = system.rotate(field, fits.piece(position), turn);
        int end = Controls.endOf(system, fits, position, turn, rotation);
        RotationSystem next = system.after(rotation);
        if (rotation.turned()) {
            if (spins != null && fits.isResting(end)) {
                landings.add(end, spins.judge(field, rotation));
            }
            if (next != system || layer == null || layer.lacks(end)) {
                arrive(next, next == system ? layer : null, end);
            }
        } else if (next != system && !next.equals(system)) {
            changedWhenBlocked = true;
            hasTooManyStates |= layer == null;
            arrive(next, null, end);
        }
    }

    private void arrive(RotationSystem system, @Nullable Layer own, int position) {
        RotationSystem moved = own != null ? system : system.afterMove();
        Layer layer = own != null ? own : layerOf(moved);
        if (layer == null) {
            hasTooManyStates = true;
            return;
        }
        int stopped = dropRule == DropRule.INSTANT_GRAVITY ? fits.landing(position) : position;
        boolean remembers = stopped == position && moved != system && !moved.equals(system);
        if (remembers) {
            homes = homes == null ? new Homes(fits) : homes;
            if (homes.add(system, position, layer)) {
                layer.arriveAtHome(position);
            }
        } else {
            layer.arrive(position);
        }
        // Turning again at once opens the other orientations while the piece is still high, and all fall together.
        int orientation = 1 << fits.lanes.orientation(position);
        if ((orientationsSeen & orientation) == 0) {
            orientationsSeen |= orientation;
            int keys = remembers ? controls.turnKeys(system) : layer.turnKeys;
            for (; keys != 0 && orientationsSeen != ALL_ORIENTATIONS; keys &= keys - 1) {
                tryTurn(remembers ? system : layer.system, remembers ? null : layer, stopped, firstTurn(keys));
            }
        }
    }

    private @Nullable Layer layerOf(RotationSystem system) {
        for (Layer layer : layers) {
            if (layer.system.equals(system)) {
                return layer;
            }
        }
        if (layers.size() == MAX_LAYERS || !system.equals(system.afterMove())) {
            return null;
        }
        Layer layer = new Layer(system, controls.turnKeys(system), fits, dropRule, landings);
        layers.add(layer);
        return layer;
    }

    private boolean flood() {
        boolean any = false;
        for (int i = 0; i < layers.size(); i++) {
            any |= layers.get(i).flood();
        }
        return any;
    }
}
