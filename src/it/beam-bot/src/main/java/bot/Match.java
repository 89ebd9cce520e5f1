package bot;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.moves.KeyPath;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** A seeded game under rising garbage, played by a {@link BeamSearch}. It fails if the bot tops out. */
public final class Match {
    private static final int PIECES = 1000;
    private static final int DEPTH = 5;
    private static final int PIECES_BETWEEN_ATTACKS = 10;
    private static final int LARGEST_ATTACK = 4;

    private final RotationSystem system;
    private final MoveGenerator generator;
    private final BeamSearch search;
    private final Function<Board, Stack> judge;
    private final Random random = new Random(1);
    private final List<Tetromino> queue = new ArrayList<>();
    private Board board = Board.empty();
    private Tetromino held;
    private int pieces;
    private int sent;
    private int spins;
    private int keys;

    public Match(RotationSystem system, Function<Board, Stack> judge) {
        this.system = system;
        this.generator = MoveGenerator.of(system).withSpinRule(SpinRules.tSpin());
        this.search = new BeamSearch(system, generator);
        this.judge = judge;
        refill();
        held = queue.remove(0);
    }

    /** The argument is a system's id. */
    public static void main(String[] args) {
        Match match = new Match(RotationSystems.named(args.length == 0 ? "srs" : args[0]), BoardStack::new);
        System.out.println(match.play(PIECES));
    }

    /** Plays some more pieces, and returns the board and the tally. */
    public String play(int count) {
        for (int i = 0; i < count; i++) {
            move();
            if (++pieces % PIECES_BETWEEN_ATTACKS == 0) {
                board = board.withGarbage(1 + random.nextInt(LARGEST_ATTACK), random.nextInt(board.width()));
            }
        }
        return board.draw() + "\n" + system.name() + ": " + pieces + " pieces, " + sent + " lines sent, " + spins
                + " T-spins, " + keys + " keys";
    }

    private void move() {
        refill();
        Piece target = search.choose(judge.apply(board), held, queue.subList(0, DEPTH))
                .orElseThrow(() -> new IllegalStateException("topped out:\n" + board.draw()));
        Tetromino current = queue.remove(0);
        held = target.type() == current ? held : current;
        KeyPath path = generator
                .finesse(board, system.spawn(target.type(), board), target)
                .orElseThrow();
        board = board.place(path.piece());
        keys += path.keys().size();
        sent += BeamSearch.linesSent(board.fullRows(), path.spin());
        spins += path.spin() == Spin.FULL && board.fullRows() > 0 ? 1 : 0;
        board = board.clearFullRows();
    }

    private void refill() {
        if (queue.size() < DEPTH) {
            List<Tetromino> bag = new ArrayList<>(List.of(Tetromino.values()));
            Collections.shuffle(bag, random);
            queue.addAll(bag);
        }
    }
}
