package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.RotationSystem;
import io.github.minokick.cli.io.BoardList;
import io.github.minokick.cli.io.OutputFile;
import io.github.minokick.cli.io.Pictures;
import io.github.minokick.cli.io.Progress;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.cli.io.UserFiles;
import io.github.minokick.compare.Reach;
import io.github.minokick.internal.report.ReportAccess;
import io.github.minokick.internal.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reach",
        description = {
            "Measures how much systems differ in play: how often, and by how many placements.",
            "Each of the seven pieces starts at each system's own spawn, under soft drop."
        })
final class ReachCommand implements Callable<Integer> {
    private static final int NAMES_IN_TITLE = 4;
    private static final Pattern PICTURE_ROW = Pattern.compile("( +\\d+ +)(\\|.*\\|)");

    private final Terminal terminal;

    @Parameters(arity = "2..*", paramLabel = "SYSTEM", description = Arguments.SYSTEM_HELP)
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--boards",
            paramLabel = "FILE",
            description = "A file with a board on each line. Default: 2,000 boards from seeded play.")
    private @Nullable String file;

    @Option(
            names = "--plain",
            description = "Print only a line for each ordered pair: both ids and the number of placements that only"
                    + " the first reaches, separated by tabs.")
    private boolean plain;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write the report as one self-contained page.")
    private @Nullable Path html;

    ReachCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<RotationSystem> systems = names.stream().map(Arguments::system).toList();
        List<String> inputs = new ArrayList<>(names);
        if (file != null) {
            inputs.add(file);
        }
        List<Board> boards = file == null ? Reach.playedBoards() : UserFiles.read(file, path -> boards(path, inputs));
        if (html != null) {
            OutputFile.HTML.check(html, inputs);
        }
        Reach reach = measure(systems, boards);
        if (html != null) {
            OutputFile.HTML.write(html, HtmlPage.of(title(systems), ReportAccess.blocks(reach)), inputs);
        }
        if (plain) {
            for (Reach.Gap gap : reach.gaps()) {
                terminal.println(Text.printable(gap.first().name()) + "\t"
                        + Text.printable(gap.second().name()) + "\t" + gap.placements());
            }
        } else {
            reach.toString().lines().map(this::painted).forEach(terminal::println);
        }
        return Main.FINE;
    }

    private static String title(List<RotationSystem> systems) {
        List<String> all = systems.stream().map(RotationSystem::name).toList();
        return "Reach of " + (all.size() > NAMES_IN_TITLE ? all.size() + " systems" : String.join(", ", all));
    }

    /** A line may name a file, which is then one of the inputs. */
    private List<Board> boards(Path path, List<String> inputs) throws IOException {
        List<Board> boards = new ArrayList<>();
        try (InputStream in = Files.newInputStream(path)) {
            BoardList.read(terminal, in, (text, board) -> {
                inputs.add(text);
                boards.add(board);
            });
        }
        if (boards.isEmpty()) {
            throw new BadInputException("there is no board in it; put one on each line");
        }
        return boards;
    }

    private Reach measure(List<RotationSystem> systems, List<Board> boards) {
        try (Progress progress = new Progress(terminal, "measuring")) {
            return Reach.of(
                    systems,
                    () -> IntStream.range(0, boards.size())
                            .mapToObj(index -> {
                                progress.update((double) index / boards.size());
                                return boards.get(index);
                            })
                            .iterator());
        }
    }

    /** Colours the cells of a picture's row, and not its number. */
    private String painted(String line) {
        Matcher row = PICTURE_ROW.matcher(line);
        return row.matches() ? row.group(1) + Pictures.paint(terminal, row.group(2)) : line;
    }
}
