package io.github.minokick.internal.export;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.KickCases;
import io.github.minokick.compare.Specimens;
import io.github.minokick.compare.Specimens.Mutant;
import io.github.minokick.compare.Verdict;
import io.github.minokick.internal.export.CaseSet.Case;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CaseSetTest {
    private static final KickTable SRS = RotationSystems.srs();

    private static List<Case> cases(RotationSystem system, int width, int height) {
        return new CaseSet(system, width, height)
                .sections().stream()
                        .flatMap(section -> section.cases().stream())
                        .toList();
    }

    private static Transition transition(Case each) {
        return new Transition(each.start().type(), each.start().orientation(), each.turn());
    }

    static List<RotationSystem> systems() {
        return RotationSystems.all();
    }

    @ParameterizedTest
    @MethodSource("systems")
    void everySystemHasEachOutcomeInAFileOfTheRightLength(RotationSystem system) {
        List<Case> cases = cases(system, 10, 20);

        assertThat(cases)
                .hasSizeBetween(200, 1980)
                .allMatch(each -> each.board().fits(each.start()));
        assertThat(Set.copyOf(cases)).hasSameSizeAs(cases);
        assertThat(cases.stream().map(each -> outcome(system, each)).collect(toSet()))
                .containsAll(KickCases.of(system).withField(10, 20).list().stream()
                        .map(kick -> outcome(system, new Case(kick.board(), kick.start(), kick.turn())))
                        .toList());
    }

    private static String outcome(RotationSystem system, Case each) {
        Rotation rotation = system.rotate(each.board(), each.start(), each.turn());
        Piece end = rotation.piece();
        return transition(each) + " " + rotation.turned() + " "
                + new Offset(end.x() - each.start().x(), end.y() - each.start().y());
    }

    @Test
    void smallestFieldStillHasEnough() {
        assertThat(cases(RotationSystems.named("nes"), 4, 4)).hasSizeGreaterThanOrEqualTo(200);
    }

    /** The figure in docs/kick-tables.md is what this prints with {@code -Dreach=2}. */
    @Test
    void everyOneFaultTableIsCaughtOrProvedHarmless() {
        Map<Transition, List<Case>> cases = cases(SRS, 10, 40).stream().collect(groupingBy(CaseSetTest::transition));
        List<Mutant> mutants = Specimens.mutants(Integer.getInteger("reach", 1));
        List<Mutant> passed = new ArrayList<>();
        for (Mutant mutant : mutants) {
            KickTable table = mutant.table();
            if (cases.getOrDefault(mutant.transition(), List.of()).stream()
                    .allMatch(each -> cells(table, each).equals(cells(SRS, each)))) {
                passed.add(mutant);
            }
        }
        System.out.println(mutants.size() - passed.size() + " of " + mutants.size() + " one-fault tables are caught");

        assertThat(passed)
                .hasSizeLessThan(mutants.size() / 10)
                .allSatisfy(mutant -> assertThat(Comparison.of(SRS, mutant.table())
                                .withPieces(mutant.transition().type())
                                .withTurns(mutant.transition().turn())
                                .byCells()
                                .report()
                                .verdict())
                        .isEqualTo(Verdict.PROVED));
    }

    private static Set<Cell> cells(RotationSystem system, Case each) {
        return Set.copyOf(
                system.rotate(each.board(), each.start(), each.turn()).piece().cells());
    }
}
