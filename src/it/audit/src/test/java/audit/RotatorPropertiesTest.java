package audit;

import io.github.minokick.RotationSystem;
import io.github.minokick.compare.KickCase;
import io.github.minokick.compare.KickCases;
import io.github.minokick.systems.RotationSystems;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class RotatorPropertiesTest {
    private static final RotationSystem SRS = RotationSystems.srs();

    private final RotationSystem game = Adapter.of(Rotator.MENDED);

    @Provide
    Arbitrary<KickCase> kicks() {
        return Arbitraries.of(KickCases.of(SRS).stream().limit(5_000).toList());
    }

    @Property
    boolean aTurnedPieceFits(@ForAll("kicks") KickCase kick) {
        return kick.board().fits(kick.under(game).piece());
    }

    @Property
    boolean everyTurnEndsWhereSrsDoes(@ForAll("kicks") KickCase kick) {
        Statistics.label("the last kick wins")
                .collect(kick.under(SRS).test().orElse(0) == 4)
                .coverage(coverage -> coverage.check(true).percentage(percent -> percent > 10));
        return kick.under(game).piece().equals(kick.under(SRS).piece());
    }
}
