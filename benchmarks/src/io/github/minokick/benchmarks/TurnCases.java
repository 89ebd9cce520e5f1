package io.github.minokick.benchmarks;

import static io.github.minokick.benchmarks.Stacks.CASES;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.moves.Placement;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Reachable, grounded pieces, on ragged boards in a random order, with a turn to make. */
public final class TurnCases {
    /** Few enough to stay in the cache in any contender's form, as a game's one board does. */
    private static final int BOARDS = 256;

    /** What the system under test makes of a case. */
    public enum Kind {
        NO_KICK,
        KICKED,
        BLOCKED,
        /** 61% no kick, 35% kicked and 4% blocked, in a random order. */
        MIXED
    }

    public record Case(Board board, Piece piece, Turn turn) {
        public Rotation rotate(RotationSystem system) {
            return system.rotate(board, piece, turn);
        }
    }

    private TurnCases() {}

    public static Case[] of(RotationSystem system, Kind kind) {
        Random random = new Random(1);
        MoveGenerator generator = MoveGenerator.of(RotationSystems.srs());
        List<Board> boards = Stream.generate(() -> Stacks.ragged(random, 10, 40, 8, 14))
                .limit(BOARDS)
                .toList();
        Case[] cases = new Case[CASES];
        for (int i = 0; i < CASES; i++) {
            Kind wanted = kind == Kind.MIXED ? mixed(random) : kind;
            do {
                cases[i] = on(boards.get(random.nextInt(BOARDS)), random, generator);
            } while (kindOf(cases[i].rotate(system)) != wanted);
        }
        return cases;
    }

    private static Case on(Board board, Random random, MoveGenerator generator) {
        Piece start = RotationSystems.srs().spawn(Tetromino.values()[random.nextInt(7)], board);
        List<Placement> placements = generator.placements(board, start).toList();
        Piece piece = placements.get(random.nextInt(placements.size())).piece();
        Turn turn = random.nextBoolean() ? Turn.CLOCKWISE : Turn.COUNTERCLOCKWISE;
        return new Case(board, eitherWayRound(random, piece), turn);
    }

    private static Piece eitherWayRound(Random random, Piece piece) {
        Piece twin = Piece.ofBounds(piece.type(), piece.orientation().turn(Turn.HALF), piece.minX(), piece.minY());
        return random.nextBoolean() && twin.cells().equals(piece.cells()) ? twin : piece;
    }

    private static Kind mixed(Random random) {
        int percent = random.nextInt(100);
        if (percent < 61) {
            return Kind.NO_KICK;
        }
        return percent < 96 ? Kind.KICKED : Kind.BLOCKED;
    }

    private static Kind kindOf(Rotation rotation) {
        return rotation.kick()
                .map(kick -> kick.equals(Offset.ZERO) ? Kind.NO_KICK : Kind.KICKED)
                .orElse(Kind.BLOCKED);
    }
}
