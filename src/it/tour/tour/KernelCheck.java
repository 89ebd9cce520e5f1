package tour;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.systems.RotationSystems;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/**
 * Fails unless a busy move generator loads a compiled kernel. Without one its answers are the same and ten times slower,
 * so the check watches which classes a second JVM loads.
 */
public final class KernelCheck {
    private static final int CALLS = 5000;

    private KernelCheck() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 0) {
            search();
            return;
        }
        Process child = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        KernelCheck.class.getName(),
                        "search")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        BufferedReader loaded =
                new BufferedReader(new InputStreamReader(child.getInputStream(), StandardCharsets.UTF_8));
        long kernels =
                loaded.lines().filter(line -> line.contains("MinokickKernel")).count();
        if (child.waitFor() != 0 || kernels == 0) {
            throw new AssertionError(
                    "the search ended with status " + child.exitValue() + " and " + kernels + " kernels");
        }
        System.out.println("Kernels are in use");
    }

    private static void search() {
        MoveGenerator generator = MoveGenerator.of(RotationSystems.srs());
        Board board = Board.parse("XX......../X...XXXXXX/XX.XXXXXXX");
        for (int call = 0; call < CALLS; call++) {
            generator.placements(board, Piece.parse("T:north:4:19"));
        }
    }
}
