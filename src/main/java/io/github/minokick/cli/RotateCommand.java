package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.cli.io.BoardArgument;
import io.github.minokick.cli.io.Diagram;
import io.github.minokick.cli.io.OutputFile;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.compare.Trace;
import io.github.minokick.format.Svg;
import io.github.minokick.internal.report.Picture;
import io.github.minokick.internal.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "rotate",
        description = {
            "Turns a piece, and draws each turn with every position that was tried.",
            "A * marks the cell that stopped a position."
        })
final class RotateCommand implements Runnable {
    private final Terminal terminal;

    @Option(names = "--system", required = true, paramLabel = "SYSTEM", description = Arguments.SYSTEM_HELP)
    private String system = "";

    @Option(names = "--board", paramLabel = "BOARD", description = Arguments.BOARD_HELP + " By default empty.")
    private String board = Board.empty().toString();

    @Mixin
    private SpinOption spin = new SpinOption();

    @Option(names = "--svg", paramLabel = "FILE", description = "Also write the turns as an SVG image.")
    private @Nullable Path svg;

    @Parameters(
            arity = "1..*",
            paramLabel = "[PIECE] TURN...",
            hideParamSyntax = true,
            description = {
                "PIECE is such as T:north:4:1; by default the fumen page's own, or the one drawn with @.",
                "Each TURN is cw, ccw or 180."
            })
    private List<String> words = new ArrayList<>();

    RotateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        RotationSystem state = Arguments.system(system);
        Diagram diagram = BoardArgument.one(terminal, board);
        Board field = diagram.board();
        boolean namesPiece = words.get(0).contains(":");
        Piece current = namesPiece ? Piece.parse(words.get(0)) : diagram.piece().orElseThrow(this::noPiece);
        List<String> turns = words.subList(namesPiece ? 1 : 0, words.size());
        if (turns.isEmpty()) {
            throw new BadInputException("no turn is given; write cw, ccw or 180 after the piece");
        }
        if (!namesPiece) {
            diagram.noteOrientation(terminal);
        }
        List<Trace> traces = new ArrayList<>();
        for (String turn : turns) {
            Trace trace = Trace.of(state, field, current, Turn.parse(turn));
            traces.add(trace);
            state = state.after(trace.rotation());
            current = trace.rotation().piece();
        }
        if (svg != null) {
            List<Svg> pictures =
                    traces.stream().map(trace -> drawn(field, trace).svg()).toList();
            OutputFile.SVG.write(svg, Svg.sheet(pictures) + "\n", List.of(system, board));
        }
        for (int i = 0; i < traces.size(); i++) {
            terminal.print(i == 0 ? "" : "\n");
            print(field, traces.get(i));
        }
    }

    private BadInputException noPiece() {
        return new BadInputException(Text.quote(words.get(0)) + " is not a piece, and the board has none of its own;"
                + " write one before the turns, such as T:north:4:1, or draw it with @");
    }

    private void print(Board field, Trace trace) {
        Rotation rotation = trace.rotation();
        terminal.println(trace.toString());
        if (!field.fits(rotation.start())) {
            terminal.println("  (the start does not fit the board; only where it would end is tested)");
        }
        if (rotation.turned()) {
            terminal.println(
                    "  spin: " + Text.keyword(spin.rule().judge(field, rotation).name()));
        }
        drawn(field, trace).text().print(terminal);
    }

    private static DrawnTurn drawn(Board field, Trace trace) {
        String title = trace.toString().lines().findFirst().orElseThrow();
        List<Picture.Test> tests = trace.attempts().stream()
                .map(attempt -> new Picture.Test(attempt.piece(), attempt.stoppedBy()))
                .toList();
        return new DrawnTurn(new Picture(
                title, field, trace.rotation().start(), trace.rotation().piece(), tests, ""));
    }
}
