package io.github.minokick.moves;

import io.github.minokick.Board;
import io.github.minokick.internal.model.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;

/**
 * A perft split into parts that threads take in turn. A part is one placement on one board of an early ply. It is
 * played only when it is taken, since a large board can have more placements than the heap has room for boards.
 */
final class PerftParts {
    /** This many standard boards give enough parts to keep all threads busy to the end, and progress smooth. */
    private static final int MAX_BOARDS = 2000;

    private static final int MAX_CELLS = MAX_BOARDS * Limits.STANDARD_WIDTH * Limits.STANDARD_HEIGHT;

    /** A board whose placements are the parts from {@code first} on. */
    private record Node(Board board, Placements placements, int first) {
        int end() {
            return first + placements.size();
        }
    }

    private final Board root;
    private final DoubleConsumer progress;
    private final AtomicInteger taken = new AtomicInteger();
    private List<Node> nodes = new ArrayList<>();

    /** The ply at which a part is counted. At 0 the perft is too short to split, and is its own only part. */
    private int ply;

    private int parts = 1;

    PerftParts(PerftCounter counter, Board root, DoubleConsumer progress) {
        this.root = root;
        this.progress = progress;
        int maxBoards = Math.min(MAX_BOARDS, MAX_CELLS / (root.width() * root.height()));
        while (counter.plies() - ply > 2 && parts <= maxBoards) {
            List<Node> next = new ArrayList<>();
            int nextParts = 0;
            for (int part = 0; part < parts; part++) {
                Board board = board(part);
                next.add(new Node(board, counter.placements(board, ply), nextParts));
                nextParts = next.get(part).end();
            }
            nodes = next;
            parts = nextParts;
            ply++;
        }
    }

    private Board board(int part) {
        for (Node node : nodes) {
            if (part < node.end()) {
                return PerftCounter.play(node.board(), node.placements(), part - node.first());
            }
        }
        return root;
    }

    /** Takes parts until none is left, and returns their sum. */
    long countAll(PerftCounter counter) {
        long count = 0;
        for (int part = taken.getAndIncrement(); part < parts; part = taken.getAndIncrement()) {
            count += counter.count(board(part), ply);
            progress.accept((part + 1.0) / parts);
        }
        return count;
    }
}
