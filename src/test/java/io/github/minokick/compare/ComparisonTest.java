package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.format.Fumen;
import io.github.minokick.format.KickFile;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static final KickTable FAULTY = SRS.toBuilder("faulty", YAxis.UP)
            .kicks("T", "NE", "(0,0) (-1,0) (-1,1) (0,-2) (1,-2)")
            .build();

    private static Comparison ofT(RotationSystem candidate) {
        return Comparison.of(SRS, candidate).withPieces(Tetromino.T).withTurns(Turn.CLOCKWISE);
    }

    @Test
    void theIfChainDiffersInAllEightITransitionsAndNoOther() {
        ComparisonReport report =
                Comparison.of(SRS, RotationSystems.srsIfChain()).report();

        assertThat(report.summary()).isEqualTo("""
            refuted: srs and srs-if-chain differ in 8 of 56 transitions, on a 10x40 field.
              I: different in all 8 transitions
              O T L J S Z: proved equal
            Proof: walked 75,695 branches, which cover every start.
            A proof assumes that the code is deterministic and treats every kind of Playfield alike; \
            both were spot-checked.\
            """);
        assertThat(report.verdict(Tetromino.T)).isEqualTo(Verdict.PROVED);
        assertThat(report.counterexamples()).hasSize(8).allSatisfy(difference -> {
            Turn turn = difference.transition().turn();
            assertThat(difference.isSmallest()).isTrue();
            assertThat(SRS.rotate(difference.board(), difference.start(), turn).piece())
                    .isNotEqualTo(RotationSystems.srsIfChain()
                            .rotate(difference.board(), difference.start(), turn)
                            .piece());
            assertThat(report.fullText()).contains(difference.toString());
        });
    }

    @Test
    void verifyDrawsTheBoardAndBothTraces() {
        assertThatThrownBy(ofT(FAULTY)::verify)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Likely cause: one wrong entry in T.NE: (1,-2) should be (-1,-2).")
                .hasMessageContaining("faulty  (0,0) (-1,0) (-1,1) (0,-2) (1,-2)*")
                .hasMessageContaining("""
                    T.NE: for T:north:1:3 cw, srs gives T:east:0:1 but faulty gives T:east:2:1
                      y   start          srs            faulty
                      4   |XT........|   |X.........|   |X.........|
                      3   |TTT.......|   |..........|   |..........|
                      2   |.X........|   |TX........|   |.XT.......|
                      1   |..........|   |TT........|   |..TT......|
                      0   |..........|   |T.........|   |..T.......|
                          +----------+   +----------+   +----------+
                      srs: T:north:1:3 cw gives T:east:0:1
                        tries T:east:1:3, kick (0,0): stopped by (1,2)
                    """)
                .hasMessageContaining("tries T:east:2:1, kick (1,-2): fits")
                .hasMessageContaining("(2 filled cells, the fewest possible)")
                .hasMessageContaining("fumen: v115@")
                .hasMessageContaining("java:  assert system.rotate(");
        ofT(Specimens.askingFits(SRS)).verify();
    }

    @Test
    void theFumenShowsTheStartAndBothResults() {
        Counterexample example = ofT(FAULTY).report().counterexamples().get(0);

        assertThat(Fumen.parse(example.fumen().orElseThrow()).pages())
                .allMatch(page -> page.board().equals(example.board()))
                .extracting(page -> page.piece().orElseThrow().toString())
                .containsExactly("T:north:1:3", "T:east:0:1", "T:east:2:1");
        assertThat(ofT(FAULTY)
                        .withField(6, 12)
                        .report()
                        .counterexamples()
                        .get(0)
                        .fumen())
                .isEmpty();
    }

    @Test
    void theMessageStaysShortWhenEverythingDiffers() {
        ComparisonReport report = Comparison.of(SRS, RotationSystems.dtet()).report();

        assertThat(report.counterexamples()).hasSize(48);
        assertThat(report.toString().lines()).hasSizeLessThan(60);
    }

    @Test
    void longTracesAreCutShortButForTheFullText() {
        KickTable asc = RotationSystems.asc();
        Transition row = Transition.parse("I.NE");
        KickTable shorter = asc.toBuilder("shorter", YAxis.UP)
                .kicks(row, asc.kicks(row).subList(0, 17))
                .build();
        ComparisonReport report = Comparison.of(asc, shorter)
                .withPieces(Tetromino.I)
                .withField(10, 12)
                .report();

        assertThat(report.fullText())
                .containsOnlyOnce("kick (0,2): stopped by (1,3)\n    tries")
                .doesNotContain(" more)");
        assertThat(report.toString().lines()).hasSizeLessThan(42);
        assertThat(report.toString())
                .contains("(12 more)\n    tries I:east:0:2, kick (-1,2): fits")
                .endsWith("has the lines that are left out.");
    }

    @Test
    void aTurnThatOnlyOneHasIsReportedOnce() {
        Comparison comparison = Comparison.of(SRS, RotationSystems.srsJstris180());
        ComparisonReport report = comparison.report();

        assertThat(report.verdict()).isEqualTo(Verdict.REFUTED);
        assertThat(report.counterexamples()).isEmpty();
        assertThat(report.fullText()).containsOnlyOnce("only srs-jstris-180 has the 180 turn");
        comparison.withTurns(Turn.CLOCKWISE, Turn.COUNTERCLOCKWISE).verify();
    }

    @Test
    void aLambdaIsCreditedWithTheHalfTurnThatItMakes() {
        KickTable plus = RotationSystems.srsPlus();

        assertThat(Comparison.of(plus, plus::rotate)
                        .withTurns(Turn.HALF)
                        .report()
                        .verdict())
                .isEqualTo(Verdict.PROVED);
        assertThat(Comparison.of(plus, SRS::rotate)
                        .withTurns(Turn.HALF)
                        .report()
                        .summary())
                .containsPattern("only .* has the 180 turn");
        assertThatThrownBy(() -> Comparison.of(SRS, SRS).withTurns(Turn.HALF).report())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("any of the chosen turns");
    }

    @Test
    void aTwoStateGameIsEqualByCellsOnly() {
        Comparison comparison = Comparison.of(RotationSystems.nes(), Specimens.twoState(RotationSystems.nes()))
                .withField(8, 8);

        assertThat(comparison.byCells().report().verdict()).isEqualTo(Verdict.PROVED);
        assertThat(comparison.report().diagnosis().causeIds()).containsExactly("same-cells");
    }

    @Test
    void codeThatReadsCellByCellIsProvedOrRefuted() {
        assertThat(ofT(Specimens.readingCells(SRS)).report().verdict()).isEqualTo(Verdict.PROVED);
        assertThat(ofT(Specimens.readingCells(FAULTY)).report().counterexamples())
                .singleElement()
                .matches(example -> example.isSmallest() && example.board().filledCells() == 2);
    }

    @Test
    void codeWithTooManyBranchesIsSearchedByNumberOfCells() {
        KickTable asc = RotationSystems.asc();
        ComparisonReport report = Comparison.of(asc, Specimens.readingCells(asc))
                .withPieces(Tetromino.T)
                .withTurns(Turn.CLOCKWISE)
                .report();

        assertThat(report.verdict()).isEqualTo(Verdict.UNREFUTED);
        assertThat(report.summary())
                .containsPattern("every board of at most [2-9] filled cells")
                .doesNotContain("copies");
    }

    @Test
    void codeThatCopiesOrCastsTheFieldIsNeverProvedButItsFaultIsFound() {
        for (UnaryOperator<RotationSystem> style :
                List.<UnaryOperator<RotationSystem>>of(Specimens::copying, Specimens::casting)) {
            ComparisonReport sound = ofT(style.apply(SRS)).report();
            assertThat(sound.verdict()).isEqualTo(Verdict.UNREFUTED);
            assertThat(sound.summary()).contains("Not proved", "samples").doesNotContain("proved equal");
            assertThat(ofT(style.apply(FAULTY)).report().counterexamples())
                    .singleElement()
                    .matches(example -> !example.isSmallest() && example.board().filledCells() == 2);
        }
    }

    @Test
    void aFaultThatDependsOnDistantCellsIsFoundAndShrunk() {
        RotationSystem superstitious = (field, piece, turn) -> {
            Board board = Board.copyOf(field);
            boolean unlucky = board.isSolid(0, 30) && board.isSolid(9, 2) && board.isSolid(5, 17);
            return unlucky ? Rotation.blocked(piece) : SRS.rotate(board, piece, turn);
        };

        assertThat(ofT(superstitious).report().counterexamples())
                .hasSize(4)
                .allMatch(example -> example.board().filledCells() == 3);
    }

    @Test
    void aFaultOnlyOnRealBoardsIsFoundAndVoidsEveryProof() {
        Piece unlucky = Piece.parse("T:north:7:23");
        RotationSystem twoFaced = (field, piece, turn) -> field instanceof Board && piece.equals(unlucky)
                ? Rotation.blocked(piece)
                : SRS.rotate(field, piece, turn);

        ComparisonReport report =
                ofT(twoFaced).withPieces(Tetromino.O, Tetromino.T).report();

        assertThat(report.counterexamples()).extracting(Counterexample::start).containsExactly(unlucky);
        assertThat(report.verdicts()).doesNotContainValue(Verdict.PROVED);
    }

    @Test
    void codeThatChangesItsQuestionsIsNotProved() {
        AtomicInteger calls = new AtomicInteger();
        RotationSystem restless = (field, piece, turn) -> {
            field.isSolid(calls.incrementAndGet() % 7, 0);
            return SRS.rotate(field, piece, turn);
        };

        assertThat(ofT(restless).report().summary()).startsWith("unrefuted").contains("same questions");
    }

    @Test
    void whateverASystemDoesWrongIsAFindingWithItsInput() {
        int[] columns = new int[8];
        Map<String, RotationSystem> faults = Map.of(
                "throws java.lang.ArrayIndexOutOfBoundsException",
                (field, piece, turn) -> SRS.rotate(field, piece.move(columns[piece.x()], 0), turn),
                "returns null",
                (field, piece, turn) -> null,
                "which does not fit",
                (field, piece, turn) -> Rotation.of(piece, piece.turnInBox(turn)),
                "answers for another start",
                (field, piece, turn) -> Rotation.blocked(piece.move(1, 0)),
                "throws java.lang.AssertionError: no<U+000A>way",
                (field, piece, turn) -> {
                    throw new AssertionError("no\nway");
                });

        faults.forEach((words, system) -> {
            assertThat(ofT(system).withField(10, 6).report().toString()).contains(words, "board: 10x6:");
            assertThat(Comparison.of(system, system)
                            .withField(10, 6)
                            .withPieces(Tetromino.T)
                            .report()
                            .toString())
                    .contains(words, "custom (reference)");
        });
    }

    @Test
    void anyFieldSizeWorks() {
        for (int[] size : new int[][] {{4, 4}, {64, 5}, {4, 300}}) {
            Comparison comparison = Comparison.of(SRS, RotationSystems.srsIfChain())
                    .withPieces(Tetromino.I, Tetromino.S)
                    .withField(size[0], size[1]);
            ComparisonReport report = comparison.report();
            assertThat(report.verdict(Tetromino.S)).isEqualTo(Verdict.PROVED);
            assertThat(report.counterexamples())
                    .isNotEmpty()
                    .allMatch(example -> example.board().width() == size[0]);
        }
        assertThatThrownBy(() -> Comparison.of(SRS, SRS).withField(3, 40)).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> Comparison.of(SRS, SRS).withSamples(-1)).isInstanceOf(BadInputException.class);
    }

    @Test
    void reportsRepeatAndProgressOnlyGrows() {
        List<Double> shares = new ArrayList<>();
        Comparison comparison = ofT(Specimens.casting(FAULTY));

        assertThat(comparison.withProgress(shares::add).report())
                .isEqualTo(comparison.report())
                .hasSameHashCodeAs(comparison.report())
                .isNotEqualTo(ofT(FAULTY).report());
        assertThat(shares).hasSizeGreaterThan(4).isSorted().endsWith(1.0);
    }

    @Test
    void tablesThatDifferOnlyInTheirMarksTurnAlikeAndScoreSpinsDifferently() {
        String srs = KickFile.print(RotationSystems.srs());
        Comparison unmarked = Comparison.of(RotationSystems.srs(), KickFile.parse("mine", srs.replace("(@", "(")));
        assertThat(unmarked.report().verdict()).isEqualTo(Verdict.PROVED);
        assertThat(unmarked.report().toString())
                .contains("srs and mine turn alike", "score spins differently: the @ marks differ in T.NE T.NW");
        assertThat(Comparison.of(RotationSystems.srs(), KickFile.parse("mine", srs))
                        .report()
                        .toString())
                .contains("are the same")
                .doesNotContain("spins");
    }
}
