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

/** Reachable, grounded pieces, each on a ragged board of its own, with a turn to make. */
public final class TurnCases {
    /** What the system under test makes of a case. */
    public enum Kind {
        NO_KICK,
        KICKED,
        BLOCKED,
        /** 61% no kick, 35% kicked and 4% blocked, in a random order. */
        MIXED
    }

    public final Board[] boards = new Board[CASES];
    public final Piece[] pieces = new Piece[CASES];
    public final Turn[] turns = new Turn[CASES];

    public TurnCases(RotationSystem system, Kind kind) {
        Random random = new Random(1);
        MoveGenerator generator = MoveGenerator.of(RotationSystems.srs());
        for (int i = 0; i < CASES; i++) {
            Kind wanted = kind == Kind.MIXED ? mixed(random) : kind;
            do {
                boards[i] = Stacks.ragged(random, 10, 40, 8, 14);
                Piece start = RotationSystems.srs().spawn(Tetromino.values()[random.nextInt(7)], boards[i]);
                List<Placement> placements =
                        generator.placements(boards[i], start).toList();
                pieces[i] = eitherWayRound(
                        random,
                        placements.get(random.nextInt(placements.size())).piece());
                turns[i] = random.nextBoolean() ? Turn.CLOCKWISE : Turn.COUNTERCLOCKWISE;
            } while (kindOf(system.rotate(boards[i], pieces[i], turns[i])) != wanted);
        }
        // Copies made in one go lie together in memory, as every contender's boards do.
        for (int i = 0; i < CASES; i++) {
            boards[i] = boards[i].mirror().mirror();
            pieces[i] = pieces[i].move(0, 0);
        }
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
