package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.RotationSystem;
import io.github.minokick.cli.exec.Conversation;
import io.github.minokick.cli.exec.Program;
import io.github.minokick.cli.io.OutputFile;
import io.github.minokick.cli.io.Progress;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.Law;
import io.github.minokick.compare.LawResult;
import io.github.minokick.compare.Laws;
import io.github.minokick.internal.report.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = {
            "Proves two systems the same on every board, or shows where and why they differ.",
            "A program given with --exec can only be sampled, so it is never proved."
        })
final class CompareCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "SYSTEM", description = "The reference. " + Arguments.SYSTEM_HELP)
    private String first = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "SYSTEM",
            description = "The candidate, unless --exec gives it.")
    private @Nullable String second;

    @Mixin
    private ExecOptions exec = new ExecOptions();

    @Option(names = "--full", description = "Print every kick list that differs and every counterexample.")
    private boolean full;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write the report as one self-contained page.")
    private @Nullable Path html;

    @Mixin
    private ScopeOptions options = new ScopeOptions();

    CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if ((second != null) == exec.isGiven()) {
            throw new BadInputException(
                    (second == null ? "there is nothing to compare with" : "there are two candidates")
                            + "; give either a second system or --exec COMMAND");
        }
        if (exec.speaksInCells() && !exec.isGiven()) {
            throw new BadInputException("--protocol is for a program; give --exec COMMAND, or use --by-cells");
        }
        List<String> inputs = new ArrayList<>(second == null ? exec.words() : List.of(second));
        inputs.add(first);
        if (html != null) {
            OutputFile.HTML.check(html, inputs);
        }
        RotationSystem reference = Arguments.system(first);
        return second == null
                ? withProgram(reference, inputs)
                : withSystem(reference, Arguments.system(second), inputs);
    }

    private int withSystem(RotationSystem reference, RotationSystem candidate, List<String> inputs) throws IOException {
        ComparisonReport report;
        try (Progress progress = new Progress(terminal, "comparing")) {
            report = options.apply(Comparison.of(reference, candidate))
                    .withProgress(progress::update)
                    .report();
        }
        if (html != null) {
            List<String> names = Words.names(reference, candidate);
            OutputFile.HTML.write(
                    html,
                    new ComparisonPage(report, names, laws(List.of(reference, candidate))).html(List.of()),
                    inputs);
        }
        return Findings.print(terminal, full ? report.fullText() : report.toString(), Stream.of(report.verdict()));
    }

    private int withProgram(RotationSystem reference, List<String> inputs) throws IOException, InterruptedException {
        Conversation conversation = exec.conversation();
        Program program = exec.program(conversation, first).on(options.field());
        ProgramReport found;
        try (Progress progress = new Progress(terminal, "comparing")) {
            ProgramComparison comparison = new ProgramComparison(
                    reference,
                    options.types(),
                    options.turns(reference),
                    plain -> options.apply(exec.speaksInCells() ? plain.byCells() : plain)
                            .withProgress(progress::update));
            found = conversation.runDuring(() -> comparison.runOnAGivenField(program));
        }
        ComparisonReport report = found.comparison();
        if (html != null && report != null) {
            List<String> names = Words.names(reference, program);
            OutputFile.HTML.write(
                    html, new ComparisonPage(report, names, laws(List.of(reference))).html(found.preface()), inputs);
        } else if (html != null) {
            terminal.tell("no page is written, since the program crashed too often to be compared");
        }
        return Findings.print(terminal, found.text(full), Stream.of(found.verdict()));
    }

    /** A program's laws are left out: sampling them would take many times as long as the comparison. */
    private List<Map<Law, LawResult>> laws(List<RotationSystem> systems) {
        List<Map<Law, LawResult>> laws = new ArrayList<>(List.of(Map.of(), Map.of()));
        try (Progress progress = new Progress(terminal, "checking laws")) {
            for (int i = 0; i < systems.size(); i++) {
                int side = i;
                if (options.includesATurnOf(systems.get(side))) {
                    laws.set(
                            side,
                            options.apply(Laws.of(systems.get(side)))
                                    .withProgress(done -> progress.update((side + done) / systems.size()))
                                    .report());
                }
            }
        }
        return laws;
    }
}
