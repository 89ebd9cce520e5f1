package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Offset;
import io.github.minokick.Tetromino;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the account in docs/strategies.md of how the if-chain differs from SRS. */
class IfChainAccountTest {
    enum Mistake {
        A_SHORT_SLIDE("NE SE NW SW"),
        THE_WRONG_SIDE("NE SW EN WN"),
        THE_WRONG_STEP_DOUBLED("ES WS EN WN");

        final String turns;

        Mistake(String turns) {
            this.turns = turns;
        }

        Offset apply(Offset kick) {
            return switch (this) {
                case A_SHORT_SLIDE -> new Offset(Integer.signum(kick.dx()), kick.dy());
                case THE_WRONG_SIDE -> new Offset(-kick.dx(), kick.dy());
                case THE_WRONG_STEP_DOUBLED -> new Offset(kick.dx(), 3 * Integer.signum(kick.dy()) - kick.dy());
            };
        }
    }

    private static Comparison ifChainAgainstSrsWith(Set<Mistake> mistakes) {
        var table = SRS.toBuilder("account", YAxis.UP);
        for (String turn : "NE ES SW WN NW WS SE EN".split(" ")) {
            UnaryOperator<Offset> change = kick -> mistakes.stream()
                    .filter(mistake -> mistake.turns.contains(turn))
                    .reduce(kick, (changed, mistake) -> mistake.apply(changed), (first, second) -> second);
            String kicks = SRS.kicks(Transition.parse("I." + turn)).stream()
                    .map(change)
                    .map(Offset::toString)
                    .collect(joining(" "));
            table = table.kicks("I", turn, kicks);
        }
        return Comparison.of(table.build(), RotationSystems.srsIfChain());
    }

    @Test
    void srsWithTheThreeMistakesIsTheIfChain() {
        ComparisonReport report =
                ifChainAgainstSrsWith(EnumSet.allOf(Mistake.class)).report();
        assertThat(report.verdict()).as("%s", report).isEqualTo(Verdict.PROVED);
    }

    @ParameterizedTest
    @EnumSource
    void eachMistakeShowsInJustTheTurnsThatThePageGives(Mistake mistake) throws IOException {
        ComparisonReport without = ifChainAgainstSrsWith(EnumSet.complementOf(EnumSet.of(mistake)))
                .withField(10, 12)
                .withPieces(Tetromino.I)
                .report();

        assertThat(without.counterexamples())
                .extracting(example -> example.transition().toString().substring(2))
                .containsExactlyInAnyOrder(mistake.turns.split(" "));
        assertThat(Files.readString(Path.of("docs/strategies.md")))
                .containsIgnoringCase("| " + mistake.name().replace('_', ' ') + " | " + mistake.turns + " |");
    }
}
