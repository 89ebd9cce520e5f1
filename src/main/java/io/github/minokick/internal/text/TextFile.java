package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import net.arnx.jsonic.io.ReaderInputSource;

/** Reads text as editors, shells and spreadsheets save it. */
public final class TextFile {
    /** The characters of a stream, one at a time. */
    @FunctionalInterface
    public interface Characters {
        /** Returns the next character, or -1 at the end. */
        int next() throws IOException;
    }

    private TextFile() {}

    /**
     * Decodes UTF-8, UTF-16 or UTF-32 without waiting for more input than has arrived. A byte-order mark is kept, and
     * a byte of any other encoding becomes {@link Text#LOST}.
     */
    public static Characters characters(InputStream in) throws IOException {
        // The library fails on an empty stream.
        PushbackInputStream bytes = new PushbackInputStream(in);
        int first = bytes.read();
        if (first < 0) {
            return () -> -1;
        }
        bytes.unread(first);
        return new ReaderInputSource(bytes)::next;
    }

    /** Reads no further than the limit, so that an endless stream is refused too. */
    public static String read(Path file, int maxCharacters) throws IOException {
        StringBuilder text = new StringBuilder();
        try (InputStream in = Files.newInputStream(file)) {
            Characters characters = characters(in);
            for (int c = characters.next(); c >= 0; c = characters.next()) {
                if (text.length() == maxCharacters) {
                    throw new BadInputException(
                            "the file has over " + maxCharacters + " characters; use a smaller one");
                }
                text.append((char) c);
            }
        }
        return text.toString();
    }
}
