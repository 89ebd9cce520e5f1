package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;

/** A plugin host must be able to unload a plugin that has searched on one of the host's own, lasting threads. */
class UnloadingTest {
    /** Searches often enough for kernels to be compiled, with built-in rules and with its own. */
    public static final class Plugin implements Runnable {
        @Override
        public void run() {
            RotationSystem srs = RotationSystems.srs();
            Board board = Board.parse("XXXX....../XXX...XXXX/XXXX.XXXXX");
            Piece start = srs.spawn(Tetromino.T, board);
            for (MoveGenerator generator : List.of(
                    MoveGenerator.of(srs).withSpinRule(SpinRules.tSpin()),
                    MoveGenerator.of(srs)
                            .withSpinRule((field, turn) -> SpinRules.tSpin().judge(field, turn)),
                    MoveGenerator.of((field, piece, turn) -> srs.rotate(field, piece, turn)))) {
                for (int i = 0; i < 500; i++) {
                    generator.placements(board, start);
                }
                generator.paths(board, start);
                Perft.of(generator).count(board, List.of(start, start));
            }
        }
    }

    /** The JDK's own caches hold the last record class to have been compared, so the plugin is loaded once more. */
    @Test
    void aPluginThatBundlesTheLibraryIsUnloadedOnReloading() throws Exception {
        Class<?>[] members = {Plugin.class, Board.class, ClassWriter.class};
        WeakReference<ClassLoader> first = runPlugin(loader(ClassLoader.getPlatformClassLoader(), members));
        runPlugin(loader(ClassLoader.getPlatformClassLoader(), members));
        assertUnloaded(first);
    }

    @Test
    void aPluginThatUsesTheHostsLibraryIsUnloaded() throws Exception {
        URLClassLoader host = loader(ClassLoader.getPlatformClassLoader(), Board.class, ClassWriter.class);
        assertUnloaded(runPlugin(loader(host, Plugin.class)));
        host.close();
    }

    private static URLClassLoader loader(ClassLoader parent, Class<?>... members) {
        URL[] urls = Stream.of(members)
                .map(member -> member.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        return new URLClassLoader(urls, parent);
    }

    private static WeakReference<ClassLoader> runPlugin(URLClassLoader loader) throws Exception {
        try (loader) {
            Class<?> plugin = loader.loadClass(Plugin.class.getName());
            assertThat(plugin.getClassLoader() == loader).isTrue();
            ((Runnable) plugin.getConstructor().newInstance()).run();
            return new WeakReference<>(loader);
        }
    }

    /** The JIT holds a class while it compiles one of its methods, which can outlast several collections. */
    private static void assertUnloaded(WeakReference<ClassLoader> loader) throws InterruptedException {
        long deadline = System.nanoTime() + Duration.ofSeconds(20).toNanos();
        while (loader.get() != null && System.nanoTime() < deadline) {
            Thread.sleep(20);
            System.gc();
        }
        assertThat(loader.get()).isNull();
    }
}
