package bot;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.moves.KeyPath;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.moves.Placement;
import io.github.minokick.systems.RotationSystems;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Places 1,000 pieces, each where it leaves the tidiest board. It fails if it tops out. The argument is a system. */
public final class GreedyBot {
    private static final int PIECES = 1000;

    private GreedyBot() {}

    public static void main(String[] args) {
        RotationSystem system = RotationSystems.named(args.length == 0 ? "srs" : args[0]);
        MoveGenerator generator = MoveGenerator.of(system);
        Random random = new Random(1);
        List<Tetromino> bag = Arrays.asList(Tetromino.values());
        Board board = Board.empty();
        int lines = 0;
        int keys = 0;
        for (int placed = 0; placed < PIECES; placed++) {
            if (placed % bag.size() == 0) {
                Collections.shuffle(bag, random);
            }
            Piece start = system.spawn(bag.get(placed % bag.size()), board);
            Piece target = choose(generator, board, start);
            KeyPath path = generator.path(board, start, target).orElseThrow();
            keys += path.keys().size();
            board = board.place(target);
            lines += board.fullRows();
            board = board.clearFullRows();
        }
        System.out.println(board.draw());
        System.out.println(system.name() + ": " + PIECES + " pieces, " + lines + " lines, " + keys + " keys");
    }

    private static Piece choose(MoveGenerator generator, Board board, Piece start) {
        return generator.placements(board, start).toList().stream()
                .map(Placement::piece)
                .min(Comparator.comparingInt(piece -> 2 * (piece.minY() + piece.maxY())
                        + untidiness(board.place(piece).clearFullRows())))
                .orElseThrow(() -> new IllegalStateException("topped out:\n" + board.draw()));
    }

    /** Counts the edges between solid and empty cells, and counts roofs over empty cells most. */
    private static int untidiness(Board board) {
        int cost = 0;
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x <= board.width(); x++) {
                cost += board.isSolid(x - 1, y) != board.isSolid(x, y) ? 3 : 0;
                cost += board.isSolid(x, y) && !board.isSolid(x, y - 1) ? 20 : 0;
            }
        }
        return cost;
    }
}
