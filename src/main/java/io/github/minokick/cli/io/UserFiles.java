package io.github.minokick.cli.io;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.text.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads the files that a user names, and words what goes wrong. */
public final class UserFiles {
    private static final int LONGEST_PATH = 4096;
    private static final int LONGEST_QUOTE = 200;

    @FunctionalInterface
    public interface Parser<T> {
        T parse(Path file) throws IOException;
    }

    private UserFiles() {}

    /** A pipe counts, so that /dev/stdin works, but not a folder. {@code Path} would throw for some texts. */
    public static boolean exists(String name) {
        return couldName(name) && new File(name).exists() && !new File(name).isDirectory();
    }

    public static boolean couldName(String text) {
        return !text.isEmpty() && text.length() <= LONGEST_PATH;
    }

    /** Puts the file's name in front of every error. */
    public static <T> T read(String name, Parser<T> parser) {
        try {
            return parser.parse(Path.of(name));
        } catch (BadInputException | InvalidPathException e) {
            throw new BadInputException(quote(name) + ": " + e.getMessage());
        } catch (IOException e) {
            throw new BadInputException("cannot read " + quote(name) + ": " + reason(e));
        }
    }

    /** Java gives the commonest faults no message but the path. */
    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder; check the path";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(e instanceof FileSystemException fault ? fault.getReason() : e.getMessage());
    }

    /** Unlike {@link Text#quote} this keeps the end of a long path, which is what tells files apart. */
    public static String quote(String name) {
        int start = Math.max(0, name.length() - LONGEST_QUOTE);
        return "'" + (start > 0 ? "..." : "") + Text.printable(name.substring(start)) + "'";
    }

    /** Says why a name that should be a file's is not. */
    public static String whyMissing(String name) {
        if (new File(name).isDirectory()) {
            return "that is a folder, so name a file in it";
        }
        return name.indexOf(0xFFFD) >= 0
                ? "Java cannot spell that name in this locale, so set LC_ALL=C.UTF-8"
                : "check the path";
    }
}
