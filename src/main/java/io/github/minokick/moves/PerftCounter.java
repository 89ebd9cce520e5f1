package io.github.minokick.moves;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.internal.bitsearch.BitSearch;
import io.github.minokick.internal.bitsearch.PackedPerft;
import io.github.minokick.internal.model.PackedBoard;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Counts depth first on one thread, holding one board for each ply. The queue is not empty. */
final class PerftCounter {
    /** From this length on no search starts in loops, which HotSpot would spend up to a second inlining in vain. */
    private static final int LONG_QUEUE = 6;

    private final MoveGenerator generator;
    private final List<Piece> queue;
    private final @Nullable TableMoves table;
    private final @Nullable PackedPerft lastTwo;

    PerftCounter(MoveGenerator generator, Board board, List<Piece> queue) {
        this.generator = generator;
        this.queue = queue;
        TableMoves withSpins = generator.tableMoves();
        table = withSpins == null ? null : withSpins.withoutSpins();
        lastTwo = table == null || queue.size() < 2 ? null : lastTwo(table, board);
    }

    private PackedPerft lastTwo(TableMoves moves, Board board) {
        BitSearch[] searches = new BitSearch[queue.size()];
        for (int ply = 0; ply < searches.length; ply++) {
            searches[ply] = moves.search(queue.get(ply).type(), board.width());
            if (searches.length >= LONG_QUEUE) {
                searches[ply].compileEagerly();
            }
        }
        int last = searches.length - 1;
        return new PackedPerft(
                searches[last - 1],
                queue.get(last - 1),
                searches[last],
                queue.get(last),
                board.height(),
                next -> placements(next, last).size());
    }

    int plies() {
        return queue.size();
    }

    /** Counts the ways to place the pieces from this ply on. */
    long count(Board board, int ply) {
        if (lastTwo != null && ply == queue.size() - 2) {
            checkInterrupt();
            return lastTwo.count((PackedBoard) board);
        }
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
        return table == null ? generator.placements(board, queue.get(ply)) : table.placements(board, queue.get(ply));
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
