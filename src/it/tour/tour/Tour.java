package tour;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/**
 * Calls the parts of the API that the vectors do not, and writes down the answers, which must be the same on every
 * platform. TeaVM and R8 keep only what is reachable, so they would not notice a missing class anywhere else.
 */
public final class Tour {
    private final StringBuilder text = new StringBuilder();

    private Tour() {}

    /** Prints the answers or, given a file of them from another platform, fails unless they are the same. */
    public static void main(String[] args) throws IOException {
        byte[] answers = text().getBytes(StandardCharsets.UTF_8);
        if (args.length == 0) {
            System.out.write(answers);
            System.out.flush();
        } else if (!Arrays.equals(answers, Files.readAllBytes(Paths.get(args[0])))) {
            throw new AssertionError("the answers differ from " + args[0] + "; run with no argument to see them");
        }
    }

    public static String text() {
        Tour tour = new Tour();
        new GameTour(tour).run();
        new ToolTour(tour).run();
        return tour.text.toString();
    }

    void note(Object... values) {
        for (Object value : values) {
            text.append(value).append(';');
        }
        text.append('\n');
    }
}
