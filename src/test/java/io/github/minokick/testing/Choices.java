package io.github.minokick.testing;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomDistribution;

/** Even choices that shrink toward the first. jqwik's own favour small values and edge cases, which skews a board. */
public final class Choices {
    private Choices() {}

    /** A number from 0 up to but not including the bound. */
    public static Arbitrary<Integer> below(int bound) {
        return Arbitraries.integers()
                .between(0, bound - 1)
                .withDistribution(RandomDistribution.uniform())
                .withoutEdgeCases();
    }

    public static <T> Arbitrary<T> among(List<T> values) {
        return below(values.size()).map(values::get);
    }

    public static <T extends Enum<T>> Arbitrary<T> among(Class<T> type) {
        return among(List.of(type.getEnumConstants()));
    }
}
