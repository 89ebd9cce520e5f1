package io.github.minokick.systems;

import io.github.minokick.BadInputException;
import io.github.minokick.RotationSystem;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The suffix that each wrapper adds to a system's name, and the way back from such a name to the system. */
final class WrappedNames {
    static final String UNDO = "+undo";
    static final String NO_KICKS = "+no-kicks";
    static final String NO_UPWARD_KICKS = "+no-upward-kicks";
    static final String LIMIT = "+upward-kicks-";
    static final String STRICT_LIMIT = "+strict-upward-kicks-";

    private static final int MAX_WRAPPERS = 100;

    private WrappedNames() {}

    /** Takes suffixes off the end until an id is left, since a registered id may itself hold a plus sign. */
    static @Nullable RotationSystem find(String name, Function<String, @Nullable RotationSystem> byId) {
        List<String> suffixes = new ArrayList<>();
        String id = name;
        RotationSystem system = byId.apply(id);
        while (system == null && id.indexOf('+') >= 0) {
            if (suffixes.size() == MAX_WRAPPERS) {
                throw new BadInputException(
                        "system " + Text.quote(name) + " has too many wrappers; use at most " + MAX_WRAPPERS);
            }
            suffixes.add(0, id.substring(id.lastIndexOf('+')));
            id = Text.strip(id.substring(0, id.lastIndexOf('+')));
            system = byId.apply(id);
        }
        for (String suffix : suffixes) {
            system = system == null ? null : wrap(system, suffix);
        }
        return system;
    }

    private static @Nullable RotationSystem wrap(RotationSystem system, String suffix) {
        if (suffix.startsWith(LIMIT)) {
            return RotationSystems.withUpwardKickLimit(system, number(suffix, LIMIT));
        }
        if (suffix.startsWith(STRICT_LIMIT)) {
            return RotationSystems.withStrictUpwardKickLimit(system, number(suffix, STRICT_LIMIT));
        }
        return switch (suffix) {
            case UNDO -> RotationSystems.withUndo(system);
            case NO_KICKS -> RotationSystems.withoutKicks(system);
            case NO_UPWARD_KICKS -> RotationSystems.withoutUpwardKicks(system);
            default -> null;
        };
    }

    private static int number(String suffix, String prefix) {
        return Text.integer("the limit after " + prefix, suffix.substring(prefix.length()), 0, Integer.MAX_VALUE);
    }

    /** Returns the error for a name that was not found, which blames the wrappers if it starts with a known id. */
    static BadInputException unknown(String name, List<String> ids) {
        String wanted = Text.keyword(name);
        if (wanted.endsWith("+") || ids.stream().noneMatch(id -> wanted.startsWith(id + "+"))) {
            return Text.unknown("system", name, ids);
        }
        List<String> suffixes = List.of(UNDO, NO_KICKS, NO_UPWARD_KICKS, LIMIT + "N", STRICT_LIMIT + "N");
        return Text.unknown("wrapper in", name, suffixes);
    }
}
