package io.github.minokick.benchmarks;

import static io.github.minokick.benchmarks.Stacks.CASES;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.moves.DropRule;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.moves.Placements;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import java.util.Random;

/** Seeded boards and pieces in a random order, with the generator that searches them. */
public final class MoveCases {
    public final Board[] boards = new Board[CASES];
    public final Piece[] starts = new Piece[CASES];
    public final MoveGenerator generator;
    private int next;

    /** Each kind of work differs from {@code soft} in one thing. */
    public MoveCases(String work) {
        RotationSystem system = work.equals("srs-plus") ? RotationSystems.srsPlus() : RotationSystems.srs();
        Random random = new Random(1);
        for (int i = 0; i < CASES; i++) {
            boards[i] = switch (work) {
                case "tall" -> Stacks.ragged(random, 10, 40, 15, 21);
                case "40x100" -> Stacks.ragged(random, 40, 100, 20, 35);
                default -> Stacks.ragged(random, 10, 40, 8, 14);
            };
            Tetromino type = Tetromino.values()[random.nextInt(7)];
            int row = work.equals("40x100") ? 48 : 19;
            starts[i] = system.spawn(work.equals("t-spin") ? Tetromino.T : type, boards[i], row);
        }
        MoveGenerator soft = MoveGenerator.of(system);
        generator = switch (work) {
            case "soft", "tall", "40x100", "srs-plus" -> soft;
            case "hard" -> soft.withDropRule(DropRule.HARD);
            case "sonic" -> soft.withDropRule(DropRule.SONIC);
            case "20g" -> soft.withDropRule(DropRule.INSTANT_GRAVITY);
            default -> soft.withSpinRule(SpinRules.named(work));
        };
    }

    public Placements searchNext() {
        int i = next++ & (CASES - 1);
        return generator.placements(boards[i], starts[i]);
    }
}
