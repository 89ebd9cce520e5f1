package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.systems.RotationSystems;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PerftLimitsTest {
    @ParameterizedTest
    @CsvSource({"srs, 1, 10, 40", "srs, 2, 10, 40", "ars, 1, 10, 40", "srs, 1, 64, 4096", "srs, 256, 64, 4096"})
    void anInterruptStopsTheCountAndStaysSet(String system, int threads, int width, int height) {
        Perft perft = Perft.of(MoveGenerator.of(RotationSystems.named(system))).withThreads(threads);
        List<Piece> queue = Collections.nCopies(64, Piece.of(Tetromino.T, Orientation.NORTH, 4, height - 3));
        CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS).execute(Thread.currentThread()::interrupt);
        assertThatThrownBy(() -> perft.count(Board.empty(width, height), queue))
                .isInstanceOf(CancellationException.class)
                .hasMessageContaining("interrupted");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aListenersFailureReachesTheCallerAsItIs() {
        IllegalStateException failure = new IllegalStateException();
        Perft perft = Perft.of(MoveGenerator.of(RotationSystems.srs()))
                .withThreads(2)
                .withProgress(done -> {
                    throw failure;
                });
        assertThatThrownBy(() -> perft.count(Board.empty(), Collections.nCopies(4, Piece.parse("T:north:4:20"))))
                .isSameAs(failure);
    }

    @Test
    void theLargestBoardIsSplitInASmallHeap() throws Exception {
        String classPath = Stream.of(Ledges.class, Board.class, ClassWriter.class)
                .map(member -> member.getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString())
                .map(location -> Path.of(URI.create(location)).toString())
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-Xmx64m", "-cp", classPath, Ledges.class.getName())
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(new String(process.getInputStream().readAllBytes())).isEqualTo("a part is done");
        } finally {
            process.destroy();
        }
    }

    /** The first piece has over 100,000 placements, which as boards would take gigabytes. */
    static final class Ledges {
        public static void main(String[] args) {
            long[] rows = IntStream.range(0, 4090)
                    .mapToLong(y -> y % 4 == 0 ? -1L << 4 : 0)
                    .toArray();
            Piece top = Piece.parse("T:north:4:4092");
            Piece blocked = Piece.parse("T:north:9:0");
            Perft.of(MoveGenerator.of(RotationSystems.srs()))
                    .withThreads(2)
                    .withProgress(Ledges::finish)
                    .count(Board.ofRows(64, 4096, rows), List.of(top, blocked, top, top));
        }

        private static synchronized void finish(double done) {
            System.out.print("a part is done");
            System.exit(0);
        }
    }
}
