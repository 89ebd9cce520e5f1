package io.github.minokick.moves;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.SnugSpinRule;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.systems.KickTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds every place where a piece can come to rest by shifts, drops and the system's turns, half turns included. It is
 * immutable and safe to share between threads.
 *
 * <p>Any system works on any playfield within the size limits of {@link Board}, and the answers do not depend on which
 * search runs. A {@link KickTable} on a {@link Board} or {@link Grid} is searched bit-parallel, which is hundreds of
 * times faster than the plain search that serves the rest.
 *
 * <p>Every search throws {@link BadInputException} if the system turns a piece to where it does not fit, or if its
 * {@link RotationSystem#after} makes so many unequal states that the search passes 500,000 of them (or 8 for each
 * cell, on a field where that is more).
 */
public final class MoveGenerator {
    private static final SpinRule NO_SPINS = (field, rotation) -> Spin.NONE;
    private static final ThreadLocal<Workspace> WORKSPACE = ThreadLocal.withInitial(Workspace::new);

    private final RotationSystem system;
    private final DropRule dropRule;
    private final @Nullable SpinRule spinRule;
    private final @Nullable TableSearches searches;

    MoveGenerator(
            RotationSystem system, DropRule dropRule, @Nullable SpinRule spinRule, @Nullable TableSearches searches) {
        this.system = system;
        this.dropRule = dropRule;
        this.spinRule = spinRule;
        this.searches = searches;
    }

    /** Returns a generator with {@link DropRule#SOFT} and no spin rule. */
    public static MoveGenerator of(RotationSystem system) {
        TableSearches searches = system instanceof KickTable table ? TableSearches.of(table) : null;
        return new MoveGenerator(requireNonNull(system, "system"), DropRule.SOFT, null, searches);
    }

    /** Returns a generator like this one with another drop rule. */
    public MoveGenerator withDropRule(DropRule rule) {
        return new MoveGenerator(system, requireNonNull(rule, "rule"), spinRule, searches);
    }

    /**
     * Returns a generator like this one that also finds each placement's best spin. A spin counts when the turn that
     * earns it leaves the piece at rest there.
     */
    public MoveGenerator withSpinRule(SpinRule rule) {
        return new MoveGenerator(system, dropRule, requireNonNull(rule, "rule"), searches);
    }

    /**
     * Returns the placements of a piece, usually a new one from {@link RotationSystem#spawn}. A start that does not
     * fit has none. For a piece already in play, make the generator from the system that it carries.
     */
    public Placements placements(Playfield field, Piece start) {
        if (searches != null && system instanceof KickTable table) {
            Playfield packed = field instanceof Grid ? Board.copyOf(field) : field;
            if (packed instanceof PackedBoard board) {
                return board.fits(start)
                        ? searchInBits(table, searches.of(table, start.type(), board.width()), board, start)
                        : Placements.none(start.type());
            }
        }
        return searchPlainly(field, start, PlainSearch.Goal.PLACEMENTS).placements(start);
    }

    private Placements searchInBits(KickTable table, BitSearch search, PackedBoard board, Piece start) {
        Workspace space = WORKSPACE.get();
        Layout layout = search.rules.layout;
        space.load(layout, board);
        int orientation = start.orientation().ordinal();
        // A user's rule may see a spin above the stack, where the usual search does not track what is reached.
        int count = spinRule == null || spinRule instanceof SnugSpinRule
                ? search.search(space, dropRule, orientation, start.minX(), start.minY())
                : search.searchFromStart(space, dropRule, orientation, start.minX(), start.minY());
        Placements placements = new Placements(start.type(), layout, space.words, count, space.copyOfFound());
        return spinRule == null
                ? placements
                : new SpinFinder(table, search.rules, board, space).addSpins(placements, spinRule);
    }

    /**
     * Returns the fewest keys that bring the piece to rest on the target's cells, with the best spin that they can
     * have. It is empty if those cells are not a placement. This always takes the plain search, so ask it only for the
     * placement that you have chosen.
     */
    public Optional<KeyPath> path(Playfield field, Piece start, Piece target) {
        return Optional.ofNullable(
                searchPlainly(field, start, PlainSearch.Goal.PATHS).pathTo(target));
    }

    /** Returns a {@linkplain #path path} to each placement, in the order of {@link #placements}, from one search. */
    public List<KeyPath> paths(Playfield field, Piece start) {
        PlainSearch search = searchPlainly(field, start, PlainSearch.Goal.PATHS);
        List<KeyPath> paths = new ArrayList<>();
        for (Placement placement : search.placements(start)) {
            paths.add(requireNonNull(search.pathTo(placement.piece())));
        }
        return List.copyOf(paths);
    }

    private PlainSearch searchPlainly(Playfield field, Piece start, PlainSearch.Goal goal) {
        Limits.checkSize(field.width(), field.height());
        return new PlainSearch(field, dropRule, spinRule == null ? NO_SPINS : spinRule).run(system, start, goal);
    }

    DropRule dropRule() {
        return dropRule;
    }

    /** Returns the bit-parallel search for a piece, or null if the system has no fixed lists. */
    @Nullable
    BitSearch bitSearch(Tetromino type, int width) {
        return searches != null && system instanceof KickTable table ? searches.of(table, type, width) : null;
    }
}
