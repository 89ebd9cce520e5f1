package io.github.minokick.moves;

import static io.github.minokick.moves.FitMap.ROWS_PER_Y;

import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.moves.TurnOutcomes.Outcome;
import io.github.minokick.spin.SpinRule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the placements of any system. Shifts and drops move a whole row of positions at once, and only turns are put
 * to the system one by one. An instance searches once.
 *
 * <p>Few turns matter. On most boards those near the start, and the drops after them, reach every position at which
 * the piece could rest. Where they do not, the {@link TurnOutcomes} tell which turns could lead to the others.
 */
final class FloodSearch {
    private static final int MAX_STATES = 64;
    private static final Key[] KEYS = Key.values();

    /** The positions that the piece has reached while the system is in one state. */
    private static final class Layer {
        final RotationSystem system;
        final int turnKeys;
        final long[] reached;

        /** The reached positions whose turns have not been tried yet. */
        final long[] untried;

        int highestRow;

        Layer(RotationSystem system, int turnKeys, int rows) {
            this.system = system;
            this.turnKeys = turnKeys;
            reached = new long[rows];
            untried = new long[rows];
        }
    }

    private final Controls controls;
    private final DropRule dropRule;
    private final @Nullable SpinRule spinRule;
    private final Playfield field;
    private final FitMap fits;
    private final Landings landings;
    private final TurnKnowledge knowledge;
    private final boolean isTrusted;
    private final List<Layer> layers = new ArrayList<>(2);
    private int orientationsSeen;
    private int floods;
    private boolean gaveUp;

    /** The drop rule stands in for that of the controls, and for their banned shifts and drops. */
    FloodSearch(Controls controls, DropRule dropRule, Playfield field, FitMap fits, TurnKnowledge knowledge) {
        this.controls = controls;
        this.dropRule = dropRule;
        this.spinRule = controls.spinRuleFor(fits.type);
        this.field = field;
        this.fits = fits;
        this.landings = new Landings(fits);
        this.knowledge = knowledge;
        this.isTrusted = knowledge.isTrusted();
    }

    /** Returns null if the system remembers places or has many states, since each state takes a set of positions. */
    @Nullable
    Placements run(int start) {
        arrive(controls.system(), null, start);
        boolean isDone = isFinished() || tryPromisingTurns(FitMap.orientation(start));
        for (boolean tried = !isDone; tried && !isFinished(); ) {
            tried = false;
            for (int i = 0; i < layers.size(); i++) {
                tried |= tryTurns(layers.get(i));
            }
        }
        return gaveUp ? null : landings.toPlacements();
    }

    private boolean isFinished() {
        return gaveUp || (landings.isComplete() && isTrusted && spinRule == null);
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
        long[] spinSpots = spinRule == null ? null : SpinSpots.of(spinRule, field, fits);
        boolean skyIsReached = false;
        for (int before = -1; before != floods && !isFinished(); ) {
            before = floods;
            skyIsReached = true;
            for (int left = known.orientationsAfter(startOrientation); left != 0; left &= left - 1) {
                int to = Integer.numberOfTrailingZeros(left);
                int top = Math.min(fits.stackHeight + known.fall(to), fits.height - 1);
                for (int y = 0; y <= top; y++) {
                    int row = ROWS_PER_Y * y + to;
                    long unreached = fits.row(row) & ~layer.reached[row];
                    long wanted = unreached | (spinSpots != null && row < spinSpots.length ? spinSpots[row] : 0);
                    if (wanted != 0) {
                        skyIsReached &= unreached == 0 || y < fits.stackHeight;
                        tryTurnsInto(layer, known.into(to), y, wanted);
                    }
                }
            }
        }
        return skyIsReached && layers.size() == 1;
    }

