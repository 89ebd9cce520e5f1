package io.github.minokick.internal.tables;

import io.github.minokick.Offset;
import io.github.minokick.systems.Transition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry that differs from a system's.
 *
 * @param found null if an entry is missing
 * @param wanted in the file's own order and axes; null if the entry is one too many
 * @param place which row and test it is
 * @param kicks the list, y upward, that the transition has with just this mistake
 */
public record WrongEntry(
        int line,
        @Nullable Pair found,
        @Nullable Offset wanted,
        String place,
        Transition transition,
        List<Offset> kicks) {
    /** Returns the same numbers in the same place, which is all that two readings need agree on. */
    List<Object> correction() {
        return List.of(line, String.valueOf(found), String.valueOf(wanted));
    }
}
