package io.github.minokick.polyomino;

import io.github.minokick.BadInputException;
import io.github.minokick.RotationSystem;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The built-in sets of shapes. Each has the seven tetrominoes too, and is made on first use. An id never changes its
 * answers.
 */
public final class PolySystems {
    private static final Map<String, Supplier<PolySystem>> RECIPES = new LinkedHashMap<>();
    private static final Map<String, PolySystem> MADE = new ConcurrentHashMap<>();

    static {
        RECIPES.put("trs", TechminoSets::trs);
        RECIPES.put("srs-techmino", TechminoSets::srs);
        RECIPES.put("srs-nullpomino-180", SmallPieceSets::nullpomino);
        RECIPES.put("srs-plus", () -> SmallPieceSets.tetrioSrs(RotationSystems.srsPlus()));
        RECIPES.put("srs-tetrio-180", () -> SmallPieceSets.tetrioSrs(RotationSystems.srsTetrio180()));
        RECIPES.put("srs-x", SmallPieceSets::tetrioSrsX);
    }

    private PolySystems() {}

    /**
     * Returns the built-in set with this id, in either case. The id of any other {@link KickTable} gives
     * {@linkplain PolySystem#of its seven tetrominoes}.
     *
     * @throws BadInputException listing the ids of the sets, if it is neither
     */
    public static PolySystem named(String id) {
        String key = PolySystem.key(id);
        Supplier<PolySystem> recipe = RECIPES.get(key);
        if (recipe != null) {
            return MADE.computeIfAbsent(key, unused -> recipe.get());
        }
        RotationSystem system;
        try {
            system = RotationSystems.named(id);
        } catch (BadInputException e) {
            throw refusal("unknown system " + Input.quote(id));
        }
        if (system instanceof KickTable table) {
            return PolySystem.of(table);
        }
        throw refusal("system " + Input.quote(id) + " has no fixed kick lists");
    }

    private static BadInputException refusal(String fault) {
        return new BadInputException(fault + "; use one of: " + String.join(", ", RECIPES.keySet())
                + ", or for the tetrominoes alone the id of any kick table");
    }

    /**
     * Returns {@code trs}: Techmino's default system, with the 18 one-sided pentominoes and the small pieces I3, C, I2
     * and O1. Z5, S5, I5 and I3 have no half turn, and X moves whenever it turns.
     */
    public static PolySystem trs() {
        return named("trs");
    }

    /** Returns {@code srs-techmino}: the shapes of {@link #trs}, kicked as SRS kicks T, with unkicked half turns. */
    public static PolySystem srsTechmino() {
        return named("srs-techmino");
    }

    /**
     * Returns {@code srs-nullpomino-180}: NullpoMino's small pieces I1, I2, I3 and L3, and the big form of those and of
     * each tetromino, such as {@code big-T}.
     */
    public static PolySystem srsNullpomino180() {
        return named("srs-nullpomino-180");
    }

    /** Returns {@code srs-plus}: TETR.IO's SRS+, with I1, I2, I3, L3, I5 and the 4x2 block OO. */
    public static PolySystem srsPlus() {
        return named("srs-plus");
    }

    /** Returns {@code srs-tetrio-180}: TETR.IO's SRS, which differs from {@link #srsPlus} only for the tetrominoes. */
    public static PolySystem srsTetrio180() {
        return named("srs-tetrio-180");
    }

    /** Returns {@code srs-x}: TETR.IO's SRS-X, with the shapes of {@link #srsPlus} and longer half-turn kicks. */
    public static PolySystem srsX() {
        return named("srs-x");
    }
}
