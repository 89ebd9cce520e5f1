package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.cli.exec.Conversation;
import io.github.minokick.cli.exec.Program;
import io.github.minokick.cli.exec.ProgramField;
import io.github.minokick.cli.exec.RecoveredTable;
import io.github.minokick.cli.io.OutputFile;
import io.github.minokick.cli.io.Progress;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.cli.io.UserFiles;
import io.github.minokick.compare.Verdict;
import io.github.minokick.format.KickFile;
import io.github.minokick.internal.report.TextLayout;
import io.github.minokick.internal.report.Words;
import io.github.minokick.internal.tables.FileCheck;
import io.github.minokick.internal.tables.TableCheck;
import io.github.minokick.internal.text.Text;
import io.github.minokick.internal.text.TextFile;
import io.github.minokick.systems.KickTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description =
                "Finds the system that a kick table in any file, or a program, is nearest to, and what is wrong with it.")
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "Source code or any other text that holds kick tables.")
    private @Nullable String file;

    @Option(names = "--system", paramLabel = "SYSTEM", description = "Hold FILE against this system, not the nearest.")
    private @Nullable String system;

    @Option(names = "--plain", description = "For FILE, print only the system, the axes and the wrong entries.")
    private boolean plain;

    @Mixin
    private ExecOptions exec = new ExecOptions();

    @Option(names = "--save", paramLabel = "FILE", description = "Write the program's kicks as a kick file.")
    private @Nullable Path save;

    @Option(names = "--field", paramLabel = "WxH", description = "The size to try first. By default 10x40.")
    private Values.Size field = Values.Size.STANDARD;

    @Option(names = "--full", description = "Print every kick list that differs and every counterexample.")
    private boolean full;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if ((file != null) == exec.isGiven()) {
            throw new BadInputException((file == null ? "there is nothing to check" : "there are two things to check")
                    + "; give either a FILE or --exec COMMAND");
        }
        if (file == null ? system != null || plain : save != null || exec.speaksInCells()) {
            throw new BadInputException(
                    "--system and --plain are for a FILE, and --save and --protocol for --exec; leave out the others");
        }
        return file == null ? checkProgram() : checkFile(file);
    }

    private int checkFile(String name) {
        List<KickTable> systems = system == null ? TableCheck.catalogue() : List.of(table(system));
        FileCheck check = UserFiles.read(
                name, path -> FileCheck.of(name, TextFile.read(path, TableCheck.MAX_CHARACTERS), systems));
        if (plain) {
            check.remarks().forEach(terminal::note);
        }
        return Findings.print(
                terminal,
                plain ? check.plain() : TextLayout.of(check.report()),
                Stream.of(check.isRight() ? Verdict.PROVED : Verdict.REFUTED));
    }

    private static KickTable table(String argument) {
        if (Arguments.system(argument) instanceof KickTable table) {
            return table;
        }
        throw new BadInputException(
                Text.quote(argument) + " is no plain table; try the game itself with compare --exec");
    }

    private int checkProgram() throws IOException, InterruptedException {
        if (save != null) {
            OutputFile.KICKS.check(save, exec.words());
        }
        Conversation conversation = exec.conversation();
        Program program = exec.program(conversation, "srs").on(new ProgramField(field.width(), field.height(), false));
        ProgramCheck check;
        try (Progress progress = new Progress(terminal, "checking")) {
            check = conversation.runDuring(() -> ProgramCheck.of(
                    program, each -> (exec.speaksInCells() ? each.byCells() : each).withProgress(progress::update)));
        }
        String text = check.text(full) + (save == null ? "" : "\n\n" + save(check.recovered(), save));
        return Findings.print(terminal, text, Stream.of(check.report().verdict()));
    }

    private String save(RecoveredTable recovered, Path kickFile) {
        String name = UserFiles.quote(kickFile.toString());
        if (!recovered.missing().isEmpty()) {
            return name + " is not written: no fixed list was found for " + Words.transitions(recovered.missing())
                    + ".";
        }
        OutputFile.KICKS.write(kickFile, KickFile.print(recovered.table()), exec.words());
        return "The program's kicks are saved in " + name + ".";
    }
}
