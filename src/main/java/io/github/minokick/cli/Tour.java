package io.github.minokick.cli;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.cli.io.Pictures;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.internal.text.Text;
import io.github.minokick.internal.text.TextPicture;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import java.util.List;

/** Shows the three founding strategies side by side. Every picture and caption is computed as it runs. */
public final class Tour {
    private static final int TOP_ROW = 4;
    private static final int CAPTION_WIDTH = 16;

    private final Terminal terminal;
    private final List<RotationSystem> systems =
            List.of(RotationSystems.srs(), RotationSystems.srsIfChain(), RotationSystems.wallOffset());

    Tour(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void main(String[] args) {
        try {
            new Tour(Terminal.ofProcess()).run();
        } catch (Terminal.OutputFailed e) {
            if (!e.isClosedPipe()) {
                throw e;
            }
        }
    }

    void run() {
        Board empty = Board.empty();
        Board slot = Board.parse("XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX");
        Piece onFloor = Piece.parse("I:north:4:0");
        show("An I on the floor turns right.", empty, onFloor, Turn.CLOCKWISE);
        show(
                "The same I turns left, then right: the first turn kicks, and nothing undoes it.",
                empty,
                onFloor,
                Turn.COUNTERCLOCKWISE,
                Turn.CLOCKWISE);
        show("An upright I against the wall turns left.", empty, Piece.parse("I:east:0:3"), Turn.COUNTERCLOCKWISE);
        show("A T turns right into a T-spin triple.", slot, Piece.parse("T:north:2:3"), Turn.CLOCKWISE);
        terminal.println("To see every difference, after mvn package:");
        terminal.println("  java -jar target/minokick-cli.jar compare srs srs-if-chain");
        terminal.flush();
    }

    private void show(String title, Board board, Piece start, Turn... turns) {
        Pictures pictures = new Pictures();
        add(pictures, board, start, "start", "");
        for (RotationSystem system : systems) {
            RotationSystem state = system;
            Rotation rotation = Rotation.blocked(start);
            for (Turn turn : turns) {
                rotation = state.rotate(board, rotation.piece(), turn);
                state = state.after(rotation);
            }
            add(pictures, board, rotation.piece(), system.name(), outcome(board, rotation));
        }
        terminal.println(title + "\n");
        pictures.print(terminal);
        terminal.println("");
    }

    private static void add(Pictures pictures, Board board, Piece piece, String name, String outcome) {
        String heading = name + " ".repeat(CAPTION_WIDTH - name.length());
        pictures.add(new TextPicture(board).piece(piece).showUpTo(TOP_ROW), heading, piece.toString(), outcome);
    }

    private static String outcome(Board board, Rotation rotation) {
        if (!rotation.turned()) {
            return "blocked";
        }
        Spin spin = SpinRules.tSpin().judge(board, rotation);
        if (spin != Spin.NONE) {
            return Text.keyword(spin.name()) + ", "
                    + board.place(rotation.piece()).fullRows() + " rows";
        }
        return rotation.kick().map(kick -> "kick " + kick).orElse("turned");
    }
}
