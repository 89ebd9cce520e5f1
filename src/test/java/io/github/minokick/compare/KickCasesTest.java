package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Cell;
import io.github.minokick.Grid;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KickCasesTest {
    private static String outcome(KickCase kick, RotationSystem system) {
        Rotation rotation = kick.under(system);
        return new Transition(kick.start().type(), kick.start().orientation(), kick.turn()) + " "
                + rotation.test().orElse(-1);
    }

    private static List<String> outcomes(List<KickCase> cases, RotationSystem system) {
        assertThat(cases).allMatch(kick -> kick.board().fits(kick.start()));
        return cases.stream().map(kick -> outcome(kick, system)).toList();
    }

    /** A test can win exactly if it does when only it and the start have room; likewise a turn can be blocked. */
    private static List<String> possible(KickTable table) {
        List<String> outcomes = new ArrayList<>();
        for (Transition row : Transition.all(table.turns())) {
            Piece start = Piece.of(row.type(), row.from(), 10, 10);
            List<Offset> kicks = table.kicks(row);
            for (int test = 0; test <= kicks.size(); test++) {
                Piece end = test == kicks.size()
                        ? start
                        : Piece.of(row.type(), row.to(), 10, 10)
                                .move(table.baseShift(row).plus(kicks.get(test)));
                Grid room = Playfield.yUp(
                        20,
                        20,
                        (x, y) -> !start.cells().contains(new Cell(x, y))
                                && !end.cells().contains(new Cell(x, y)));
                int wanted = test == kicks.size() ? -1 : test;
                if (table.rotate(room, start, row.turn()).test().orElse(-1) == wanted) {
                    outcomes.add(row + " " + wanted);
                }
            }
        }
        return outcomes;
    }

    @ParameterizedTest
    @ValueSource(strings = {"srs", "srs-x", "nes", "asc"})
    void theListHasEveryOutcomeThatIsPossibleOnceAndInOrder(String id) {
        KickTable table = (KickTable) RotationSystems.named(id);

        assertThat(outcomes(KickCases.of(table).list(), table)).isEqualTo(possible(table));
    }

    @Test
    void theStreamRepeatsThoseOutcomesOnOtherBoards() {
        List<KickCase> round = KickCases.of(SRS).list();
        List<KickCase> cases =
                KickCases.of(SRS).stream().limit(5L * round.size()).toList();

        assertThat(cases).startsWith(round.toArray(KickCase[]::new));
        assertThat(outcomes(cases, SRS))
                .isEqualTo(Collections.nCopies(5, possible(SRS)).stream()
                        .flatMap(List::stream)
                        .toList());
        assertThat(Set.copyOf(cases)).hasSizeGreaterThan(cases.size() * 98 / 100);
        assertThat(cases)
                .anyMatch(kick -> kick.start().minX() == 0 && kick.start().minY() == 0);
    }

    @Test
    void theSeedDecidesTheCases() {
        KickCases cases = KickCases.of(SRS)
                .withPieces(Tetromino.I)
                .withTurns(Turn.CLOCKWISE)
                .withField(6, 12);
        List<KickCase> seven = cases.withSeed(7).stream().limit(100).toList();

        assertThat(cases.withSeed(7).stream().limit(100)).isEqualTo(seven);
        assertThat(cases.withSeed(8).stream().limit(100)).isNotEqualTo(seven);
        assertThat(seven)
                .allMatch(kick -> kick.board().width() == 6
                        && kick.turn() == Turn.CLOCKWISE
                        && kick.start().type() == Tetromino.I);
    }

    @Test
    void codeThatDoesNotAskFitsGetsTheSameOutcomes() {
        for (RotationSystem hidden : List.of(Specimens.readingCells(SRS), Specimens.casting(SRS))) {
            assertThat(outcomes(KickCases.of(hidden).list(), SRS)).containsExactlyInAnyOrderElementsOf(possible(SRS));
        }
    }

    @Test
    void kicksThatNeedAWallOrTheGroundAreReached() {
        RotationSystem wall = RotationSystems.wallOffset();
        assertThat(KickCases.of(wall).withPieces(Tetromino.I).stream()
                        .limit(500)
                        .flatMap(kick -> kick.under(wall).kick().stream()))
                .contains(new Offset(2, 0), new Offset(-2, 0));
        RotationSystem arika = RotationSystems.arsTi();
        assertThat(KickCases.of(arika).withPieces(Tetromino.I).list().stream()
                        .flatMap(kick -> kick.under(arika).kick().stream()))
                .contains(new Offset(0, 1), new Offset(0, 2));
    }

    @Test
    void aTurnThatTheSystemLacksIsRefused() {
        assertThatThrownBy(KickCases.of(SRS).withTurns(Turn.HALF)::stream)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("none of the chosen turns");
    }
}
