package bot;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.moves.Placements;
import io.github.minokick.spin.Spin;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;

/** Looks ahead through the queue, with hold, and keeps only the best few positions after each piece. */
final class BeamSearch {
    private static final int WIDTH = 100;
    private static final int REWARD_PER_LINE_SENT = 30;
    private static final Comparator<Node> BY_SCORE = Comparator.comparingInt(Node::score);

    /** {@code first} is the move that began this line of play, and {@code sent} the garbage that it has earned. */
    private record Node(Stack stack, Tetromino held, Piece first, int sent, int score) {
        long key() {
            return stack.hash() + held.ordinal();
        }
    }

    private final RotationSystem system;
    private final MoveGenerator generator;

    BeamSearch(RotationSystem system, MoveGenerator generator) {
        this.system = system;
        this.generator = generator;
    }

    /** Returns where to put the first of the queue or the held piece. It is empty if neither can spawn. */
    Optional<Piece> choose(Stack stack, Tetromino held, List<Tetromino> queue) {
        Collection<Node> nodes = List.of(new Node(stack, held, null, 0, 0));
        for (Tetromino next : queue) {
            Beam beam = new Beam();
            for (Node node : nodes) {
                expand(node, next, node.held(), beam);
                if (next != node.held()) {
                    expand(node, node.held(), next, beam);
                }
            }
            if (beam.worstFirst.isEmpty()) {
                break;
            }
            nodes = beam.worstFirst;
        }
        return Optional.ofNullable(Collections.max(nodes, BY_SCORE).first());
    }

    private void expand(Node node, Tetromino played, Tetromino held, Beam beam) {
        Board board = node.stack().board();
        Placements placements = generator.placements(board, system.spawn(played, board));
        placements.visit((orientation, x, y, spin) -> {
            Piece piece = Piece.of(played, orientation, x, y);
            Stack placed = node.stack().place(piece);
            int lines = placed.board().fullRows();
            Stack stack = lines == 0 ? placed : placed.clearFullRows();
            int sent = node.sent() + linesSent(lines, spin);
            int score = REWARD_PER_LINE_SENT * sent - stack.cost();
            if (beam.wants(score)) {
                beam.add(new Node(stack, held, node.first() == null ? piece : node.first(), sent, score));
            }
        });
    }

    static int linesSent(int lines, Spin spin) {
        return spin == Spin.FULL ? 2 * lines : lines == 4 ? 4 : Math.max(0, lines - 1);
    }

    /** The best positions at one depth, each once, whatever the order of the moves that led there. */
    private static final class Beam {
        private final PriorityQueue<Node> worstFirst = new PriorityQueue<>(BY_SCORE);
        private final Map<Long, Node> known = new HashMap<>();

        boolean wants(int score) {
            return worstFirst.size() < WIDTH || score > worstFirst.element().score();
        }

        void add(Node node) {
            long key = node.key();
            Node same = known.get(key);
            if (same != null && same.score() >= node.score()) {
                return;
            }
            if (same != null) {
                worstFirst.removeIf(other -> other == same);
            }
            known.put(key, node);
            worstFirst.add(node);
            if (worstFirst.size() > WIDTH) {
                worstFirst.remove();
            }
        }
    }
}
