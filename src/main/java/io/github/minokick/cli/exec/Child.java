package io.github.minokick.cli.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A shell command's process, which takes everything that it started with it when it is closed. */
final class Child implements AutoCloseable {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final int ERROR_BYTES_KEPT = 16_384;

    private final Process process;
    private final boolean leadsGroup;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();
    private final Thread onShutdown = new Thread(this::kill);
    private final Thread errorReader = new Thread(this::readErrors, "standard error of --exec");
    private volatile String errors = "";

    private Child(Process process, boolean leadsGroup) {
        this.process = process;
        this.leadsGroup = leadsGroup;
    }

    static Child start(String command) throws IOException {
        List<String> words = new ArrayList<>(shellWords(command, WINDOWS));
        // In a process group of its own, even a process whose parent has gone can be found.
        Optional<String> setsid = Stream.of("/usr/bin/setsid", "/bin/setsid")
                .filter(path -> new File(path).canExecute())
                .findFirst();
        setsid.ifPresent(path -> words.add(0, path));
        Child child = new Child(new ProcessBuilder(words).start(), setsid.isPresent());
        Runtime.getRuntime().addShutdownHook(child.onShutdown);
        child.errorReader.setDaemon(true);
        child.errorReader.start();
        return child;
    }

    /**
     * Hands the command to the shell as it was typed. With /s, cmd strips exactly the outer pair of quotes, and Java
     * adds none to an argument that has them; /d skips AutoRun commands, whose output would pass for answers.
     */
    static List<String> shellWords(String command, boolean windows) {
        // Java would take a final backslash for an escape of the closing quote.
        return windows
                ? List.of("cmd", "/d", "/s", "/c", "\"" + command + (command.endsWith("\\") ? " \"" : "\""))
                : List.of("/bin/sh", "-c", command);
    }

    OutputStream input() {
        return process.getOutputStream();
    }

    InputStream output() {
        return process.getInputStream();
    }

    /** Notes the processes below this one while they can still be reached from it. */
    void noteDescendants() {
        process.descendants().forEach(descendants::add);
    }

    /** Waits a moment for the process to end, and returns its exit status if it did. */
    Optional<Integer> awaitExit() throws InterruptedException {
        if (!process.waitFor(1, TimeUnit.SECONDS)) {
            return Optional.empty();
        }
        errorReader.join(200);
        return Optional.of(process.exitValue());
    }

    ErrorOutput errors() {
        return ErrorOutput.of(errors);
    }

    private void readErrors() {
        byte[] buffer = new byte[ERROR_BYTES_KEPT];
        try (InputStream in = process.getErrorStream()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                String all = errors + new String(buffer, 0, count, UTF_8);
                errors = all.substring(Math.max(0, all.length() - ERROR_BYTES_KEPT));
            }
        } catch (IOException closed) {
            // The process is gone, and what it wrote before is kept.
        }
    }

    private void kill() {
        noteDescendants();
        try {
            if (leadsGroup) {
                new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + process.pid())
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor();
            }
        } catch (IOException e) {
            // The known descendants are still ended below.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        // Process.destroy would also close the streams, and wait for a thread that is stuck writing to one.
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public void close() {
        kill();
        try {
            process.waitFor(1, TimeUnit.SECONDS);
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IllegalStateException shuttingDown) {
            // The hook is already doing the same.
        }
    }
}
