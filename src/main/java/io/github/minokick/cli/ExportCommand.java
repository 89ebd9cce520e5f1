package io.github.minokick.cli;

import io.github.minokick.cli.io.Terminal;
import io.github.minokick.internal.export.Export;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.YAxis;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Prints a system's shapes, kick table and turn function as one source file.")
final class ExportCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "SYSTEM", description = Arguments.SYSTEM_HELP)
    private String system = "";

    @Option(
            names = "--as",
            required = true,
            paramLabel = "LANGUAGE",
            description = "One of json, java, kotlin, csharp, js, python, c and kick-file.")
    private String language = "";

    @Option(names = "--y", paramLabel = "up|down", description = "Which way the game counts rows. By default up.")
    private String direction = "up";

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        YAxis axis = switch (Text.keyword(direction)) {
            case "up" -> YAxis.UP;
            case "down" -> YAxis.DOWN;
            default -> throw Text.unknown("direction of y", direction, List.of("up", "down"));
        };
        terminal.print(Export.named(language).print(Arguments.system(system), axis));
    }
}