    private void tryTurnsInto(Layer layer, Outcome[] ways, int y, long wanted) {
        for (Outcome way : ways) {
            int row = ROWS_PER_Y * (y - way.dy()) + way.from();
            if (row >= 0 && row < fits.rows()) {
                long sources = way.dx() < 0 ? wanted << -way.dx() : wanted >>> way.dx();
                while ((sources & layer.untried[row]) != 0) {
                    tryTurnsAt(layer, row << 6 | Long.numberOfTrailingZeros(sources & layer.untried[row]));
                }
            }
        }
    }

    /** Goes from the bottom up, since what is still missing lies in the stack. Returns whether there were any. */
    private boolean tryTurns(Layer layer) {
        boolean tried = false;
        for (int row = 0; row <= layer.highestRow; row++) {
            while (layer.untried[row] != 0 && !isFinished()) {
                tryTurnsAt(layer, row << 6 | Long.numberOfTrailingZeros(layer.untried[row]));
                tried = true;
            }
        }
        return tried;
    }

    private void tryTurnsAt(Layer layer, int position) {
        layer.untried[position >>> 6] &= ~(1L << position);
        RotationSystem system = layer.system;
        for (int keys = layer.turnKeys; keys != 0 && !isFinished(); keys &= keys - 1) {
            Turn turn = Controls.turnOf(KEYS[Integer.numberOfTrailingZeros(keys)]);
            Rotation rotation = system.rotate(field, fits.piece(position), turn);
            int end = Controls.endOf(system, fits, position, turn, rotation);
            if (spinRule != null && rotation.turned() && fits.isResting(end)) {
                landings.add(end, spinRule.judge(field, rotation));
            }
            RotationSystem next = system.after(rotation);
            if (!isTrusted) {
                knowledge.check(
                        field,
                        Integer.lowestOneBit(keys),
                        position,
                        rotation.turned() ? end : FitMap.NOWHERE,
                        system.equals(next));
            }
            if (next != system || (layer.reached[end >>> 6] & 1L << end) == 0) {
                arrive(next, layer, end);
            }
        }
    }

    private void arrive(RotationSystem system, @Nullable Layer from, int position) {
        Layer layer = from != null && from.system == system ? from : layerOf(system);
        if (layer == null) {
            gaveUp = true;
            return;
        }
        flood(layer, position);
        // Turning again at once opens the other orientations while the piece is still high.
        int orientation = 1 << FitMap.orientation(position);
        if ((orientationsSeen & orientation) == 0 && !isFinished()) {
            orientationsSeen |= orientation;
            tryTurnsAt(layer, dropRule == DropRule.INSTANT_GRAVITY ? fits.landing(position) : position);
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
        Layer layer = new Layer(system, controls.turnKeys(system), fits.rows());
        layers.add(layer);
        return layer;
    }

    /** Adds all that the piece can shift and fall to from a position. Nothing rises, so one pass down is complete. */
    private void flood(Layer layer, int position) {
        floods++;
        layer.highestRow = Math.max(layer.highestRow, position >>> 6);
        long entering = 1L << position;
        long falling = 0;
        for (int row = position >>> 6; (entering | falling) != 0; row -= ROWS_PER_Y) {
            long open = fits.row(row);
            long resting = fits.resting(row);
            // Where the piece stays to be moved, and where a fall may end so that it can be moved again.
            long stays = dropRule == DropRule.INSTANT_GRAVITY ? resting : open;
            long stops = dropRule == DropRule.SOFT ? open : dropRule == DropRule.HARD ? 0 : resting;
            long known = layer.reached[row];
            long touched = entering | (falling & stops);
            long reached = known;
            for (long more = touched & stays & ~reached; more != 0; more = touched & stays & ~reached) {
                reached |= more;
                touched |= (more << 1 | more >>> 1) & open;
            }
            layer.reached[row] = reached;
            layer.untried[row] |= reached & ~known;
            long passing = (touched | falling) & ~known;
            if ((passing & resting) != 0) {
                landings.add(row, passing & resting);
            }
            falling = passing & ~resting;
            entering = 0;
        }
    }
}
