package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.compare.Specimens.Mutant;
import io.github.minokick.internal.proof.Agreement;
import io.github.minokick.internal.proof.Effort;
import io.github.minokick.internal.proof.Match;
import io.github.minokick.internal.proof.Prover;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the prover against brute force, which shares no code with it. */
class MutationTest {
    private static final int NONE = Integer.MAX_VALUE;

    /** Returns as many of each kind of fault. */
    private static List<Mutant> sample(int ofEachKind, long seed) {
        List<Mutant> all = Specimens.mutants(2);
        Collections.shuffle(all, new Random(seed));
        Map<String, Integer> counts = new TreeMap<>();
        all.removeIf(mutant -> counts.merge(mutant.fault(), 1, Integer::sum) > ofEachKind);
        return all;
    }

    private static Comparison narrowed(Mutant mutant, RotationSystem candidate) {
        return Comparison.of(SRS, candidate)
                .withPieces(mutant.transition().type())
                .withTurns(mutant.transition().turn());
    }

    private static boolean differ(RotationSystem other, Playfield field, Piece start, Turn turn) {
        return !SRS.rotate(field, start, turn)
                .piece()
                .equals(other.rotate(field, start, turn).piece());
    }

    /** A long kick leaves the field from some columns, so all are tried. */
    private static boolean changesBehaviour(Mutant mutant, KickTable table) {
        return IntStream.range(0, 10)
                .mapToObj(x ->
                        Piece.of(mutant.transition().type(), mutant.transition().from(), x, 10))
                .filter(Board.empty()::fits)
                .anyMatch(start -> changesBehaviour(mutant, table, start));
    }

    /** Only which positions fit can matter, so this tries every subset of them, on a field that is otherwise solid. */
    private static boolean changesBehaviour(Mutant mutant, KickTable table, Piece start) {
        Transition transition = mutant.transition();
        List<Piece> positions = Stream.concat(SRS.kicks(transition).stream(), mutant.kicks().stream())
                .distinct()
                .map(start.turnInBox(transition.turn())::move)
                .toList();
        for (int subset = 0; subset < 1 << positions.size(); subset++) {
            Set<Cell> free = new HashSet<>(start.cells());
            for (int i = 0; i < positions.size(); i++) {
                free.addAll(
                        (subset >> i & 1) == 0 ? List.of() : positions.get(i).cells());
            }
            if (differ(
                    table, Playfield.yUp(10, 40, (x, y) -> !free.contains(new Cell(x, y))), start, transition.turn())) {
                return true;
            }
        }
        return false;
    }

    @Test
    void everyFaultThatChangesBehaviourIsFoundAndEveryOtherIsProvedHarmless() {
        int harmless = 0;
        List<Mutant> mutants = sample(100, 1);
        // T's fourth test from north can never win, so harmless faults gather there.
        Specimens.mutants(1).stream()
                .filter(mutant -> mutant.transition().equals(Transition.parse("T.NE")))
                .forEach(mutants::add);
        for (Mutant mutant : mutants) {
            KickTable table = mutant.table();
            ComparisonReport report = narrowed(mutant, table).report();
            if (changesBehaviour(mutant, table)) {
                assertThat(report.counterexamples())
                        .as("%s", mutant)
                        .extracting(Counterexample::transition)
                        .containsExactly(mutant.transition());
                assertThat(report.diagnosis().causeIds()).as("%s", mutant).containsExactly(mutant.fault());
            } else {
                harmless++;
                assertThat(report.verdict()).as("%s", mutant).isEqualTo(Verdict.PROVED);
            }
        }
        assertThat(harmless).isBetween(5, 100);
    }

    @Test
    void realBoardsAloneFindEachFaultWithAsFewCellsAsTheProver() {
        for (Mutant mutant : sample(8, 3)) {
            KickTable table = mutant.table();
            ComparisonReport sampled =
                    narrowed(mutant, Specimens.casting(table)).withSamples(0).report();

            assertThat(sizes(sampled))
                    .as("%s", mutant)
                    .isEqualTo(sizes(narrowed(mutant, table).report()));
            assertThat(sampled.diagnosis().causeIds()).as("%s", mutant).hasSameSizeAs(sampled.counterexamples());
        }
    }

    /** These are the boards that a program is sent. {@code -Dreach=4} tries every wrong entry up to four cells out. */
    @Test
    void realBoardsAloneCatchEveryOneFaultTable() {
        List<Mutant> mutants = Specimens.mutants(Integer.getInteger("reach", 0));
        for (Mutant mutant : mutants) {
            KickTable table = mutant.table();
            Prover prover = Prover.run(
                    new Agreement(SRS, Specimens.casting(table), Match.PIECES),
                    Scope.DEFAULT.withSamples(0),
                    List.of(mutant.transition()),
                    Prover.Wanted.ANY_ONE,
                    Effort.PROOF);

            assertThat(Verdict.of(prover, mutant.transition()))
                    .as("%s", mutant)
                    .isEqualTo(changesBehaviour(mutant, table) ? Verdict.REFUTED : Verdict.UNREFUTED);
        }
        assertThat(mutants).hasSizeGreaterThan(900);
    }

    private static List<Integer> sizes(ComparisonReport report) {
        return report.counterexamples().stream()
                .map(example -> example.board().filledCells())
                .toList();
    }

    @Test
    void verdictsAndSizesEqualThoseOfAll65536BoardsOfASmallField() {
        List<Board> boards = new ArrayList<>(List.of(Board.empty(4, 4)));
        for (int bits = 1; bits < 1 << 16; bits++) {
            int cell = Integer.numberOfTrailingZeros(bits);
            boards.add(boards.get(bits & (bits - 1)).withFilled(cell % 4, cell / 4));
        }
        boards.sort(Comparator.comparingInt(Board::filledCells));

        for (Mutant mutant : sample(10, 2)) {
            checkAgainstBruteForce(mutant.table(), mutant.transition(), boards);
        }
        for (RotationSystem system :
                List.of(RotationSystems.ars(), RotationSystems.wallOffset(), RotationSystems.srsIfChain())) {
            for (String transition : List.of("T.NE", "L.SW", "J.WN", "I.EN")) {
                checkAgainstBruteForce(system, Transition.parse(transition), boards);
            }
        }
    }

    private static void checkAgainstBruteForce(RotationSystem system, Transition transition, List<Board> boards) {
        List<Piece> starts = IntStream.range(0, 16)
                .mapToObj(cell -> Piece.of(transition.type(), transition.from(), cell % 4, cell / 4))
                .filter(boards.get(0)::fits)
                .toList();
        int fewest = boards.stream()
                .filter(board -> starts.stream()
                        .anyMatch(start -> board.fits(start) && differ(system, board, start, transition.turn())))
                .mapToInt(Board::filledCells)
                .findFirst()
                .orElse(NONE);
        for (RotationSystem candidate : List.of(system, Specimens.readingCells(system))) {
            ComparisonReport report = Comparison.of(SRS, candidate)
                    .withField(4, 4)
                    .withPieces(transition.type())
                    .withTurns(transition.turn())
                    .report();
            assertThat(report.verdicts()).containsEntry(transition, fewest == NONE ? Verdict.PROVED : Verdict.REFUTED);
            assertThat(report.counterexamples())
                    .filteredOn(example -> example.transition().equals(transition))
                    .allMatch(example -> example.board().filledCells() == fewest);
        }
    }
}
