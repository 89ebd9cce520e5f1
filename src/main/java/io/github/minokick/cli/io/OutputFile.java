package io.github.minokick.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import io.github.minokick.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.regex.Pattern;

/** The kinds of file that commands write. Each replaces only a file of its own kind, and never an input. */
public enum OutputFile {
    SVG("an SVG image", "out.svg", "<svg[\\s>/]|<!DOCTYPE svg"),
    HTML("an HTML page", "out.html", "<html[\\s>]|<!DOCTYPE html"),
    KICKS("a kick file", "kicks.properties", "(?:[#!][^\\r\\n]*+\\s*+)*+[IOTLJSZ]\\.[NESW]{2}\\s*+[=:(&]");

    /** What may come before a document's first tag: a byte-order mark, an XML declaration and comments. */
    private static final String PROLOGUE = "(?is)\uFEFF?\\s*+(?><\\?xml.*?>\\s*+|<!--.*?-->\\s*+)*+";

    private static final int BYTES_THAT_TELL_THE_KIND = 1024;

    private final String kind;
    private final String exampleName;
    private final Pattern start;

    OutputFile(String kind, String exampleName, String firstTag) {
        this.kind = kind;
        this.exampleName = exampleName;
        this.start = Pattern.compile(PROLOGUE + "(?:" + firstTag + ")");
    }

    /** Refuses what {@link #write} would, so that a long run can fail before its work. */
    public void check(Path file, Collection<String> inputs) {
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                throw new NoSuchFileException(folder.toString());
            }
            if (Files.isRegularFile(file)) {
                refuseInput(file, inputs);
                refuseOtherKind(file);
            }
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    /**
     * Writes all of the text as UTF-8, or leaves the file as it was.
     *
     * @param inputs the command's arguments that may name a file, with or without {@code #N}
     */
    public void write(Path file, String text, Collection<String> inputs) {
        check(file, inputs);
        try {
            if (Files.isRegularFile(file) && Files.size(file) > 0) {
                replace(file.toRealPath(), text.getBytes(UTF_8));
            } else {
                fill(file, text.getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    private static void refuseInput(Path file, Collection<String> inputs) throws IOException {
        for (String input : inputs) {
            String name = UserFiles.exists(input) ? input : input.replaceFirst("#\\d+\\z", "");
            if (UserFiles.exists(name) && Files.isSameFile(file, Path.of(name))) {
                throw new BadInputException(UserFiles.quote(name) + " is also an input; write to another file");
            }
        }
    }

    private void refuseOtherKind(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(BYTES_THAT_TELL_THE_KIND), UTF_8);
            if (!head.isEmpty() && !start.matcher(head).lookingAt()) {
                throw new BadInputException(UserFiles.quote(file.toString()) + " exists and is not " + kind
                        + ", so it is not replaced; put the output's name, such as " + exampleName
                        + ", directly after the option");
            }
        }
    }

    /** The draft starts as a copy, so that it has the old file's permissions. */
    private static void replace(Path file, byte[] bytes) throws IOException {
        Path draft = Files.createTempFile(file.resolveSibling(""), ".minokick", ".tmp");
        try {
            Files.copy(file, draft, REPLACE_EXISTING, COPY_ATTRIBUTES);
            Files.write(draft, bytes);
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A pipe, or an empty file that a shell holds open as /dev/stdout, must be written in place. */
    private static void fill(Path file, byte[] bytes) throws IOException {
        boolean existed = Files.exists(file);
        try {
            Files.write(file, bytes);
        } catch (IOException e) {
            if (Files.isRegularFile(file)) {
                if (existed) {
                    Files.write(file, new byte[0]);
                } else {
                    Files.delete(file.toRealPath());
                }
            }
            throw e;
        }
    }

    private static BadInputException cannotWrite(Path file, IOException e) {
        return new BadInputException("cannot write " + UserFiles.quote(file.toString()) + ": " + UserFiles.reason(e));
    }
}
