package io.github.minokick.systems;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.model.PackedRotation;
import io.github.minokick.internal.model.Spawns;
import io.github.minokick.internal.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A rotation system that is nothing but data: for each transition, a base shift and a fixed list of kicks. A turn
 * changes the orientation, moves the centre by the base shift, and takes the first kick with which the piece fits.
 *
 * <p>{@code system instanceof KickTable} is how code asks whether a system has fixed lists. Tables are immutable, and
 * equal when their names, lists and spawn positions are.
 */
public final class KickTable implements RotationSystem {
    private final String name;
    private final Set<Turn> turns;
    private final Map<Transition, KickList> lists;
    private final List<Piece> spawns;
    private final KickEngine engine;

    /** Worked out when first asked for, as a string's is; 0 until then. */
    private int hash;

    /** Only searches ask for it. It is immutable, so a race between threads costs at most a second copy. */
    private @Nullable Declaration declaration;

    KickTable(String name, Set<Turn> turns, Map<Transition, KickList> lists, List<Piece> spawns) {
        this.name = name;
        this.turns = turns;
        this.lists = Map.copyOf(lists);
        this.spawns = List.copyOf(spawns);
        this.engine = new KickEngine(lists);
    }

    /**
     * Starts an empty table.
     *
     * @param yAxis which way y points in the offsets that the builder will be given
     * @throws BadInputException if the name is blank
     */
    public static KickTableBuilder builder(String name, YAxis yAxis) {
        return new KickTableBuilder(name, yAxis);
    }

    /**
     * Starts a changed copy of this table.
     *
     * @param yAxis which way y points in the offsets that the builder will be given
     * @throws BadInputException if the name is blank
     */
    public KickTableBuilder toBuilder(String name, YAxis yAxis) {
        return new KickTableBuilder(name, yAxis).load(lists, spawns);
    }

    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        return new PackedRotation(piece, resolve(field, piece, turn));
    }

    long resolve(Playfield field, Piece piece, Turn turn) {
        return engine.resolve(field, piece, turn);
    }

    /**
     * Returns how the centre moves in the unkicked turn, y upward. Under SRS it is zero for all but I and O.
     *
     * @throws BadInputException if this table lacks the transition's turn
     */
    public Offset baseShift(Transition transition) {
        return list(transition).baseShift();
    }

    /**
     * Returns the kicks in the order they are tried, y upward, the usual leading (0,0) included.
     *
     * @throws BadInputException if this table lacks the transition's turn
     */
    public List<Offset> kicks(Transition transition) {
        return list(transition).kicks();
    }

    /**
     * Tells whether a test, counted from 0, {@linkplain Rotation#upgradesSpin upgrades a T-spin}. One that the
     * list lacks does not.
     *
     * @throws BadInputException if this table lacks the transition's turn
     */
    public boolean upgradesSpin(Transition transition, int test) {
        return list(transition).upgrading().contains(test);
    }

    /** Returns a copy with only the wanted kicks, or nothing if that would leave a list empty. */
    Optional<KickTable> keeping(String newName, Predicate<Offset> wanted) {
        Map<Transition, KickList> kept = new HashMap<>(lists);
        kept.replaceAll((transition, list) -> list.keeping(wanted));
        return kept.values().stream().anyMatch(list -> list.kicks().isEmpty())
                ? Optional.empty()
                : Optional.of(new KickTable(newName, turns, kept, spawns));
    }

    private KickList list(Transition transition) {
        KickList list = lists.get(transition);
        if (list == null) {
            throw new BadInputException(
                    Text.quote(name) + " has no half turn, so no list for " + transition + "; check turns() first");
        }
        return list;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Set<Turn> turns() {
        return turns;
    }

    /** Declares each transition's tests, in their order. */
    @Override
    public Declaration declaration() {
        Declaration known = declaration;
        if (known == null) {
            known = Declaration.of((piece, turn) -> {
                Transition transition = new Transition(piece.type(), piece.orientation(), turn);
                return turns.contains(turn) ? list(transition).positions(piece, transition.to()) : List.of();
            });
            declaration = known;
        }
        return known;
    }

    @Override
    public Piece spawn(Tetromino type, Playfield field) {
        return Spawns.adapt(this, spawns.get(type.ordinal()), field);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof KickTable table
                        && name.equals(table.name)
                        && lists.equals(table.lists)
                        && spawns.equals(table.spawns));
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            known = name.hashCode() * 31 + lists.hashCode();
            hash = known;
        }
        return known;
    }

    /** Returns the name. */
    @Override
    public String toString() {
        return name;
    }
}
