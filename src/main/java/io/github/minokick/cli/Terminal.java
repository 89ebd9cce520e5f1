package io.github.minokick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Map;
import picocli.CommandLine.Help.Ansi;

/** The streams of one run, always in UTF-8 with LF, and whether a person is watching them. */
final class Terminal {
    /** Standard output could not be written. If its reader has merely gone, as {@code head} does, all is well. */
    static final class OutputFailed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        OutputFailed(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** The system's message is in the user's language, so tell a pipe from a full disk by what the output is. */
        boolean isClosedPipe() {
            return String.valueOf(getMessage()).contains("pipe") || Tty.isOutputPiped();
        }
    }

    private final InputStream in;
    private final Writer out;
    private final PrintWriter err;
    private final boolean colour;
    private final boolean watched;

    Terminal(InputStream in, OutputStream out, OutputStream err, Tty tty, Map<String, String> environment) {
        this.in = in;
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8));
        boolean takesEscapes = !environment.getOrDefault("TERM", "").equals("dumb");
        this.watched = tty.err() && takesEscapes;
        this.colour = tty.out()
                && takesEscapes
                && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** Writes to the descriptor itself, because {@code System.out} hides a closed pipe. */
    static Terminal ofProcess() {
        return new Terminal(
                System.in, new FileOutputStream(FileDescriptor.out), System.err, Tty.detect(), System.getenv());
    }

    InputStream in() {
        return in;
    }

    /** Tells whether standard output may carry colour. */
    boolean hasColour() {
        return colour;
    }

    Ansi ansi() {
        return colour ? Ansi.ON : Ansi.OFF;
    }

    /** Tells whether standard error is a terminal, and so a place for progress. */
    boolean isWatched() {
        return watched;
    }

    void println(String line) {
        print(line + "\n");
    }

    void print(String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            throw new OutputFailed(e);
        }
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new OutputFailed(e);
        }
    }

    void printError(String text) {
        err.print(text);
        err.flush();
    }
}
