package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.testing.Vectors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountsTest {
    private static final KickTable SRS = RotationSystems.srs();

    private static List<Piece> queue(String letters) {
        return letters.chars()
                .mapToObj(letter -> SRS.spawn(Tetromino.parse(Character.toString(letter)), Board.empty(), 19))
                .toList();
    }

    @Test
    void bothSearchesGiveEveryPlacementCount() {
        List<Piece> starts = queue("IOTLJSZ");
        List<String[]> rows = Vectors.rows("placements.tsv");
        assertThat(rows).hasSizeGreaterThan(2000);
        for (MoveGenerator generator : List.of(
                TableCase.srs(null).bitParallel(TableCase.KERNELS_AT_ONCE),
                TableCase.srs(null).plain())) {
            for (String[] row : rows) {
                Board board = Board.parse(row[0]);
                for (int i = 0; i < starts.size(); i++) {
                    assertThat(generator.placements(board, starts.get(i)).size())
                            .as("%s on %s", starts.get(i), row[0])
                            .isEqualTo(Integer.parseInt(row[i + 1]));
                }
            }
        }
    }

    /** The one seven-piece queue takes seconds, so the CI script checks it through the command line. */
    @Test
    void perftGivesEveryCountUpToSixPieces() {
        List<String[]> rows = Vectors.rows("perft.tsv").stream()
                .filter(row -> row[0].length() <= 6)
                .toList();
        assertThat(rows).hasSize(18);
        for (String[] row : rows) {
            assertThat(Perft.of(MoveGenerator.of(SRS)).withThreads(2).count(Board.empty(), queue(row[0])))
                    .as(row[0])
                    .isEqualTo(Long.parseLong(row[1]));
        }
    }

    @Provide
    Arbitrary<TableCase> narrowCases() {
        return TableCase.of(List.of(4, 4, 4, 5, 6, 8, 10, 16, 17), 2);
    }

    @Property(tries = 200)
    @StatisticsReport(onFailureOnly = true)
    void perftOnWordsEqualsPlayingOnBoards(@ForAll("narrowCases") TableCase given, @ForAll Tetromino last) {
        Board board = given.scenes().get(0).board();
        Piece start = given.scenes().get(0).start();
        List<Piece> queue = new ArrayList<>(Collections.nCopies(board.width() < 6 ? 2 : 1, start));
        queue.add(Piece.ofBounds(last, Orientation.NORTH, 0, start.minY() + 3));
        MoveGenerator plain = given.plain();
        assertThat(Perft.of(given.bitParallel(TableCase.KERNELS_AT_ONCE)).count(board, queue))
                .isEqualTo(play(plain, board, queue));
        boolean clears = plain.placements(board, start).toList().stream()
                .anyMatch(placement -> board.place(placement.piece()).fullRows() > 0);
        Statistics.collect(clears);
        Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 15));
    }

    @Provide
    Arbitrary<TableCase> casesWithManyBoards() {
        return TableCase.of(List.of(10, 10, 10, 4, 7, 8, 12, 16), 8);
    }

    /** The last ply has kernels of its own for boards of two words, so the boards are cut down to each height up to that. */
    @Property(tries = 100)
    void perftOnLowBoardsEqualsPlayingOnBoards(@ForAll("casesWithManyBoards") TableCase given, @ForAll Tetromino last) {
        TableCase soft = new TableCase(given.table(), DropRule.SOFT, null, given.scenes());
        Perft compiled = Perft.of(soft.bitParallel(TableCase.KERNELS_AT_ONCE));
        MoveGenerator plain = soft.plain();
        for (TableCase.Scene scene : given.scenes()) {
            int width = scene.board().width();
            int rows = 2 * (Long.SIZE / width) - scene.start().minX();
            Board low = Board.copyOf(Playfield.yUp(
                            width, 60, (x, y) -> y < rows && scene.board().isSolid(x, y)))
                    .clearFullRows();
            List<Piece> queue = List.of(
                    Piece.ofBounds(scene.start().type(), Orientation.NORTH, 0, 40),
                    Piece.ofBounds(last, Orientation.NORTH, 0, 40));
            assertThat(compiled.count(low, queue)).as("%s", low).isEqualTo(play(plain, low, queue));
        }
    }

    /** Only a long queue has plies that are played on words before the last two. Narrow boards clear many lines. */
    @ParameterizedTest
    @CsvSource({"4, 40, IOLJSZT", "4, 14, IILIJIT", "5, 16, ITILIJ", "6, 40, IOLIST"})
    void aLongPerftOnWordsEqualsOneOnBoards(int width, int height, String letters) {
        Board board = Board.empty(width, height);
        List<Piece> queue = letters.chars()
                .mapToObj(letter -> SRS.spawn(Tetromino.parse(Character.toString(letter)), board, height - 4))
                .toList();
        assertThat(Perft.of(MoveGenerator.of(SRS)).count(board, queue))
                .isEqualTo(play(MoveGenerator.of(SRS), board, queue));
    }

    @Test
    void aLineClearLowInAStackLeavesItsTopAsItWasForTheOtherPlacements() {
        Board board = Board.parse("..XX....../" + "...X....../".repeat(12) + "XXXXXX....");
        MoveGenerator compiled = TableCase.srs(null).bitParallel(TableCase.KERNELS_AT_ONCE);
        assertThat(Perft.of(compiled).count(board, queue("ITL")))
                .isEqualTo(play(TableCase.srs(null).plain(), board, queue("ITL")));
    }

    private static long play(MoveGenerator generator, Board board, List<Piece> queue) {
        if (queue.isEmpty()) {
            return 1;
        }
        long count = 0;
        for (Placement placement : generator.placements(board, queue.get(0))) {
            count += play(generator, board.place(placement.piece()).clearFullRows(), queue.subList(1, queue.size()));
        }
        return count;
    }

    @Test
    void perftServesSystemsWithoutFixedLists() {
        assertThat(Perft.of(TableCase.srs(null).plain()).count(Board.empty(), queue("TIO")))
                .isEqualTo(5578);
    }

    @Test
    void perftOfNothingIsOneAndOfABlockedSpawnNone() {
        Perft perft = Perft.of(MoveGenerator.of(SRS));
        assertThat(perft.count(Board.empty(), List.of())).isEqualTo(1);
        assertThat(perft.count(Board.empty().withFilled(4, 19), queue("TTTT"))).isZero();
    }

    @Test
    void progressRisesToOne() {
        List<Double> shares = new ArrayList<>();
        Perft.of(MoveGenerator.of(SRS)).withProgress(shares::add).count(Board.empty(), queue("TIO"));
        assertThat(shares).isSorted().hasSizeGreaterThan(10).endsWith(1.0);
    }

    @Test
    void perftRefusesWhatIsPastItsLimits() {
        Perft perft = Perft.of(MoveGenerator.of(SRS));
        assertThatThrownBy(() -> perft.withThreads(0))
                .isInstanceOf(BadInputException.class)
                .hasMessage("the number of threads is 0; use 1 to 256");
        assertThatThrownBy(() -> perft.count(
                        Board.empty(), Collections.nCopies(65, queue("T").get(0))))
                .isInstanceOf(BadInputException.class)
                .hasMessage("the length of the queue is 65; use 0 to 64");
    }
}
