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

/** Finds systems by id. A built-in one is made on first use, so a game pays only for those that it names. */
final class Catalogue {
    private static final Map<String, Supplier<RotationSystem>> RECIPES = new LinkedHashMap<>();
    private static final Map<String, RotationSystem> MADE = new ConcurrentHashMap<>();

    static {
        RECIPES.put("srs", () -> SrsTables.SRS);
        RECIPES.put("srs-if-chain", IfChainSrs::new);
        RECIPES.put("wall-offset", () -> new WallOffset("wall-offset", WallOffset.Edges.WALLS));
        RECIPES.put("wall-offset-floor", () -> new WallOffset("wall-offset-floor", WallOffset.Edges.WALLS_AND_FLOOR));
        RECIPES.put("no-kicks", OtherTables::noKicks);
        RECIPES.put("srs-plus", SrsTables::srsPlus);
        RECIPES.put("srs-x", SrsTables::srsX);
        RECIPES.put("srs-jstris-180", SrsTables::srsJstris180);
        RECIPES.put("srs-nullpomino-180", SrsTables::srsNullpomino180);
        RECIPES.put("arika-srs", SrsTables::arikaSrs);
        RECIPES.put("ars", () -> new ArikaKicks(OtherTables.ars(), ArikaKicks.FloorKick.UNUSED));
        RECIPES.put("ars-ti", () -> new ArikaKicks(OtherTables.arsTi(), ArikaKicks.FloorKick.UNUSED));
        RECIPES.put("nes", OtherTables::nes);
        RECIPES.put("game-boy", OtherTables::gameBoy);
        RECIPES.put("sega", OtherTables::sega);
        RECIPES.put("dtet", OtherTables::dtet);
        RECIPES.put("tetra-x", OtherTables::tetraX);
        RECIPES.put("asc", OtherTables::asc);
    }

    private Catalogue() {}

    static RotationSystem named(String name) {
        String id = Text.keyword(name);
        Supplier<RotationSystem> recipe = RECIPES.get(id);
        if (recipe != null) {
            return MADE.computeIfAbsent(id, key -> recipe.get());
        }
        Map<String, RotationSystem> provided = provided();
        RotationSystem system = provided.get(id);
        if (system == null) {
            List<String> known = new ArrayList<>(RECIPES.keySet());
            known.addAll(provided.keySet());
            throw Text.unknown("system", name, known);
        }
        return system;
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
