package io.github.minokick.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.minokick.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads text as editors, shells and spreadsheets save it. */
public final class TextFile {
    private TextFile() {}

    /** Reads no further than the limit, so that an endless stream is refused too. A byte-order mark is kept. */
    public static String read(Path file, int maxBytes) throws IOException {
        byte[] bytes = new byte[8192];
        int length = 0;
        try (InputStream in = Files.newInputStream(file)) {
            for (int count = 0; count >= 0; count = in.read(bytes, length, bytes.length - length)) {
                length += count;
                if (length > maxBytes) {
                    throw new BadInputException("the file has over " + maxBytes + " bytes; use a smaller one");
                }
                bytes = length < bytes.length ? bytes : Arrays.copyOf(bytes, 2 * length);
            }
        }
        Charset charset = length < 2 ? UTF_8 : charset(bytes[0] & 0xFF, bytes[1] & 0xFF);
        String text = new String(bytes, 0, length, charset);
        return charset.equals(UTF_8) && text.indexOf(0xFFFD) >= 0 ? new String(bytes, 0, length, ISO_8859_1) : text;
    }

    /** Removes all white space. Joining {@link Text#words} would need many times the memory. */
    public static String withoutSpace(String text) {
        StringBuilder kept = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            if (!Text.isSpace(text.charAt(i))) {
                kept.append(text.charAt(i));
            }
        }
        return kept.toString();
    }

    /** Takes off the double quotes that spreadsheets and people put round a value. */
    public static String unquoted(String value) {
        boolean quoted = value.length() >= 2 && value.startsWith("\"") && value.endsWith("\"");
        return quoted ? value.substring(1, value.length() - 1) : value;
    }

    /** Tells UTF-16 by its byte-order mark, or by the zero half of its first character. */
    public static Charset charset(int firstByte, int secondByte) {
        if (firstByte == 0xFE || firstByte == 0) {
            return UTF_16BE;
        }
        return firstByte == 0xFF || secondByte == 0 ? UTF_16LE : UTF_8;
    }
}
