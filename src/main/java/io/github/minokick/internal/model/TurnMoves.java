package io.github.minokick.internal.model;

import io.github.minokick.BadInputException;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Every way in which a turn may move one type of piece, sorted for searching. Orientations are ordinals. It is
 * immutable, and callers must not change the arrays that it returns.
 */
public final class TurnMoves {
    private static final int ORIENTATIONS = Orientation.values().length;
    private static final Turn[] TURNS = Turn.values();

    /** A turn between two orientations, and how far it moves the piece's lower left bound. */
    public record Move(Turn turn, int from, int to, int dx, int dy) {
        public static Move of(Turn turn, Piece start, Piece end) {
            return new Move(
                    turn,
                    start.orientation().ordinal(),
                    end.orientation().ordinal(),
                    end.minX() - start.minX(),
                    end.minY() - start.minY());
        }
    }

    private final Set<Move> all;
    private final Move[][] from = new Move[ORIENTATIONS * TURNS.length][];
    private final Move[][] into = new Move[ORIENTATIONS][];
    private final int[] falls = new int[ORIENTATIONS];
    private final int deepestFall;

    /** By orientation, a bit for each that one or more turns may lead to, and for itself. */
    private final int[] connected = {1, 2, 4, 8};

    /** All other fields are final, so a race between threads costs at most a second copy. */
    private @Nullable TurnMoves bothWays;

    private TurnMoves(Set<Move> all) {
        this.all = all;
        for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
            int facing = orientation;
            into[facing] = all.stream().filter(move -> move.to() == facing).toArray(Move[]::new);
            for (Turn turn : TURNS) {
                from[facing * TURNS.length + turn.ordinal()] = all.stream()
                        .filter(move -> move.from() == facing && move.turn() == turn)
                        .toArray(Move[]::new);
            }
            for (Move move : all) {
                connected[move.from()] |= connected[move.to()];
                falls[move.from()] = Math.max(falls[move.from()], -move.dy());
            }
        }
        deepestFall = Arrays.stream(falls).max().orElse(0);
    }

    static TurnMoves of(Tetromino type, BiFunction<Piece, Turn, List<Piece>> ends) {
        Set<Move> all = new LinkedHashSet<>();
        for (Orientation orientation : Orientation.values()) {
            Piece start = Piece.of(type, orientation, 0, 0);
            for (Turn turn : TURNS) {
                for (Piece end : ends.apply(start, turn)) {
                    if (end.type() != type) {
                        throw new BadInputException("the declaration turns " + start + " " + turn.id() + " to " + end
                                + "; a turn must keep the type");
                    }
                    all.add(Move.of(turn, start, end));
                }
            }
        }
        return new TurnMoves(all);
    }

    /** Returns these moves, and each backward by the opposite turn. */
    TurnMoves bothWays() {
        TurnMoves known = bothWays;
        if (known == null) {
            Set<Move> both = new LinkedHashSet<>(all);
            for (Move move : all) {
                both.add(new Move(move.turn().opposite(), move.to(), move.from(), -move.dx(), -move.dy()));
            }
            known = new TurnMoves(both);
            bothWays = known;
        }
        return known;
    }

    /** Returns the moves of one turn in the order in which they were declared. */
    public Move[] from(int orientation, Turn turn) {
        return from[orientation * TURNS.length + turn.ordinal()];
    }

    public Move[] into(int orientation) {
        return into[orientation];
    }

    /** Returns how far a turn from an orientation can lower a piece. */
    public int fall(int orientation) {
        return falls[orientation];
    }

    public int deepestFall() {
        return deepestFall;
    }

    /** Returns a bit for each orientation that a piece may ever take after this one. */
    public int orientationsAfter(int orientation) {
        return connected[orientation];
    }

    public boolean contains(Move move) {
        return all.contains(move);
    }
}
