package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.kernel.BitSearch;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.YAxis;
import io.github.minokick.testing.Boards;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TableMovesTest {
    private static final KickTable SRS = RotationSystems.srs();
    private static final Board SLOT = Board.parse("XXXX....../XXX...XXXX/XXXX.XXXXX");
    private static final Piece NEW_T = SRS.spawn(Tetromino.T, SLOT);

    private static BitSearch searchOfT(MoveGenerator generator) {
        return generator.tableMoves().search(Tetromino.T, 10);
    }

    @Test
    void threadsThatShareANewGeneratorAgreeWithThePlainSearch() throws Exception {
        Random random = new Random(5);
        List<Board> boards = Stream.generate(() -> Boards.scattered(random, 10, 40, random.nextInt(24), 0.35))
                .limit(400)
                .toList();
        TableCase given = TableCase.srs(SpinRules.tSpin());
        MoveGenerator shared = given.bitParallel(20);
        Callable<List<Placements>> task = () -> searchAll(shared, boards);
        List<Placements> expected = searchAll(given.plain(), boards);
        ExecutorService pool = Executors.newFixedThreadPool(6);
        try {
            for (Future<List<Placements>> found : pool.invokeAll(Collections.nCopies(6, task))) {
                assertThat(found.get()).isEqualTo(expected);
            }
        } finally {
            pool.shutdownNow();
        }
        assertThat(searchOfT(shared).hasKernels()).isTrue();
    }

    private static List<Placements> searchAll(MoveGenerator generator, List<Board> boards) {
        return boards.stream().map(board -> generator.placements(board, NEW_T)).toList();
    }

    @Test
    void generatorsOfOneTableShareTheirKernels() {
        KickTable table = SRS.toBuilder("shared", YAxis.UP).build();
        assertThat(searchOfT(MoveGenerator.of(table)).hasKernels()).isFalse();
        for (int i = 0; i < 300; i++) {
            MoveGenerator.of(table).placements(SLOT, NEW_T);
        }
        assertThat(searchOfT(MoveGenerator.of(table)).hasKernels()).isTrue();
    }

    @Test
    void aSpinRuleMayItselfSearch() {
        MoveGenerator inner = TableCase.srs(null).bitParallel(TableCase.KERNELS_AT_ONCE);
        SpinRule searching = (field, rotation) -> {
            inner.placements(SLOT.mirror(), NEW_T);
            return SpinRules.tSpin().judge(field, rotation);
        };
        assertThat(TableCase.srs(searching)
                        .bitParallel(TableCase.KERNELS_AT_ONCE)
                        .placements(SLOT, NEW_T))
                .isEqualTo(TableCase.srs(SpinRules.tSpin()).plain().placements(SLOT, NEW_T));
    }

    @Test
    void theAcceleratorCanBeTurnedOff() {
        MoveGenerator generator = TableCase.srs(null).bitParallel(TableCase.KERNELS_AT_ONCE);
        System.setProperty("minokick.accelerator", "false");
        try {
            assertThat(generator.placements(SLOT, NEW_T))
                    .isEqualTo(TableCase.srs(null).plain().placements(SLOT, NEW_T));
        } finally {
            System.clearProperty("minokick.accelerator");
        }
        assertThat(searchOfT(generator).hasKernels()).isFalse();
    }
}
