package audit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.KickCase;
import io.github.minokick.compare.KickCases;
import io.github.minokick.compare.Verdict;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RotatorTest {
    private static final RotationSystem SRS = RotationSystems.srs();

    private final RotationSystem game = Adapter.of(Rotator.MENDED);

    static List<KickCase> everyKick() {
        return KickCases.of(SRS).list();
    }

    @ParameterizedTest
    @MethodSource("everyKick")
    void kicksAsSrsDoes(KickCase kick) {
        assertEquals(kick.under(SRS).piece(), kick.under(game).piece());
    }

    @Test
    void equalsSrsOnEveryBoard() {
        Comparison.of(SRS, game).verify();
    }

    @Test
    void theFirstAuditNamesBothFaults() {
        Comparison audit = Comparison.of(SRS, Adapter.of(Rotator.FAULTY));
        String message = assertThrows(AssertionError.class, audit::verify).getMessage();
        assertTrue(message.contains("y is flipped") && message.contains("I uses the other pieces' table"), message);
    }

    @Test
    void theSecondAuditProvesAllButTheI() {
        ComparisonReport report =
                Comparison.of(SRS, Adapter.of(Rotator.HALF_MENDED)).report();
        assertEquals(Verdict.PROVED, report.verdict(Tetromino.T));
        assertEquals(Set.of("i-uses-other-table"), report.diagnosis().causeIds());
    }
}
