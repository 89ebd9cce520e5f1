package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.bitsearch.BitSearch;
import io.github.minokick.internal.bitsearch.TableSearches;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TableMovesTest {
    private static final KickTable SRS = RotationSystems.srs();
    private static final Board SLOT = Board.parse("""
        XXXX......
        XXX...XXXX
        XXXX.XXXXX
        """);
    private static final Piece NEW_T = SRS.spawn(Tetromino.T, SLOT);

    @Test
    void threadsThatShareANewGeneratorAgreeWithThePlainSearch() throws Exception {
        Random random = new Random(5);
        List<Board> boards =
                Stream.generate(() -> Scenes.board(random, 10)).limit(400).toList();
        MoveGenerator shared = new MoveGenerator(
                SRS,
                DropRule.SOFT,
                SpinRules.tSpin(),
                new TableMoves(SRS, DropRule.SOFT, SpinRules.tSpin(), new TableSearches(20)));
        MoveGenerator plain = Scenes.plain(SRS, DropRule.SOFT, SpinRules.tSpin());
        Callable<List<Placements>> task = () -> searchAll(shared, boards);
        List<Placements> expected = searchAll(plain, boards);
        ExecutorService pool = Executors.newFixedThreadPool(6);
        try {
            for (Future<List<Placements>> found : pool.invokeAll(List.of(task, task, task, task, task, task))) {
                assertThat(found.get()).isEqualTo(expected);
            }
        } finally {
            pool.shutdownNow();
        }
        assertThat(shared.tableMoves().search(Tetromino.T, 10).compiledKernels())
                .isPositive();
    }

    @Test
    void threadsThatRaceToPrepareASearchShareOne() throws Exception {
        TableSearches searches = new TableSearches(0);
        CyclicBarrier start = new CyclicBarrier(2);
        Callable<List<BitSearch>> task = () -> {
            start.await();
            return IntStream.rangeClosed(4, 64)
                    .mapToObj(width -> searches.of(SRS, Tetromino.T, width))
                    .toList();
        };
        ExecutorService pool = Executors.newFixedThreadPool(2);
        try {
            List<Future<List<BitSearch>>> made = pool.invokeAll(List.of(task, task));
            assertThat(made.get(0).get()).isEqualTo(made.get(1).get());
        } finally {
            pool.shutdownNow();
        }
    }

    private static List<Placements> searchAll(MoveGenerator generator, List<Board> boards) {
        return boards.stream()
                .map(board -> generator.placements(board, SRS.spawn(Tetromino.T, board)))
                .toList();
    }

    @Test
    void theAcceleratorCanBeTurnedOff() {
        Placements expected = Scenes.compiled(SRS, null).placements(SLOT, NEW_T);
        MoveGenerator generator = Scenes.compiled(SRS, null);
        System.setProperty("minokick.accelerator", "false");
        try {
            assertThat(generator.placements(SLOT, NEW_T)).isEqualTo(expected);
        } finally {
            System.clearProperty("minokick.accelerator");
        }
        assertThat(generator.tableMoves().search(Tetromino.T, 10).compiledKernels())
                .isZero();
    }
}
