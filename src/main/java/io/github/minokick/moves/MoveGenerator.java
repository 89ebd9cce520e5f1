package io.github.minokick.moves;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.internal.model.Limits;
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

    private final RotationSystem system;
    private final DropRule dropRule;
    private final @Nullable SpinRule spinRule;
    private final @Nullable TableMoves tableMoves;

    private MoveGenerator(RotationSystem system, DropRule dropRule, @Nullable SpinRule spinRule) {
        this(system, dropRule, spinRule, TableMoves.of(system, dropRule, spinRule));
    }

    MoveGenerator(
            RotationSystem system, DropRule dropRule, @Nullable SpinRule spinRule, @Nullable TableMoves tableMoves) {
        this.system = system;
        this.dropRule = dropRule;
        this.spinRule = spinRule;
        this.tableMoves = tableMoves;
    }

    /** Returns a generator with {@link DropRule#SOFT} and no spin rule. */
    public static MoveGenerator of(RotationSystem system) {
        return new MoveGenerator(requireNonNull(system, "system"), DropRule.SOFT, null);
    }

    /** Returns a generator like this one with another drop rule. */
    public MoveGenerator withDropRule(DropRule rule) {
        return new MoveGenerator(system, requireNonNull(rule, "rule"), spinRule);
    }

    /**
     * Returns a generator like this one that also finds each placement's best spin. A spin counts when the turn that
     * earns it leaves the piece at rest there.
     */
    public MoveGenerator withSpinRule(SpinRule rule) {
        return new MoveGenerator(system, dropRule, requireNonNull(rule, "rule"));
    }

    /**
     * Returns the placements of a piece, usually a new one from {@link RotationSystem#spawn}. A start that does not
     * fit has none. For a piece already in play, make the generator from the system that it carries.
     */
    public Placements placements(Playfield field, Piece start) {
        return tableMoves != null && TableMoves.serves(field)
                ? tableMoves.placements(field, start)
                : searchPlainly(field, start, PlainSearch.Purpose.PLACEMENTS).placements(start);
    }

    /**
     * Returns the fewest keys that bring the piece to rest on the target's cells, with the best spin that they can
     * have. It is empty if those cells are not a placement. This always takes the plain search, so ask it only for the
     * placement that you have chosen.
     */
    public Optional<KeyPath> path(Playfield field, Piece start, Piece target) {
        return Optional.ofNullable(
                searchPlainly(field, start, PlainSearch.Purpose.PATHS).pathTo(target));
    }

    /** Returns a {@linkplain #path path} to each placement, in the order of {@link #placements}, from one search. */
    public List<KeyPath> paths(Playfield field, Piece start) {
        PlainSearch search = searchPlainly(field, start, PlainSearch.Purpose.PATHS);
        List<KeyPath> paths = new ArrayList<>();
        for (Placement placement : search.placements(start)) {
            paths.add(requireNonNull(search.pathTo(placement.piece())));
        }
        return List.copyOf(paths);
    }

    private PlainSearch searchPlainly(Playfield field, Piece start, PlainSearch.Purpose purpose) {
        Limits.checkSize(field.width(), field.height());
        return new PlainSearch(field, dropRule, spinRule == null ? NO_SPINS : spinRule).run(system, start, purpose);
    }

    /** Returns the bit-parallel search, or null if it does not serve this generator. */
    @Nullable
    TableMoves tableMoves() {
        return tableMoves;
    }
}
