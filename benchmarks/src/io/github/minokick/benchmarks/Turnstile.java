package io.github.minokick.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/** Runs in a JMH fork, and holds each iteration back until its {@link Contender} is given the turn. */
public final class Turnstile implements InternalProfiler {
    private final int port;
    private Socket contender;

    public Turnstile(String port) {
        this.port = Integer.parseInt(port);
    }

    @Override
    public String getDescription() {
        return "Lets forks take turns";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        try {
            if (contender == null) {
                contender = new Socket(InetAddress.getLoopbackAddress(), port);
            }
            contender.getOutputStream().write(0);
            if (contender.getInputStream().read() < 0) {
                throw new IOException("the run was abandoned");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        return List.of();
    }
}
