package io.github.minokick.cli;

import io.github.minokick.cli.io.Progress;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.compare.Law;
import io.github.minokick.compare.LawResult;
import io.github.minokick.compare.Laws;
import java.util.Collection;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "laws",
        description = {
            "Checks a system against the laws of rotation, on every board.",
            "Each law's line starts with holds, fails, unrefuted or n/a. Counterexamples are indented."
        })
final class LawsCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "SYSTEM", description = Arguments.SYSTEM_HELP)
    private String system = "";

    @Option(
            names = "--law",
            paramLabel = "IDS",
            split = Values.WORDS,
            hideParamSyntax = true,
            completionCandidates = Values.LawIds.class,
            description = "Only these laws: ${COMPLETION-CANDIDATES}.")
    private Law[] chosen = Law.values();

    @Mixin
    private ScopeOptions options = new ScopeOptions();

    LawsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Laws laws = options.apply(Laws.of(Arguments.system(system))).withLaws(chosen[0], chosen);
        Collection<LawResult> results;
        try (Progress progress = new Progress(terminal, "checking laws")) {
            results = laws.withProgress(progress::update).report().values();
        }
        String report = results.stream().map(LawResult::toString).collect(Collectors.joining("\n"));
        return Findings.print(terminal, report, results.stream().map(LawResult::verdict));
    }
}
