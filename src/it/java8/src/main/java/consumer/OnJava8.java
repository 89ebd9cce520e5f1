package consumer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import tour.Tour;
import tour.Vectors;

/** Runs every conformance vector on a JDK 8, and holds the API tour to what the main jar printed. */
public final class OnJava8 {
    private OnJava8() {}

    public static void main(String[] args) throws IOException {
        String version = System.getProperty("java.version");
        if (!version.startsWith("1.8")) {
            throw new AssertionError("this is Java " + version + "; set JAVA8_HOME to a JDK 8");
        }
        int count = 0;
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Paths.get(args[0]))) {
            for (Path file : files) {
                String text = new String(Files.readAllBytes(file), UTF_8);
                count += Vectors.check(file.getFileName().toString(), text, Integer.MAX_VALUE);
            }
        }
        if (count == 0) {
            throw new AssertionError(args[0] + " lacks the conformance files");
        }
        Tour.main(new String[] {args[1]});
        System.out.println("Java " + version + ": " + count + " vectors and the tour agree");
    }
}
