package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.text.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads and writes the files that a user names, and words what goes wrong. */
final class UserFiles {
    private static final int LONGEST_PATH = 4096;
    private static final int LONGEST_QUOTE = 200;

    @FunctionalInterface
    interface Parser<T> {
        T parse(Path file) throws IOException;
    }

    private UserFiles() {}

    /** A pipe counts, so that /dev/stdin works, but not a folder. {@code Path} would throw for some texts. */
    static boolean exists(String name) {
        return !name.isEmpty()
                && name.length() <= LONGEST_PATH
                && new File(name).exists()
                && !new File(name).isDirectory();
    }

    /** Puts the file's name in front of every error. */
    static <T> T read(String name, Parser<T> parser) {
        try {
            return parser.parse(Path.of(name));
        } catch (BadInputException | InvalidPathException e) {
            throw new BadInputException(quote(name) + ": " + e.getMessage());
        } catch (IOException e) {
            throw new BadInputException("cannot read " + quote(name) + ": " + reason(e));
        }
    }

    /** Lets a long run fail before its work, not after. */
    static void checkFolder(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new BadInputException("cannot write " + quote(file.toString()) + ": "
                    + reason(new NoSuchFileException(folder.toString())));
        }
    }

    /** Writes UTF-8, but never over a file that one of the command's inputs names. */
    static void write(Path file, String text, List<String> inputs) {
        try {
            for (String input : inputs) {
                String name = exists(input) ? input : input.replaceFirst("#\\d+\\z", "");
                if (exists(name) && Files.isRegularFile(file) && Files.isSameFile(file, Path.of(name))) {
                    throw new BadInputException(quote(name) + " is also an input; write to another file");
                }
            }
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new BadInputException("cannot write " + quote(file.toString()) + ": " + reason(e));
        }
    }

    /** Java gives the commonest faults no message but the path. */
    static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder; check the path";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(e instanceof FileSystemException fault ? fault.getReason() : e.getMessage());
    }

    /** Unlike {@link Text#quote} this keeps the end of a long path, which is what tells files apart. */
    static String quote(String name) {
        int start = Math.max(0, name.length() - LONGEST_QUOTE);
        return "'" + (start > 0 ? "..." : "") + Text.printable(name.substring(start)) + "'";
    }

    /** Asks whether a file beside the missing one was meant, if one has nearly its name. */
    static Optional<String> suggestion(String name) {
        File missing = new File(name);
        if (missing.isDirectory()) {
            return Optional.of("that is a folder, so name a file in it");
        }
        if (name.indexOf(0xFFFD) >= 0) {
            return Optional.of("Java cannot spell that name in this locale, so set LC_ALL=C.UTF-8");
        }
        String typed = Text.keyword(missing.getName());
        String[] siblings = new File(missing.getParent() == null ? "." : missing.getParent()).list();
        return Arrays.stream(siblings == null ? new String[0] : siblings)
                .sorted()
                .min(Comparator.comparingInt(sibling -> difference(typed, Text.keyword(sibling))))
                .filter(sibling -> difference(typed, Text.keyword(sibling)) <= Math.min(2, typed.length() / 3))
                .map(sibling -> "did you mean " + quote(new File(missing.getParent(), sibling).getPath()) + "?");
    }

    /** Returns the length of the stretch in which two names differ. A forgotten extension counts as 1. */
    private static int difference(String typed, String name) {
        if (name.startsWith(typed + ".")) {
            return 1;
        }
        int shorter = Math.min(typed.length(), name.length());
        int start = 0;
        while (start < shorter && typed.charAt(start) == name.charAt(start)) {
            start++;
        }
        int end = 0;
        while (start + end < shorter
                && typed.charAt(typed.length() - 1 - end) == name.charAt(name.length() - 1 - end)) {
            end++;
        }
        return Math.max(typed.length(), name.length()) - start - end;
    }
}
