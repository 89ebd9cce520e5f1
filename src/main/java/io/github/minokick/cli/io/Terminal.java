package io.github.minokick.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.minokick.internal.text.Text;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.HashSet;
import java.util.Set;
import picocli.CommandLine.Help.Ansi;

/** The streams of one run, always in UTF-8 with LF. */
public final class Terminal {
    /** Standard output could not be written. If its reader has merely gone, as {@code head} does, all is well. */
    public static final class OutputFailed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final boolean closedPipe;

        private OutputFailed(IOException cause, boolean closedPipe) {
            super(cause.getMessage(), cause);
            this.closedPipe = closedPipe;
        }

        public boolean isClosedPipe() {
            return closedPipe;
        }
    }

    /** A batch of doubtful lines must not flood standard error, which its caller may never read. */
    private static final int MAX_NOTES = 5;

    private final InputStream in;
    private final OutputStream device;
    private final Writer out;
    private final PrintWriter err;
    private final Ansi ansi;
    private final Set<String> notes = new HashSet<>();

    public Terminal(InputStream in, OutputStream out, OutputStream err, Ansi ansi) {
        this.in = in;
        this.device = out;
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8));
        this.ansi = ansi;
    }

    /** Writes to the descriptor itself, because {@code System.out} hides a closed pipe. */
    public static Terminal ofProcess() {
        boolean escapes = Ansi.AUTO.enabled() && !"dumb".equals(System.getenv("TERM"));
        return new Terminal(
                System.in, new FileOutputStream(FileDescriptor.out), System.err, escapes ? Ansi.ON : Ansi.OFF);
    }

    InputStream in() {
        return in;
    }

    /** Tells whether colour and a progress line may be shown. */
    public Ansi ansi() {
        return ansi;
    }

    public void println(String line) {
        print(line + "\n");
    }

    public void print(String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** The system's message is in the user's language, but unlike a full disk, a pipe has no position. */
    private OutputFailed failure(IOException cause) {
        try {
            if (device instanceof FileOutputStream file) {
                file.getChannel().position();
            }
            return new OutputFailed(cause, String.valueOf(cause.getMessage()).contains("pipe"));
        } catch (IOException noPosition) {
            return new OutputFailed(cause, true);
        }
    }

    /** Prints one line on standard error, with nothing in it that a terminal obeys. */
    public void tell(String message) {
        printError("minokick: " + Text.printable(message) + "\n");
    }

    /** Says that input was accepted but may be a mistake. */
    public void note(String doubt) {
        if (notes.size() < MAX_NOTES && notes.add(doubt)) {
            tell("note: " + doubt + (notes.size() == MAX_NOTES ? " (further notes are left out)" : ""));
        }
    }

    void printError(String text) {
        err.print(text);
        err.flush();
    }
}
