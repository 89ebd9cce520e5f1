package io.github.minokick.systems;

import io.github.minokick.Offset;
import java.util.List;
import java.util.Set;

/** All that a table says of one transition. {@code upgrading} holds the numbers of the tests that upgrade a spin. */
record KickList(Offset baseShift, List<Offset> kicks, Set<Integer> upgrading) {
    KickList {
        kicks = List.copyOf(kicks);
        upgrading = Set.copyOf(upgrading);
    }

    /** Returns the whole movement of the centre at one test. */
    Offset move(int test) {
        return baseShift.plus(kicks.get(test));
    }
}
