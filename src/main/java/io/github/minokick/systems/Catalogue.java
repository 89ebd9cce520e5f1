package io.github.minokick.systems;

import io.github.minokick.RotationSystem;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds systems by id. */
final class Catalogue {
    private static final Map<String, Supplier<RotationSystem>> BUILT_IN = new LinkedHashMap<>();

    static {
        BUILT_IN.put("srs", RotationSystems::srs);
        BUILT_IN.put("srs-if-chain", RotationSystems::srsIfChain);
        BUILT_IN.put("wall-offset", RotationSystems::wallOffset);
        BUILT_IN.put("wall-offset-floor", RotationSystems::wallOffsetFloor);
        BUILT_IN.put("no-kicks", RotationSystems::noKicks);
        BUILT_IN.put("srs-plus", RotationSystems::srsPlus);
        BUILT_IN.put("srs-x", RotationSystems::srsX);
        BUILT_IN.put("srs-jstris-180", RotationSystems::srsJstris180);
        BUILT_IN.put("srs-nullpomino-180", RotationSystems::srsNullpomino180);
        BUILT_IN.put("arika-srs", RotationSystems::arikaSrs);
        BUILT_IN.put("ars", RotationSystems::ars);
        BUILT_IN.put("ars-ti", RotationSystems::arsTi);
        BUILT_IN.put("nes", RotationSystems::nes);
        BUILT_IN.put("game-boy", RotationSystems::gameBoy);
        BUILT_IN.put("sega", RotationSystems::sega);
        BUILT_IN.put("dtet", RotationSystems::dtet);
        BUILT_IN.put("tetra-x", RotationSystems::tetraX);
        BUILT_IN.put("asc", RotationSystems::asc);
        BUILT_IN.put("srs-tetrio-180", RotationSystems::srsTetrio180);
        BUILT_IN.put("trs", RotationSystems::trs);
        BUILT_IN.put("cultris-2", RotationSystems::cultris2);
        BUILT_IN.put("asc-plus", RotationSystems::ascPlus);
        BUILT_IN.put("game-boy-color", RotationSystems::gameBoyColor);
        BUILT_IN.put("tengen", RotationSystems::tengen);
        BUILT_IN.put("sega-extended", RotationSystems::segaExtended);
        BUILT_IN.put("arika-srs-180", RotationSystems::arikaSrs180);
        BUILT_IN.put("no-kicks-180", RotationSystems::noKicks180);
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
            List<String> known = new ArrayList<>(BUILT_IN.keySet());
            known.addAll(provided.keySet());
            throw WrappedNames.unknown(name, known);
        }
        return system;
    }

    private static @Nullable RotationSystem builtIn(String id) {
        Supplier<RotationSystem> accessor = BUILT_IN.get(id);
        return accessor == null ? null : accessor.get();
    }

    static List<RotationSystem> all() {
        List<RotationSystem> all = new ArrayList<>();
        for (String id : BUILT_IN.keySet()) {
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
                if (!BUILT_IN.containsKey(id)) {
                    provided.putIfAbsent(id, system);
                }
            }
        }
        return provided;
    }
}
