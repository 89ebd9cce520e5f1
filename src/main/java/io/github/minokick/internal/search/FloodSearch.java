package io.github.minokick.internal.search;

import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.kernel.SpinJudge;
import io.github.minokick.internal.search.TurnOutcomes.Outcome;
import io.github.minokick.moves.DropRule;
import io.github.minokick.moves.Key;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the placements of any system. Shifts and drops move a whole word of positions at once, and only turns are put
 * to the system one by one. An instance searches once.
 *
 * <p>Few turns matter. On most boards those near the start, and the drops after them, reach every position at which
 * the piece could rest. Where they do not, the {@link TurnOutcomes} tell which turns could lead to the others.
 */
final class FloodSearch {
    private static final int MAX_STATES = 64;
    private static final int ALL_ORIENTATIONS = 0b1111;
    private static final Key[] KEYS = Key.values();
    private static final long[] NO_SPOTS = {};

    /** The positions that the piece has reached while the system is in one state. */
    private static final class Layer {
        final RotationSystem system;
        final int turnKeys;
        final long[] reached;

        /** The reached positions whose turns have not been tried yet. */
        final long[] untried;

        int highestWord;

        Layer(RotationSystem system, int turnKeys, int words) {
            this.system = system;
            this.turnKeys = turnKeys;
            reached = new long[words];
            untried = new long[words];
        }
    }

    private final Controls controls;
    private final DropRule dropRule;
    private final @Nullable SpinJudge spins;
    private final Playfield field;
    private final FitMap fits;
    private final Lanes lanes;
    private final Landings landings;
    private final TurnKnowledge knowledge;
    private final boolean isTrusted;
    private final List<Layer> layers = new ArrayList<>(2);

    /** Positions of one layer that the piece has come to, but not yet been moved from. They lie between two words. */
    private final long[] arrivals;

    private @Nullable Layer arrivalLayer;
    private int lowestArrival;
    private int highestArrival;

    private int orientationsSeen;
    private int floods;
    private boolean gaveUp;

    /** The drop rule stands in for that of the controls, and for their banned shifts and drops. */
    FloodSearch(Controls controls, DropRule dropRule, Playfield field, FitMap fits, TurnKnowledge knowledge) {
        this.controls = controls;
        this.dropRule = dropRule;
        this.spins = controls.spinsOf(fits.type);
        this.field = field;
        this.fits = fits;
        this.lanes = fits.lanes;
        this.arrivals = new long[fits.words()];
        this.landings = new Landings(fits);
        this.knowledge = knowledge;
        this.isTrusted = knowledge.isTrusted();
    }

    /** Returns null if the system remembers places or has many states, since each state takes a set of positions. */
    @Nullable
    Landings run(int start) {
        arrive(controls.system(), null, start);
        floodArrivals();
        boolean isDone = isFinished() || tryPromisingTurns(lanes.orientation(start));
        for (boolean tried = !isDone; tried && !isFinished(); ) {
            tried = false;
            for (int i = 0; i < layers.size(); i++) {
                tried |= tryTurns(layers.get(i));
            }
        }
        return gaveUp ? null : landings;
    }

    private boolean isFinished() {
        return gaveUp || (landings.isComplete() && isTrusted && spins == null);
    }

    /**
     * Tries the turns that may lead to a new position in or near the stack, or to a spin. Returns whether that was all
     * that matters. It was if every position is reached from which a turn can come down to the stack, since a higher
     * one can only lead to those.
     */
    private boolean tryPromisingTurns(int startOrientation) {
        TurnOutcomes known = knowledge.outcomes(field);
        if (known == null || !isTrusted || dropRule != DropRule.SOFT) {
            return false;
        }
        Layer layer = layers.get(0);
        long[] spinSpots = spins == null ? NO_SPOTS : SpinSpots.of(spins, field, fits);
        int orientations = known.orientationsAfter(startOrientation);
        int words = Math.min(lanes.words(fits.stackHeight + known.deepestFall + 1), fits.words());
        boolean skyIsReached = false;
        for (int before = -1; before != floods && !isFinished(); ) {
            before = floods;
            skyIsReached = true;
            for (int word = words - 1; word >= 0; word--) {
                long unreached = fits.word(word) & ~layer.reached[word];
                long wanted = unreached | (word < spinSpots.length ? spinSpots[word] : 0);
                while (wanted != 0) {
                    int first = word << 6 | Long.numberOfTrailingZeros(wanted);
                    long lane = lanes.around(first);
                    int to = lanes.orientation(first);
                    int y = lanes.y(first);
                    if ((orientations >>> to & 1) != 0 && y <= fits.stackHeight + known.fall(to)) {
                        skyIsReached &= (unreached & lane) == 0 || y < fits.stackHeight;
                        tryTurnsInto(layer, known.into(to), y, (wanted & lane) >>> lanes.position(0, y, to));
                    }
                    wanted &= ~lane;
                }
            }
        }
        return skyIsReached && layers.size() == 1;
    }

