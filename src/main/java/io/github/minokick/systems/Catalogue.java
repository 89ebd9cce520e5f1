package io.github.minokick.systems;

import io.github.minokick.RotationSystem;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds systems by id. A built-in one is made on first use, so a game pays only for those that it names. */
final class Catalogue {
    private static final Map<String, Supplier<RotationSystem>> RECIPES = new LinkedHashMap<>();
    private static final Map<String, RotationSystem> MADE = new ConcurrentHashMap<>();

    static {
        RECIPES.put("srs", () -> SrsTables.SRS);
        RECIPES.put("srs-if-chain", IfChainSrs::new);
        RECIPES.put("wall-offset", () -> new WallOffset("wall-offset", WallOffset.Edges.WALLS));
        RECIPES.put("wall-offset-floor", () -> new WallOffset("wall-offset-floor", WallOffset.Edges.WALLS_AND_FLOOR));
        RECIPES.put("no-kicks", ClassicTables::noKicks);
        RECIPES.put("srs-plus", SrsTables::srsPlus);
        RECIPES.put("srs-x", SrsTables::srsX);
        RECIPES.put("srs-jstris-180", SrsTables::srsJstris180);
        RECIPES.put("srs-nullpomino-180", SrsTables::srsNullpomino180);
        RECIPES.put("arika-srs", SrsTables::arikaSrs);
        RECIPES.put("ars", () -> new ArikaKicks(ClassicTables.ars(), ArikaKicks.FloorKick.NONE));
        RECIPES.put("ars-ti", () -> new ArikaKicks(ClassicTables.arsTi(), ArikaKicks.FloorKick.LEFT));
        RECIPES.put("nes", ClassicTables::nes);
        RECIPES.put("game-boy", ClassicTables::gameBoy);
        RECIPES.put("sega", ClassicTables::sega);
        RECIPES.put("dtet", FanGameTables::dtet);
        RECIPES.put("tetra-x", FanGameTables::tetraX);
        RECIPES.put("asc", FanGameTables::asc);
        RECIPES.put("srs-tetrio-180", SrsTables::srsTetrio180);
        RECIPES.put("trs", TrsTable::trs);
        RECIPES.put("cultris-2", FanGameTables::cultris2);
        RECIPES.put("asc-plus", FanGameTables::ascPlus);
        RECIPES.put("game-boy-color", ClassicTables::gameBoyColor);
        RECIPES.put("tengen", ClassicTables::tengen);
        RECIPES.put("sega-extended", () -> new SegaExtended(ClassicTables.sega(), ClassicTables.ars()));
        RECIPES.put("arika-srs-180", SrsTables::arikaSrs180);
        RECIPES.put("no-kicks-180", ClassicTables::noKicks180);
    }

    private Catalogue() {}

    /** A built-in id, wrapped or not, never reaches the providers: they may be the ones asking. */
    static RotationSystem named(String name) {
        String id = Text.keyword(name);
        RotationSystem builtIn = WrappedNames.find(id, Catalogue::builtIn);
        if (builtIn != null) {
            return builtIn;
        }
        Map<String, RotationSystem> provided = provided();
        RotationSystem system = WrappedNames.find(id, provided::get);
        if (system == null) {
            List<String> known = new ArrayList<>(RECIPES.keySet());
            known.addAll(provided.keySet());
            throw WrappedNames.unknown(name, known);
        }
        return system;
    }

    private static @Nullable RotationSystem builtIn(String id) {
        Supplier<RotationSystem> recipe = RECIPES.get(id);
        return recipe == null ? null : MADE.computeIfAbsent(id, key -> recipe.get());
    }

    static List<RotationSystem> all() {
        List<RotationSystem> all = new ArrayList<>();
        for (String id : RECIPES.keySet()) {
            all.add(named(id));
        }
        all.addAll(provided().values());
        return List.copyOf(all);
    }

    /** Not kept between calls, because what is registered depends on the caller's context class loader. */
    private static Map<String, RotationSystem> provided() {
        Map<String, RotationSystem> provided = new LinkedHashMap<>();
        for (RotationSystemProvider provider : ServiceLoader.load(RotationSystemProvider.class)) {
            for (RotationSystem system : provider.systems()) {
                String id = Text.keyword(system.name());
                if (!RECIPES.containsKey(id)) {
                    provided.putIfAbsent(id, system);
                }
            }
        }
        return provided;
    }
}
