package io.github.minokick.moves;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.internal.model.Limits;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;

/**
 * Counts the ways to place a queue of pieces one after another, as chess engines do to check their move generators.
 * Every placement but the last piece's is played, full rows clear at once, and nothing is cached. It is immutable.
 */
public final class Perft {
    private static final int MAX_QUEUE = 64;
    private static final int MAX_THREADS = 256;

    private final MoveGenerator generator;

    /** Only {@link #withThreads} refers to a thread pool, so a compiler such as TeaVM need not have one. */
    private final ToLongFunction<LongSupplier> runner;

    private final DoubleConsumer progress;

    private Perft(MoveGenerator generator, ToLongFunction<LongSupplier> runner, DoubleConsumer progress) {
        this.generator = generator;
        this.runner = runner;
        this.progress = progress;
    }

    /** Returns a counter that runs on the calling thread. Spins make no difference to it. */
    public static Perft of(MoveGenerator generator) {
        return new Perft(requireNonNull(generator, "generator"), LongSupplier::getAsLong, done -> {});
    }

    /**
     * Returns a counter like this one that, for more than one thread, shares the work in a pool of its own. Threads
     * beyond the number of processors would only take memory, so they are not started.
     *
     * @throws BadInputException unless the number is from 1 to 256
     */
    public Perft withThreads(int count) {
        Limits.check("the number of threads", count, 1, MAX_THREADS);
        int threads = Math.min(count, Math.max(2, Runtime.getRuntime().availableProcessors()));
        return new Perft(
                generator, threads == 1 ? LongSupplier::getAsLong : share -> inParallel(threads, share), progress);
    }

    /** Returns a counter like this one that reports the share done, from 0 to 1, from whichever thread did it. */
    public Perft withProgress(DoubleConsumer listener) {
        return new Perft(generator, runner, requireNonNull(listener, "listener"));
    }

    /**
     * Returns the number of sequences of placements, which is 1 for an empty queue.
     *
     * @param queue each piece where it starts, at most 64 of them
     * @throws BadInputException if the queue is longer
     * @throws CancellationException if the calling thread is interrupted, which is noticed between searches for
     *     placements; its interrupt flag stays set
     */
    public long count(Board board, List<Piece> queue) {
        Limits.check("the length of the queue", queue.size(), 0, MAX_QUEUE);
        List<Piece> pieces = List.copyOf(queue);
        PerftCounter.checkInterrupt();
        if (pieces.isEmpty()) {
            return 1;
        }
        PerftParts parts = new PerftParts(new PerftCounter(generator, board, pieces), board, progress);
        return runner.applyAsLong(() -> parts.countAll(new PerftCounter(generator, board, pieces)));
    }

    /** Runs the same share on each thread, and adds up the results. */
    private static long inParallel(int threads, LongSupplier share) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            CompletionService<Long> shares = new ExecutorCompletionService<>(pool);
            for (int thread = 0; thread < threads; thread++) {
                shares.submit(share::getAsLong);
            }
            long count = 0;
            for (int thread = 0; thread < threads; thread++) {
                count += shares.take().get();
            }
            return count;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw PerftCounter.interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
        }
    }
}
