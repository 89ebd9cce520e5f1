package io.github.minokick.moves;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.internal.kernel.BitSearch;
import io.github.minokick.internal.kernel.PackedPerft;
import io.github.minokick.internal.model.PackedBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Counts depth first on one thread, holding one board for each ply. The queue is not empty. */
final class PerftCounter {
    /** From this length on every search starts in a kernel, so HotSpot spends no time compiling a slower one. */
    private static final int LONG_QUEUE = 6;

    private final MoveGenerator generator;
    private final List<Piece> queue;

    /** By ply; empty for a system without a table. */
    private final List<PackedPerft> packed = new ArrayList<>();

    PerftCounter(MoveGenerator generator, Board board, List<Piece> queue) {
        this.generator = generator.withoutSpins();
        this.queue = queue;
        TableMoves table = this.generator.tableMoves();
        for (int ply = queue.size() - 1; table != null && ply >= 0; ply--) {
            packed.add(0, packedPly(table.search(queue.get(ply).type(), board.width()), ply, board.height()));
        }
    }

    private PackedPerft packedPly(BitSearch search, int ply, int height) {
        if (queue.size() >= LONG_QUEUE) {
            search.compileEagerly();
        }
        PackedPerft next = packed.isEmpty() ? null : packed.get(0);
        return new PackedPerft(
                search, queue.get(ply), height, next, board -> count(board, ply), PerftCounter::checkInterrupt);
    }

    int plies() {
        return queue.size();
    }

    /** Counts the ways to place the pieces from this ply on. */
    long count(Board board, int ply) {
        long count =
                packed.isEmpty() ? PackedPerft.NOT_COUNTED : packed.get(ply).count((PackedBoard) board);
        return count == PackedPerft.NOT_COUNTED ? countOnBoards(board, ply) : count;
    }

    private long countOnBoards(Board board, int ply) {
        Placements placements = placements(board, ply);
        if (ply == queue.size() - 1) {
            return placements.size();
        }
        long count = 0;
        for (int index = 0; index < placements.size(); index++) {
            count += count(play(board, placements, index), ply + 1);
        }
        return count;
    }

    Placements placements(Board board, int ply) {
        checkInterrupt();
        return generator.placements(board, queue.get(ply));
    }

    static Board play(Board board, Placements placements, int index) {
        return board.place(placements.get(index).piece()).clearFullRows();
    }

    static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw interrupted();
        }
    }

    static CancellationException interrupted() {
        return new CancellationException("the perft was stopped, because its thread was interrupted");
    }
}
