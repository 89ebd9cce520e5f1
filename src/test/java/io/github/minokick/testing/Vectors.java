package io.github.minokick.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads the conformance files, whose first lines credit the implementation that gave the answers. */
public final class Vectors {
    private Vectors() {}

    public static String text(String file) {
        try (InputStream in = Vectors.class.getResourceAsStream("/conformance/" + file)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the tab-separated fields of every line that is not a comment. */
    public static List<String[]> rows(String file) {
        return text(file)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split("\t"))
                .toList();
    }
}