    /** Takes the wanted positions of one lane, with bit x for {@code minX}. */
    private void tryTurnsInto(Layer layer, Outcome[] ways, int y, long wanted) {
        for (Outcome way : ways) {
            int from = y - way.dy();
            if (from >= 0 && from < fits.height) {
                long sources = way.dx() < 0 ? wanted << -way.dx() : wanted >>> way.dx();
                for (long left = sources & lanes.read(layer.untried, from, way.from()); left != 0; left &= left - 1) {
                    tryTurnsAt(layer, lanes.position(Long.numberOfTrailingZeros(left), from, way.from()));
                }
            }
        }
    }

    /** Goes from the bottom up, since what is still missing lies in the stack. Returns whether there were any. */
    private boolean tryTurns(Layer layer) {
        boolean tried = false;
        for (int word = 0; word <= layer.highestWord; word++) {
            while (layer.untried[word] != 0 && !isFinished()) {
                tryTurnsAt(layer, word << 6 | Long.numberOfTrailingZeros(layer.untried[word]));
                tried = true;
            }
        }
        return tried;
    }

    private void tryTurnsAt(Layer layer, int position) {
        layer.untried[position >>> 6] &= ~(1L << position);
        for (int keys = layer.turnKeys; keys != 0 && !isFinished(); keys &= keys - 1) {
            tryTurn(layer, position, Integer.lowestOneBit(keys));
        }
        floodArrivals();
    }

    private void tryTurn(Layer layer, int position, int key) {
        RotationSystem system = layer.system;
        Turn turn = Controls.turnOf(KEYS[Integer.numberOfTrailingZeros(key)]);
        Rotation rotation = system.rotate(field, fits.piece(position), turn);
        int end = Controls.endOf(system, fits, position, turn, rotation);
        if (spins != null && rotation.turned() && fits.isResting(end)) {
            landings.add(end, spins.judge(field, rotation));
        }
        RotationSystem next = system.after(rotation);
        if (!isTrusted) {
            knowledge.check(field, turn, fits.piece(position), rotation, system.equals(next));
        }
        if (next != system || (layer.reached[end >>> 6] & 1L << end) == 0) {
            arrive(next, layer, end);
        }
    }

    private void arrive(RotationSystem system, @Nullable Layer from, int position) {
        Layer layer = from != null && from.system == system ? from : layerOf(system);
        if (layer == null) {
            gaveUp = true;
            return;
        }
        if (layer != arrivalLayer) {
            floodArrivals();
            arrivalLayer = layer;
            lowestArrival = Integer.MAX_VALUE;
            highestArrival = 0;
        }
        arrivals[position >>> 6] |= 1L << position;
        lowestArrival = Math.min(lowestArrival, position >>> 6);
        highestArrival = Math.max(highestArrival, position >>> 6);
        // Turning again at once opens the other orientations while the piece is still high, and all fall together.
        int orientation = 1 << lanes.orientation(position);
        if ((orientationsSeen & orientation) == 0) {
            orientationsSeen |= orientation;
            int turning = dropRule == DropRule.INSTANT_GRAVITY ? fits.landing(position) : position;
            for (int keys = layer.turnKeys; keys != 0 && orientationsSeen != ALL_ORIENTATIONS; keys &= keys - 1) {
                tryTurn(layer, turning, Integer.lowestOneBit(keys));
            }
        }
    }

    private @Nullable Layer layerOf(RotationSystem system) {
        for (Layer layer : layers) {
            if (layer.system.equals(system)) {
                return layer;
            }
        }
        if (layers.size() == MAX_STATES || !system.equals(system.afterMove())) {
            return null;
        }
        Layer layer = new Layer(system, controls.turnKeys(system), fits.words());
        layers.add(layer);
        return layer;
    }

    private void floodArrivals() {
        Layer layer = arrivalLayer;
        if (layer != null) {
            arrivalLayer = null;
            floods++;
            layer.highestWord = Math.max(layer.highestWord, highestArrival);
            for (int part = 0; part < lanes.words(1); part++) {
                flood(layer, highestArrival - part);
            }
        }
    }

    /** Adds all that the arrivals in and under a word can shift and fall to. Nothing rises, so one pass is complete. */
    private void flood(Layer layer, int top) {
        long falling = 0;
        for (int word = top; word >= lowestArrival || falling != 0; word -= lanes.words(1)) {
            long open = fits.word(word);
            long resting = fits.resting(word);
            // Where the piece stays to be moved, and where a fall may end so that it can be moved again.
            long stays = dropRule == DropRule.INSTANT_GRAVITY ? resting : open;
            long stops = dropRule == DropRule.SOFT ? open : dropRule == DropRule.HARD ? 0 : resting;
            long known = layer.reached[word];
            long touched = arrivals[word] | (falling & stops);
            arrivals[word] = 0;
            long reached = known;
            for (long more = touched & stays & ~reached; more != 0; more = touched & stays & ~reached) {
                reached |= more;
                touched |= (more << 1 | more >>> 1) & open;
            }
            layer.reached[word] = reached;
            layer.untried[word] |= reached & ~known;
            long passing = (touched | falling) & ~known;
            if ((passing & resting) != 0) {
                landings.add(word, passing & resting);
            }
            falling = passing & ~resting;
        }
    }
}
