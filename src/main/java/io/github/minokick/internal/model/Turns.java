package io.github.minokick.internal.model;

import io.github.minokick.Turn;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** The two sets of turns that systems have. Unlike {@code Set.of}, they iterate in the same order in every run. */
public final class Turns {
    public static final Set<Turn> QUARTER =
            Collections.unmodifiableSet(EnumSet.of(Turn.CLOCKWISE, Turn.COUNTERCLOCKWISE));
    public static final Set<Turn> ALL = Collections.unmodifiableSet(EnumSet.allOf(Turn.class));

    private Turns() {}
}
