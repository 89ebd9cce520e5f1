package io.github.minokick.moves;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.internal.search.Controls;
import io.github.minokick.internal.search.Ending;
import io.github.minokick.internal.search.FitMap;
import io.github.minokick.internal.search.KeyReplay;
import io.github.minokick.internal.search.Search;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.systems.KickTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds every place where a piece can come to rest by shifts, drops and the system's turns, half turns included, and
 * the keys that lead there. It is immutable and safe to share between threads. Make one and keep it: a table's
 * search is compiled once it is in use. Nothing that your own system or spin rule answers outlives the call.
 *
 * <p>Any system works on any playfield within the size limits of {@link Board}, and the answers do not depend on which
 * search runs. The fastest serves a {@link KickTable} on a {@link Board} or {@link Grid}.
 *
 * <p>A search throws {@link BadInputException} if it meets a turn that ends where the piece does not fit, or if
 * {@link RotationSystem#after} leads to too many states: over 500,000 pairs of state and position. So does a call for
 * all paths, if they have over 8,000,000 keys.
 */
public final class MoveGenerator {
    private final Controls controls;
    private final @Nullable TableMoves tableMoves;

    private MoveGenerator(Controls controls) {
        this(controls, tableMovesFor(controls));
    }

    MoveGenerator(
            RotationSystem system, DropRule dropRule, @Nullable SpinRule spinRule, @Nullable TableMoves tableMoves) {
        this(new Controls(system, dropRule, spinRule, 0), tableMoves);
    }

    private MoveGenerator(Controls controls, @Nullable TableMoves tableMoves) {
        this.controls = controls;
        this.tableMoves = tableMoves;
    }

    private static @Nullable TableMoves tableMovesFor(Controls controls) {
        DropRule dropRule = controls.equivalentDropRule();
        return dropRule == null || controls.bansATurn()
                ? null
                : TableMoves.of(controls.system(), dropRule, controls.spinRule());
    }

    /** Returns a generator with {@link DropRule#SOFT}, no spin rule and every key. */
    public static MoveGenerator of(RotationSystem system) {
        return new MoveGenerator(new Controls(requireNonNull(system, "system"), DropRule.SOFT, null, 0));
    }

    /** Returns a generator like this one with another drop rule. */
    public MoveGenerator withDropRule(DropRule rule) {
        return new MoveGenerator(
                new Controls(controls.system(), requireNonNull(rule, "rule"), controls.spinRule(), controls.banned()));
    }

    /**
     * Returns a generator like this one that also finds each placement's best spin. A spin counts when the turn that
     * earns it leaves the piece at rest there.
     */
    public MoveGenerator withSpinRule(SpinRule rule) {
        return new MoveGenerator(
                new Controls(controls.system(), controls.dropRule(), requireNonNull(rule, "rule"), controls.banned()));
    }

    /**
     * Returns a generator like this one that also never presses the given keys. Its placements and their spins are
     * those that the other keys reach. The hard drop that ends a {@linkplain #finesse finesse} path is not a key, so
     * it stays.
     */
    public MoveGenerator withoutKeys(Key... keys) {
        int banned = controls.banned();
        for (Key key : keys) {
            banned |= Controls.bit(requireNonNull(key, "key"));
        }
        return new MoveGenerator(new Controls(controls.system(), controls.dropRule(), controls.spinRule(), banned));
    }

    /**
     * Returns the placements of a piece, usually a new one from {@link RotationSystem#spawn}. A start that does not
     * fit has none. For a piece already in play, make the generator from the system that it carries.
     */
    public Placements placements(Playfield field, Piece start) {
        Placements found = tableMoves != null && FitMap.isPlain(field) ? tableMoves.placements(field, start) : null;
        return found != null ? found : placementsOfAnySystem(field, start);
    }

    private Placements placementsOfAnySystem(Playfield field, Piece start) {
        Search search = Search.from(controls, field, start);
        return search == null ? Placements.none(start.type()) : search.placements(Placements::new);
    }

    /**
     * Returns the fewest keys that bring the piece to rest on the target's cells, with the best spin that they can
     * have. A last {@link Key#DROP} counts like any other key. It is empty if those cells are not a placement.
     */
    public Optional<KeyPath> path(Playfield field, Piece start, Piece target) {
        return pathTo(field, start, target, Ending.AT_REST);
    }

    /** Returns a {@linkplain #path path} to each placement, in the order of {@link #placements}, from one search. */
    public List<KeyPath> paths(Playfield field, Piece start) {
        return pathsToAll(field, start, Ending.AT_REST);
    }

    /**
     * Returns the keys that a player would press to lock the piece on the target's cells, with the best spin that they
     * can have. A hard drop follows the keys; it is free, and is not among them. They lower the piece only if the
     * cells or the spin cannot be had otherwise, and apart from that they are the fewest. It is empty if the piece
     * cannot lock there.
     */
    public Optional<KeyPath> finesse(Playfield field, Piece start, Piece target) {
        return pathTo(field, start, target, Ending.HARD_DROP);
    }

    /** Returns the {@linkplain #finesse finesse} for each placement, in the order of {@link #placements}. */
    public List<KeyPath> finessePaths(Playfield field, Piece start) {
        return pathsToAll(field, start, Ending.HARD_DROP);
    }

    /**
     * Presses keys in order, and returns where the piece is at first and after each: one position more than there are
     * keys. A key that is blocked leaves the piece where it is. Under 20G the first position is where the start lands.
     *
     * @throws BadInputException if the start does not fit, or a key is banned or not allowed by the drop rule
     */
    public List<Piece> replay(Playfield field, Piece start, List<Key> keys) {
        return KeyReplay.positions(controls, field, start, keys);
    }

    private Optional<KeyPath> pathTo(Playfield field, Piece start, Piece target, Ending ending) {
        Search search = Search.from(controls, field, start);
        if (search == null || !search.isResting(target)) {
            return Optional.empty();
        }
        Spin best = Spin.NONE;
        if (controls.spinsOf(start.type()) != null) {
            Placements placements = placements(field, start);
            best = placements.contains(target) ? placements.spinOf(target) : Spin.NONE;
        }
        return Optional.ofNullable(search.pathTo(target, best, ending)).map(MoveGenerator::keyPath);
    }

    private List<KeyPath> pathsToAll(Playfield field, Piece start, Ending ending) {
        Search search = Search.from(controls, field, start);
        List<KeyPath> paths = new ArrayList<>();
        if (search != null) {
            search.paths(ending).forEach(path -> paths.add(keyPath(path)));
        }
        return List.copyOf(paths);
    }

    private static KeyPath keyPath(Search.Path path) {
        return new KeyPath(path.piece(), path.spin(), path.keys());
    }

    MoveGenerator withoutSpins() {
        Controls plain = new Controls(controls.system(), controls.dropRule(), null, controls.banned());
        return new MoveGenerator(plain, tableMoves == null ? null : tableMoves.withoutSpins());
    }

    /** Returns the bit-parallel search, or null if it does not serve this generator. */
    @Nullable
    TableMoves tableMoves() {
        return tableMoves;
    }
}
