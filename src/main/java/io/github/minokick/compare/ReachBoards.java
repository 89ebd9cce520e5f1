package io.github.minokick.compare;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.moves.DropRule;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.moves.Placement;
import io.github.minokick.systems.RotationSystems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Plays the seeded games behind {@link Reach#playedBoards}. The player hard-drops each piece where it leaves the
 * stack tidiest, but misjudges, now and then drops a column off, and is sent garbage. It uses ints alone and its own random numbers, since
 * {@link java.util.Random} differs between platforms.
 */
final class ReachBoards {
    static final List<Board> PLAYED = new ReachBoards().play();

    private static final int BOARDS = 2000;
    private static final int PIECES_BETWEEN_BOARDS = 2;
    private static final int PIECES_BETWEEN_ATTACKS = 20;
    private static final int PIECES_BETWEEN_MISDROPS = 8;
    private static final int LARGEST_ATTACK = 4;

    /** A game is given up above this, so that no system's spawn is blocked. */
    private static final int HIGHEST_STACK = 15;

    private static final int HEIGHT_COST = 2;
    private static final int EDGE_COST = 3;
    private static final int ROOF_COST = 14;

    /** The most by which the player misjudges a placement. */
    private static final int NOISE = 16;

    private final RotationSystem srs = RotationSystems.srs();
    private final MoveGenerator generator = MoveGenerator.of(srs).withDropRule(DropRule.HARD);
    private final List<Tetromino> bag = new ArrayList<>();
    private int seed = 0x6D696E6F;

    private ReachBoards() {}

    private List<Board> play() {
        List<Board> boards = new ArrayList<>();
        Board board = Board.empty();
        for (int pieces = 1; boards.size() < BOARDS; pieces++) {
            board = place(board, deal());
            if (random(PIECES_BETWEEN_ATTACKS) == 0) {
                board = board.withGarbage(1 + random(LARGEST_ATTACK), random(board.width()));
            }
            if (board.stackHeight() > HIGHEST_STACK) {
                board = Board.empty();
            } else if (pieces % PIECES_BETWEEN_BOARDS == 0) {
                boards.add(board);
            }
        }
        return List.copyOf(boards);
    }

    private Tetromino deal() {
        if (bag.isEmpty()) {
            bag.addAll(Arrays.asList(Tetromino.values()));
        }
        return bag.remove(random(bag.size()));
    }

    private Board place(Board board, Tetromino type) {
        Piece start = srs.spawn(type, board);
        Piece best = start;
        int lowestCost = Integer.MAX_VALUE;
        for (Placement placement : generator.placements(board, start)) {
            Piece piece = placement.piece();
            Board next = board.place(piece).clearFullRows();
            int cost = HEIGHT_COST * (piece.minY() + piece.maxY()) + untidiness(next) + random(NOISE + 1);
            if (cost < lowestCost) {
                lowestCost = cost;
                best = piece;
            }
        }
        if (random(PIECES_BETWEEN_MISDROPS) == 0) {
            Piece aside = best.move(random(2) == 0 ? -1 : 1, start.y() - best.y());
            best = board.fits(aside) ? board.drop(aside) : best;
        }
        return board.place(best).clearFullRows();
    }

    /** Counts the edges between solid and empty cells along each row, and the roofs over empty cells. */
    private static int untidiness(Board board) {
        int walls = 1 | 1 << (board.width() + 1);
        int cost = 0;
        int below = -1;
        for (int y = 0; y < board.stackHeight(); y++) {
            int row = (int) board.row(y) << 1 | walls;
            // An empty row has three edges here: two at the walls, and one beyond the right wall.
            cost += EDGE_COST * (Integer.bitCount(row ^ row >>> 1) - 3) + ROOF_COST * Integer.bitCount(row & ~below);
            below = row;
        }
        return cost;
    }

    /** Marsaglia's 32-bit xorshift. */
    private int random(int bound) {
        seed ^= seed << 13;
        seed ^= seed >>> 17;
        seed ^= seed << 5;
        return (seed >>> 1) % bound;
    }
}
