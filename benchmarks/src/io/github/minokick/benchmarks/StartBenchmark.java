package io.github.minokick.benchmarks;

import io.github.minokick.Piece;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A new JVM, from its launch to its exit after one turn under SRS. The baseline only runs a lambda. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class StartBenchmark extends Defaults {
    private Path jar;
    private String classPath;

    /** A game reads the library from a jar, which takes longer than from a folder. The baseline never opens it. */
    @Setup
    public void packTheLibrary() throws IOException, URISyntaxException {
        jar = Files.createTempFile("minokick", ".jar");
        String[] arguments = {"--create", "--file", jar.toString(), "-C", folderOf(Piece.class), "io"};
        if (ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments) != 0) {
            throw new IOException("the library was not packed");
        }
        classPath = folderOf(FirstTurn.class) + File.pathSeparator + jar;
    }

    @TearDown
    public void deleteTheJar() throws IOException {
        Files.delete(jar);
    }

    @Benchmark
    public void lambda() throws IOException, InterruptedException {
        run(FirstTurn.None.class);
    }

    @Benchmark
    public void turner() throws IOException, InterruptedException {
        run(FirstTurn.InBox.class);
    }

    @Benchmark
    public void grid() throws IOException, InterruptedException {
        run(FirstTurn.OnGrid.class);
    }

    @Benchmark
    public void board() throws IOException, InterruptedException {
        run(FirstTurn.OnBoard.class);
    }

    private void run(Class<?> program) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        int status = new ProcessBuilder(java, "-cp", classPath, program.getName())
                .inheritIO()
                .start()
                .waitFor();
        if (status != 0) {
            throw new AssertionError(program.getSimpleName() + " ended with status " + status);
        }
    }

    private static String folderOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }
}
