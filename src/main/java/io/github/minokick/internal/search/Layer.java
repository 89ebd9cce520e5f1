package io.github.minokick.internal.search;

import io.github.minokick.RotationSystem;
import io.github.minokick.moves.DropRule;
import org.jspecify.annotations.Nullable;

/**
 * The positions that a piece has reached while its system is in one state that remembers no place. Shifts and drops
 * move a whole word of them at once.
 *
 * <p>A state that does remember where its turn left the piece, its home, is this layer's state everywhere else. So its
 * piece joins the layer, but the layer's turns are withheld at the home until the row is entered in some other way.
 */
final class Layer {
    final RotationSystem system;
    final int turnKeys;
    final long[] reached;

    /** The reached positions whose turns are still to be tried. */
    final long[] untried;

    int highestWord;

    private final FitMap fits;
    private final DropRule dropRule;
    private final Landings landings;

    /** Positions that the piece has come to, but not yet been moved from. They lie between two words. */
    private final long[] arrivals;

    private int lowestArrival = Integer.MAX_VALUE;
    private int highestArrival = -1;
    private long @Nullable [] withheld;

    Layer(RotationSystem system, int turnKeys, FitMap fits, DropRule dropRule, Landings landings) {
        this.system = system;
        this.turnKeys = turnKeys;
        this.fits = fits;
        this.dropRule = dropRule;
        this.landings = landings;
        reached = new long[fits.words()];
        untried = new long[fits.words()];
        arrivals = new long[fits.words()];
    }

    /** Tells whether arriving at a position could change anything. */
    boolean lacks(int position) {
        return (reached[position >>> 6] & 1L << position) == 0 || withheld != null;
    }

    void arrive(int position) {
        arrivals[position >>> 6] |= 1L << position;
        lowestArrival = Math.min(lowestArrival, position >>> 6);
        highestArrival = Math.max(highestArrival, position >>> 6);
    }

    void arriveAtHome(int home) {
        flood();
        int word = home >>> 6;
        boolean withholds = (reached[word] & 1L << home) == 0 || withholds(home);
        if (withholds || (withheld != null && withheld[word] != 0)) {
            arrive(home);
            flood();
        }
        if (withholds) {
            withheld = withheld == null ? new long[reached.length] : withheld;
            withheld[word] |= 1L << home;
            untried[word] &= ~(1L << home);
        }
    }

    boolean withholds(int position) {
        return withheld != null && (withheld[position >>> 6] & 1L << position) != 0;
    }

    /** Returns the positions of a word that shifts lead to from some others, without a fall. */
    long rowsOf(int word, long positions) {
        long stays = stays(word);
        long rows = 0;
        for (long more = positions & stays; more != 0; more = (more << 1 | more >>> 1) & stays & ~rows) {
            rows |= more;
        }
        return rows;
    }

    /** Returns where in a word the piece stays to be moved. */
    private long stays(int word) {
        return dropRule == DropRule.INSTANT_GRAVITY ? fits.resting(word) : fits.word(word);
    }

    /** Adds all that the arrivals can shift and fall to, and returns whether there were any. */
    boolean flood() {
        if (highestArrival < 0) {
            return false;
        }
        highestWord = Math.max(highestWord, highestArrival);
        for (int part = 0; part < fits.lanes.words(1); part++) {
            floodDown(highestArrival - part);
        }
        lowestArrival = Integer.MAX_VALUE;
        highestArrival = -1;
        return true;
    }

    /** Nothing rises, so one pass down from a word is complete. */
    private void floodDown(int top) {
        int step = fits.lanes.words(1);
        long falling = 0;
        for (int word = top; word >= lowestArrival || falling != 0; word -= step) {
            long open = fits.word(word);
            long resting = fits.resting(word);
            long stays = stays(word);
            // Where a fall may end so that the piece can be moved again.
            long stops = dropRule == DropRule.SOFT ? open : dropRule == DropRule.HARD ? 0 : resting;
            long touched = arrivals[word] | (falling & stops);
            arrivals[word] = 0;
            if (withheld != null && withheld[word] != 0) {
                long released = withheld[word] & rowsOf(word, touched);
                withheld[word] &= ~released;
                untried[word] |= released;
            }
            long known = reached[word];
            long now = known;
            for (long more = touched & stays & ~now; more != 0; more = touched & stays & ~now) {
                now |= more;
                touched |= (more << 1 | more >>> 1) & open;
            }
            reached[word] = now;
            untried[word] |= now & ~known;
            long passing = (touched | falling) & ~known;
            if ((passing & resting) != 0) {
                landings.add(word, passing & resting);
            }
            falling = passing & ~resting;
        }
    }
}
