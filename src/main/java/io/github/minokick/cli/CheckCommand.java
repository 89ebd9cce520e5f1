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
import io.github.minokick.format.KickFile;
import io.github.minokick.internal.report.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Finds the system that a program is nearest to, and where and why it differs.")
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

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
        if (!exec.isGiven()) {
            throw new BadInputException("there is nothing to check; give --exec COMMAND");
        }
        if (save != null) {
            OutputFile.KICKS.check(save, exec.words());
        }
        Conversation conversation = exec.conversation();
        Program program = exec.program(conversation, "srs").on(new ProgramField(field.width(), field.height(), false));
        ProgramCheck check;
        try (Progress progress = new Progress(terminal, "checking")) {
            check = conversation.runDuring(() -> ProgramCheck.of(
                    program, plain -> (exec.speaksInCells() ? plain.byCells() : plain).withProgress(progress::update)));
        }
        String text = check.text(full) + (save == null ? "" : "\n\n" + save(check.recovered(), save));
        return Findings.print(terminal, text, Stream.of(check.report().verdict()));
    }

    private String save(RecoveredTable recovered, Path file) {
        String name = UserFiles.quote(file.toString());
        if (!recovered.missing().isEmpty()) {
            return name + " is not written: no fixed list was found for " + Words.transitions(recovered.missing())
                    + ".";
        }
        OutputFile.KICKS.write(file, KickFile.print(recovered.table()), exec.words());
        return "The program's kicks are saved in " + name + ".";
    }
}
