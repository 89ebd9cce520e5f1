package io.github.minokick.moves;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.internal.bitsearch.PackedPerft;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;

/**
 * Counts the ways to place a queue of pieces one after another, as chess engines do to check their move generators.
 * Every placement but the last piece's is played, full rows clear at once, and nothing is cached. It is immutable.
 */
public final class Perft {
    private static final int MAX_QUEUE = 64;
    private static final int MAX_THREADS = 256;

    /** Enough parts to keep all threads busy to the end, and to make progress smooth. */
    private static final int PARTS = 2000;

    /** Large boards are split less finely, or the boards of the next ply would fill the heap. */
    private static final int CELLS_IN_PARTS = PARTS * Limits.STANDARD_WIDTH * Limits.STANDARD_HEIGHT;

    /** From this length on no search starts in loops, which HotSpot would spend up to a second inlining in vain. */
    private static final int LONG_QUEUE = 6;

    private final MoveGenerator generator;
    private final int threads;
    private final DoubleConsumer progress;

    private Perft(MoveGenerator generator, int threads, DoubleConsumer progress) {
        this.generator = generator;
        this.threads = threads;
        this.progress = progress;
    }

    /** Returns a counter that runs on the calling thread. Spins make no difference to it. */
    public static Perft of(MoveGenerator generator) {
        return new Perft(requireNonNull(generator, "generator"), 1, done -> {});
    }

    /**
     * Returns a counter like this one that, for more than one thread, shares the work in a fork/join pool of its own.
     *
     * @throws BadInputException unless the number is from 1 to 256
     */
    public Perft withThreads(int count) {
        Limits.check("the number of threads", count, 1, MAX_THREADS);
        return new Perft(generator, count, progress);
    }

    /** Returns a counter like this one that reports the share done, from 0 to 1, from whichever thread did it. */
    public Perft withProgress(DoubleConsumer listener) {
        return new Perft(generator, threads, requireNonNull(listener, "listener"));
    }

    /**
     * Returns the number of sequences of placements, which is 1 for an empty queue.
     *
     * @param queue each piece where it starts, at most 64 of them
     * @throws BadInputException if the queue is longer
     */
    public long count(Board board, List<Piece> queue) {
        Limits.check("the length of the queue", queue.size(), 0, MAX_QUEUE);
        List<Piece> rest = List.copyOf(queue);
        TableMoves table = generator.tableMoves();
        if (table != null && rest.size() >= LONG_QUEUE) {
            rest.forEach(start -> table.search(start.type(), board.width()).compileEagerly());
        }
        List<Board> boards = List.of(board);
        int parts = Math.min(PARTS, CELLS_IN_PARTS / (board.width() * board.height()));
        while (rest.size() > 2 && boards.size() < parts) {
            boards = play(boards, rest.get(0));
            rest = rest.subList(1, rest.size());
        }
        return rest.isEmpty() ? 1 : countAll(boards, rest);
    }

    private List<Board> play(List<Board> boards, Piece start) {
        List<Board> next = new ArrayList<>();
        for (Board board : boards) {
            for (Placement placement : generator.placements(board, start)) {
                next.add(board.place(placement.piece()).clearFullRows());
            }
        }
        return next;
    }

    private long countAll(List<Board> boards, List<Piece> queue) {
        AtomicInteger taken = new AtomicInteger();
        if (threads == 1) {
            return countShare(boards, queue, taken);
        }
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            List<ForkJoinTask<Long>> shares = new ArrayList<>();
            for (int thread = 0; thread < threads; thread++) {
                shares.add(pool.submit(() -> countShare(boards, queue, taken)));
            }
            return shares.stream().mapToLong(ForkJoinTask::join).sum();
        } finally {
            taken.set(boards.size());
            pool.shutdown();
        }
    }

    /** Takes boards until none is left. */
    private long countShare(List<Board> boards, List<Piece> queue, AtomicInteger taken) {
        TableMoves table = generator.tableMoves();
        PackedPerft packed = table == null || boards.isEmpty() ? null : table.perft(boards.get(0), queue);
        long count = 0;
        for (int next = taken.getAndIncrement(); next < boards.size(); next = taken.getAndIncrement()) {
            Board board = boards.get(next);
            count += packed == null ? countOnBoards(board, queue, 0) : packed.count((PackedBoard) board);
            progress.accept((next + 1.0) / boards.size());
        }
        return count;
    }

    private long countOnBoards(Board board, List<Piece> queue, int ply) {
        if (ply == queue.size() - 1) {
            return generator.placements(board, queue.get(ply)).size();
        }
        long count = 0;
        for (Board next : play(List.of(board), queue.get(ply))) {
            count += countOnBoards(next, queue, ply + 1);
        }
        return count;
    }
}
