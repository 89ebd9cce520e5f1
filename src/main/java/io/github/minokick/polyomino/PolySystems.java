package io.github.minokick.polyomino;

import io.github.minokick.BadInputException;
import io.github.minokick.RotationSystem;
import io.github.minokick.internal.text.Text;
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
     * {@linkplain PolySystem#of its seven tetrominoes}. Beside {@link #trs} and {@link #srsTechmino}, the sets are:
     *
     * <ul>
     *   <li>{@code srs-nullpomino-180}: NullpoMino's I1, I2, I3 and L3, and each piece's big form, such as {@code big-T}
     *   <li>{@code srs-plus}, {@code srs-tetrio-180}, {@code srs-x}: TETR.IO's I1, I2, I3, L3, I5 and the 4x2 block OO
     * </ul>
     *
     * @throws BadInputException listing the ids of the sets, if it is neither
     */
    public static PolySystem named(String id) {
        String key = Text.keyword(id);
        Supplier<PolySystem> recipe = RECIPES.get(key);
        if (recipe != null) {
            return MADE.computeIfAbsent(key, unused -> recipe.get());
        }
        RotationSystem system;
        try {
            system = RotationSystems.named(id);
        } catch (BadInputException e) {
            throw refusal("unknown system " + Text.quote(id));
        }
        if (system instanceof KickTable table) {
            return PolySystem.of(table);
        }
        throw refusal("system " + Text.quote(id) + " has no fixed kick lists");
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
}
