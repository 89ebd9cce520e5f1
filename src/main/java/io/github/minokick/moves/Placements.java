package io.github.minokick.moves;

import io.github.minokick.BadInputException;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.kernel.Footprints;
import io.github.minokick.internal.kernel.PlacementSets;
import io.github.minokick.internal.kernel.RowPacking;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.spin.Spin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every place where one piece can come to rest, each set of cells once. It is immutable, and equal to another that
 * holds the same placements. They come in order of orientation, then from the bottom up, then from left to right.
 *
 * <p>{@link #size} and {@link #visit} allocate nothing. Iterating makes a {@link Placement} for each.
 */
public final class Placements implements Iterable<Placement> {
    /** Takes placements apart, so that no object has to be made for them. */
    @FunctionalInterface
    public interface Visitor {
        /** Receives one placement: the orientation and centre of its {@linkplain Placement#piece piece}, and its spin. */
        void accept(Orientation orientation, int x, int y, Spin spin);
    }

    private static final long[] NO_WORDS = {};

    private final Tetromino type;
    private final RowPacking packing;

    /** The row at which every set starts. */
    private final int base;

    private final int words;
    private final int size;

    /** See {@link PlacementSets}. */
    private final long[] sets;

    Placements(Tetromino type, RowPacking packing, int base, int words, int size, long[] sets) {
        this.type = type;
        this.packing = packing;
        this.base = base;
        this.words = words;
        this.size = size;
        this.sets = sets;
    }

    static Placements none(Tetromino type) {
        return new Placements(type, RowPacking.of(Limits.STANDARD_WIDTH), 0, 0, 0, NO_WORDS);
    }

    /** Returns the number of placements, which is 0 if the start did not fit. */
    public int size() {
        return size;
    }

    /**
     * Returns one placement, counting from 0 in the usual order. To go through them all, {@link #visit} is faster.
     *
     * @throws IndexOutOfBoundsException unless the index is at least 0 and below {@link #size}
     */
    public Placement get(int index) {
        if (index < 0 || index >= size) {
            throw new IndexOutOfBoundsException("index is " + index + ", but there are " + size + " placements");
        }
        int footprint = 0;
        int word = 0;
        int skipped = index;
        long positions = word(Spin.NONE, 0, 0);
        while (skipped >= Long.bitCount(positions)) {
            skipped -= Long.bitCount(positions);
            if (++word == words) {
                word = 0;
                footprint++;
            }
            positions = word(Spin.NONE, footprint, word);
        }
        for (; skipped > 0; skipped--) {
            positions &= positions - 1;
        }
        int bit = Long.numberOfTrailingZeros(positions);
        return new Placement(
                Piece.ofBounds(
                        type, Footprints.orientation(footprint), packing.xOf(bit), base + packing.yOf(word, bit)),
                spinAt(word(Spin.MINI, footprint, word), word(Spin.FULL, footprint, word), 1L << bit));
    }

    /** Tells whether some placement covers exactly this piece's cells, whichever way the piece faces. */
    public boolean contains(Piece piece) {
        return isInRange(piece) && (word(Spin.NONE, Footprints.of(piece), wordOf(piece)) & bitOf(piece)) != 0;
    }

    /**
     * Tells whether the piece can come to rest exactly like this, facing this way. It differs from {@link #contains}
     * only for I, S, Z and O, which cover the same cells in more than one orientation but kick differently in each.
     * {@link #equals} takes no account of it.
     */
    public boolean containsExactly(Piece piece) {
        return isInRange(piece) && (sets[piece.orientation().ordinal() * words + wordOf(piece)] & bitOf(piece)) != 0;
    }

    /**
     * Returns the spin of the placement on this piece's cells, whichever way the piece faces.
     *
     * @throws BadInputException if those cells are not a placement
     */
    public Spin spinOf(Piece piece) {
        if (!contains(piece)) {
            throw new BadInputException(
                    piece + " is not among these placements; ask only about a piece for which contains(piece) is true");
        }
        int footprint = Footprints.of(piece);
        int word = wordOf(piece);
        return spinAt(word(Spin.MINI, footprint, word), word(Spin.FULL, footprint, word), bitOf(piece));
    }

    /** Returns the placements whose cells all lie below row {@code y}: {@code below(4)} suits a four-row clear. */
    public Placements below(int y) {
        int limit = Math.max(0, Math.min(y, Limits.MAX_HEIGHT));
        long[] kept = sets.clone();
        for (int set = 0; set * words < kept.length; set++) {
            int rows = limit
                    - base
                    - Shapes.height(Shapes.of(type, Footprints.orientation(set % PlacementSets.ORIENTATIONS)))
                    + 1;
            for (int word = 0; word < words; word++) {
                kept[set * words + word] &= packing.lowestRows(rows - word * packing.rowsPerWord);
            }
        }
        return new Placements(type, packing, base, words, PlacementSets.countDistinct(type, kept, words), kept);
    }

    /** Hands each placement to the visitor, in order. */
    public void visit(Visitor visitor) {
        for (int footprint = 0; footprint < Footprints.count(type); footprint++) {
            Orientation orientation = Footprints.orientation(footprint);
            int shape = Shapes.of(type, orientation);
            for (int word = 0; word < words; word++) {
                long minis = word(Spin.MINI, footprint, word);
                long fulls = word(Spin.FULL, footprint, word);
                for (long left = word(Spin.NONE, footprint, word); left != 0; left &= left - 1) {
                    int bit = Long.numberOfTrailingZeros(left);
                    visitor.accept(
                            orientation,
                            packing.xOf(bit) - Shapes.minX(shape),
                            base + packing.yOf(word, bit) - Shapes.minY(shape),
                            spinAt(minis, fulls, 1L << bit));
                }
            }
        }
    }

    private boolean isInRange(Piece piece) {
        return piece.type() == type
                && piece.minX() >= 0
                && piece.minX() < packing.width
                && piece.minY() >= base
                && piece.minY() < base + words * packing.rowsPerWord;
    }

    private int wordOf(Piece piece) {
        return packing.wordOf(piece.minY() - base);
    }

    private long bitOf(Piece piece) {
        return packing.bitOf(piece.minX(), piece.minY() - base);
    }

    /** Returns a word of the positions that earn a spin; for {@link Spin#NONE}, of all positions. */
    private long word(Spin group, int footprint, int word) {
        return PlacementSets.index(group, 0, words) < sets.length
                ? PlacementSets.merged(type, sets, group, words, footprint, word)
                : 0;
    }

    private static Spin spinAt(long minis, long fulls, long position) {
        if (((minis | fulls) & position) == 0) {
            return Spin.NONE;
        }
        return (fulls & position) != 0 ? Spin.FULL : Spin.MINI;
    }

    /** Returns the placements as an unmodifiable list, in order. */
    public List<Placement> toList() {
        List<Placement> list = new ArrayList<>(size);
        visit((orientation, x, y, spin) -> list.add(new Placement(Piece.of(type, orientation, x, y), spin)));
        return Collections.unmodifiableList(list);
    }

    @Override
    public Iterator<Placement> iterator() {
        return toList().iterator();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Placements placements && toList().equals(placements.toList());
    }

    @Override
    public int hashCode() {
        return toList().hashCode();
    }

    @Override
    public String toString() {
        return toList().toString();
    }
}
