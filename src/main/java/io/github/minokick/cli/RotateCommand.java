package io.github.minokick.cli;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.compare.Trace;
import io.github.minokick.format.Svg;
import io.github.minokick.internal.text.Text;
import io.github.minokick.internal.text.TextPicture;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.spin.SpinRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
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

    @Option(
            names = "--spin",
            paramLabel = "RULE",
            description = "t-spin (the default), all-spin, all-mini or all-mini-plus; each also with -narrow.")
    private String spin = SpinRules.tSpin().name();

    @Option(names = "--svg", paramLabel = "FILE", description = "Also write the turns as an SVG image.")
    private @Nullable Path svg;

    @Parameters(index = "0", paramLabel = "PIECE", description = "Such as T:north:4:1.")
    private String piece = "";

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "TURN", description = "cw, ccw or 180.")
    private List<String> turns = new ArrayList<>();

    RotateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        RotationSystem state = Arguments.system(system);
        Board field = Arguments.board(board);
        SpinRule rule = SpinRules.named(spin);
        Piece current = Piece.parse(piece);
        List<Trace> traces = new ArrayList<>();
        for (String turn : turns) {
            Trace trace = Trace.of(state, field, current, Turn.parse(turn));
            traces.add(trace);
            state = state.after(trace.rotation());
            current = trace.rotation().piece();
        }
        if (svg != null) {
            List<Svg> pictures = traces.stream().map(trace -> svg(field, trace)).toList();
            UserFiles.write(svg, Svg.sheet(pictures) + "\n", List.of(system, board));
        }
        for (int i = 0; i < traces.size(); i++) {
            terminal.print(i == 0 ? "" : "\n");
            print(field, traces.get(i), rule);
        }
    }

    private void print(Board field, Trace trace, SpinRule rule) {
        Rotation rotation = trace.rotation();
        terminal.println(trace.toString());
        if (!field.fits(rotation.start())) {
            terminal.println("  (the start does not fit the board; only where it would end is tested)");
        }
        if (rotation.turned()) {
            terminal.println(
                    "  spin: " + Text.keyword(rule.judge(field, rotation).name()));
        }
        List<Trace.Attempt> tests = tests(trace);
        int top = Math.max(rotation.start().maxY(), rotation.piece().maxY());
        for (Trace.Attempt test : tests) {
            top = Math.max(top, test.piece().maxY());
        }
        Pictures pictures = new Pictures().add(picture(field, rotation.start(), top), "start");
        for (int number = 0; number < tests.size(); number++) {
            Trace.Attempt test = tests.get(number);
            if (!test.fits()) {
                pictures.add(
                        picture(field, test.piece(), top).stop(test.stoppedBy().orElseThrow()), "test " + number);
            }
        }
        pictures.add(picture(field, rotation.piece(), top), rotation.turned() ? "result" : "unchanged")
                .print(terminal);
    }

    private static TextPicture picture(Board field, Piece piece, int top) {
        return new TextPicture(field).piece(piece).showUpTo(top);
    }

    private static Svg svg(Board field, Trace trace) {
        Rotation rotation = trace.rotation();
        Svg picture = Svg.of(field)
                .withTitle(trace.toString().lines().findFirst().orElseThrow())
                .withStart(rotation.start())
                .withPiece(rotation.piece());
        List<Trace.Attempt> tests = tests(trace);
        for (int number = 0; number < tests.size(); number++) {
            Trace.Attempt test = tests.get(number);
            if (!test.fits()) {
                picture = picture.withRejected(
                        number, test.piece(), test.stoppedBy().orElseThrow());
            }
        }
        return picture;
    }

    /** Leaves out a system's checks of the surroundings, which face as the start does. */
    private static List<Trace.Attempt> tests(Trace trace) {
        return trace.attempts().stream()
                .filter(attempt -> attempt.piece().orientation()
                        != trace.rotation().start().orientation())
                .toList();
    }
}
