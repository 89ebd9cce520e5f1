package io.github.minokick.moves;

import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.spin.Spin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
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

    private static final Spin[] SPINS = Spin.values();
    private static final long[] NO_WORDS = {};

    private final Tetromino type;
    private final Layout layout;
    private final int words;
    private final int size;

    /** A packed set of {@code words} words for each footprint, and perhaps some words that mean nothing. */
    private final long[] positions;

    /** Empty, or two arrays like {@code positions} end to end: the minis, then the full spins. */
    private final long[] spins;

    Placements(Tetromino type, Layout layout, int words, int size, long[] positions) {
        this(type, layout, words, size, positions, NO_WORDS);
    }

    private Placements(Tetromino type, Layout layout, int words, int size, long[] positions, long[] spins) {
        this.type = type;
        this.layout = layout;
        this.words = words;
        this.size = size;
        this.positions = positions;
        this.spins = spins;
    }

    static Placements none(Tetromino type) {
        return new Placements(type, Layout.of(Limits.STANDARD_WIDTH), 0, 0, NO_WORDS);
    }

    /** Packs canonical pieces and their spins. */
    static Placements of(Tetromino type, Layout layout, Map<Piece, Spin> found) {
        int top = found.keySet().stream().mapToInt(Piece::minY).max().orElse(0);
        int words = layout.wordOf(top) + 1;
        Placements placements =
                new Placements(type, layout, words, found.size(), new long[Footprints.count(type) * words]);
        for (Piece piece : found.keySet()) {
            placements.positions[placements.indexOf(piece)] |= placements.bitOf(piece);
        }
        return placements.withSpins(found);
    }

    /** Returns these placements with the spins of those that have one. */
    Placements withSpins(Map<Piece, Spin> found) {
        long[] marks = new long[2 * positions.length];
        found.forEach((piece, spin) -> {
            if (spin != Spin.NONE) {
                marks[(spin.ordinal() - 1) * positions.length + indexOf(piece)] |= bitOf(piece);
            }
        });
        return new Placements(type, layout, words, size, positions, marks);
    }

    private int indexOf(Piece piece) {
        return Footprints.of(piece) * words + layout.wordOf(piece.minY());
    }

    private long bitOf(Piece piece) {
        return layout.bitOf(piece.minX(), piece.minY());
    }

    /** Returns the number of placements, which is 0 if the start did not fit. */
    public int size() {
        return size;
    }

    /** Tells whether some placement covers exactly this piece's cells, whichever way the piece faces. */
    public boolean contains(Piece piece) {
        return piece.type() == type
                && piece.minX() >= 0
                && piece.minX() < layout.width
                && piece.minY() >= 0
                && piece.minY() < words * layout.rowsPerWord
                && (positions[indexOf(piece)] & bitOf(piece)) != 0;
    }

    /** Hands each placement to the visitor, in order. */
    public void visit(Visitor visitor) {
        int index = 0;
        for (int footprint = 0; footprint < Footprints.count(type); footprint++) {
            Orientation orientation = Footprints.orientation(footprint);
            int shape = Shapes.of(type, orientation);
            for (int word = 0; word < words; word++, index++) {
                for (long left = positions[index]; left != 0; left &= left - 1) {
                    int bit = Long.numberOfTrailingZeros(left);
                    visitor.accept(
                            orientation,
                            layout.xOf(bit) - Shapes.minX(shape),
                            layout.yOf(word, bit) - Shapes.minY(shape),
                            spinAt(index, bit));
                }
            }
        }
    }

    private Spin spinAt(int index, int bit) {
        if (spins.length == 0) {
            return Spin.NONE;
        }
        return SPINS[(int) ((spins[index] >>> bit) & 1) + 2 * (int) ((spins[positions.length + index] >>> bit) & 1)];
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
