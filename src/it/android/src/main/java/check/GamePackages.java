package check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads the root, systems, spin and polyomino packages of a jar, and every class of the jar that they lead to. */
final class GamePackages {
    private static final Pattern GAME_CLASS =
            Pattern.compile("io/github/minokick/(systems/|spin/|polyomino/)?[^/]+\\.class");
    private static final Pattern CLASS_NAME = Pattern.compile("io/github/minokick/[\\w/$-]+");

    private GamePackages() {}

    static List<byte[]> read(Path path) throws IOException {
        try (ZipFile jar = new ZipFile(path.toFile())) {
            Queue<String> waiting = new ArrayDeque<>();
            jar.stream()
                    .map(ZipEntry::getName)
                    .filter(GAME_CLASS.asMatchPredicate())
                    .forEach(waiting::add);
            Set<String> seen = new HashSet<>(waiting);
            if (seen.isEmpty()) {
                throw new IllegalStateException(path + " has no classes to check");
            }
            List<byte[]> classes = new ArrayList<>();
            while (!waiting.isEmpty()) {
                byte[] bytes =
                        jar.getInputStream(jar.getEntry(waiting.remove())).readAllBytes();
                classes.add(bytes);
                // A class file spells out the name of every class that it uses.
                Matcher used = CLASS_NAME.matcher(new String(bytes, ISO_8859_1));
                while (used.find()) {
                    String name = used.group() + ".class";
                    if (jar.getEntry(name) != null && seen.add(name)) {
                        waiting.add(name);
                    }
                }
            }
            return classes;
        }
    }
}
