import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Unpacks the root, systems, spin and polyomino packages of a jar, and every class of the jar that they lead to. */
final class GamePackages {
    private static final Pattern GAME_CLASS =
            Pattern.compile("io/github/minokick/(systems/|spin/|polyomino/)?[^/]+\\.class");
    private static final Pattern CLASS_NAME = Pattern.compile("(io/github/minokick|com/android)/[\\w/$-]+");

    private GamePackages() {}

    public static void main(String[] args) throws IOException {
        try (ZipFile jar = new ZipFile(args[0])) {
            Queue<String> waiting = new ArrayDeque<>();
            jar.stream()
                    .map(ZipEntry::getName)
                    .filter(GAME_CLASS.asMatchPredicate())
                    .forEach(waiting::add);
            Set<String> seen = new HashSet<>(waiting);
            if (seen.isEmpty()) {
                throw new IllegalStateException(args[0] + " has no classes to check");
            }
            while (!waiting.isEmpty()) {
                Path file = Path.of(args[1], waiting.peek());
                byte[] bytes =
                        jar.getInputStream(jar.getEntry(waiting.remove())).readAllBytes();
                Files.createDirectories(file.getParent());
                Files.write(file, bytes);
                // A class file spells out the name of every class that it uses.
                Matcher used = CLASS_NAME.matcher(new String(bytes, ISO_8859_1));
                while (used.find()) {
                    String name = used.group() + ".class";
                    if (jar.getEntry(name) != null && seen.add(name)) {
                        waiting.add(name);
                    }
                }
            }
            System.out.println(seen.size() + " classes to check");
        }
    }
}
