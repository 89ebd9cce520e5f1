package io.github.minokick.testing;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;

/** A fixed workload over the whole core, as text, so that two runs can be compared across class loaders. */
public final class Transcript implements Supplier<List<String>> {
    private final List<TurnCase> cases = new ArrayList<>();

    /** The boards and pieces are made once, so threads that share a transcript share them too. */
    public Transcript() {
        Random random = new Random(6);
        for (int i = 0; i < 70; i++) {
            Board board = Boards.scattered(random, i % 5 == 0 ? 4 + i % 60 : 10, 40, 6, 0.3);
            Piece above = Piece.ofBounds(
                    Tetromino.values()[i % 7], Orientation.values()[i % 4], random.nextInt(board.width() - 3), 8);
            cases.add(TurnCase.of(board, board.drop(above), Turn.values()[i % 3]));
        }
    }

    @Override
    public List<String> get() {
        List<String> lines = new ArrayList<>();
        for (RotationSystem listed : RotationSystems.all()) {
            RotationSystem system = RotationSystems.named(listed.name().toUpperCase(Locale.ROOT));
            RotationSystem wrapped = RotationSystems.withUndo(RotationSystems.withUpwardKickLimit(system, 1));
            for (TurnCase turn : cases) {
                Rotation rotation = turn.under(wrapped);
                Rotation back = turn.backUnder(wrapped);
                lines.add(wrapped + " " + rotation + " " + back + " "
                        + SpinRules.named("ALL-MINI").judge(turn.board(), rotation) + " "
                        + system.spawn(turn.piece().type(), turn.board()));
            }
        }
        for (TurnCase turn : cases) {
            Piece piece = Piece.parse(turn.piece().toString().toUpperCase(Locale.ROOT));
            Board board = Board.parse(turn.board().toString());
            lines.add(board.place(board.drop(piece)).clearFullRows().mirror().draw(piece));
            lines.add(Turn.parse(turn.turn().name()).id());
        }
        lines.add(Transition.parse("i.ne") + " "
                + Board.parse("12X4:iiiiIIII....").filledCells());
        lines.add(messageOf(() -> RotationSystems.named("ARS-TII")));
        lines.add(messageOf(() -> Board.empty(1234, 40)));
        lines.add(messageOf(() -> Piece.parse("I:NORTH:12345:0")));
        return lines;
    }

    private static String messageOf(Runnable call) {
        try {
            call.run();
        } catch (BadInputException e) {
            return e.getMessage();
        }
        throw new AssertionError("bad input was accepted");
    }
}
