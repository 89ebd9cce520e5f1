package io.github.minokick.benchmarks;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** One JMH fork, which runs an iteration only when it is given the turn, and otherwise waits at its {@link Turnstile}. */
final class Contender {
    private final FutureTask<RunResult> run;
    private final Socket fork;

    /** Starts the fork, and returns once it waits for its first turn. */
    Contender(ChainedOptionsBuilder options) throws IOException, InterruptedException, ExecutionException {
        ServerSocket door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        options.forks(1).addProfiler(Turnstile.class, Integer.toString(door.getLocalPort()));
        run = new FutureTask<>(() -> {
            try (door) {
                return new Runner(options.build()).runSingle();
            }
        });
        Thread thread = new Thread(run);
        thread.setDaemon(true);
        thread.start();
        try {
            fork = door.accept();
        } catch (SocketException closed) {
            // JMH's own failure says more.
            run.get();
            throw closed;
        }
        fork.getInputStream().read();
    }

    /** Runs one iteration, and tells whether there is another. */
    boolean takeTurn() throws IOException {
        fork.getOutputStream().write(0);
        return fork.getInputStream().read() >= 0;
    }

    /** Waits for the fork to end. */
    RunResult result() throws IOException, InterruptedException, ExecutionException {
        try (fork) {
            return run.get();
        }
    }
}
