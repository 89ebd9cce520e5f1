package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.cli.io.Progress;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.compare.Law;
import io.github.minokick.compare.LawResult;
import io.github.minokick.compare.Laws;
import io.github.minokick.internal.text.Text;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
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
            converter = LawOrNothing.class,
            completionCandidates = Values.LawIds.class,
            description = "Only these laws: ${COMPLETION-CANDIDATES}.")
    private @Nullable Law[] named = Law.values();

    @Mixin
    private ScopeOptions options = new ScopeOptions();

    LawsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Law[] chosen = Arrays.stream(named).filter(Objects::nonNull).toArray(Law[]::new);
        if (chosen.length == 0) {
            throw new BadInputException("--law names nothing; write, for example, --law reversible");
        }
        Laws laws = options.apply(Laws.of(Arguments.system(system))).withLaws(chosen[0], chosen);
        Collection<LawResult> results;
        try (Progress progress = new Progress(terminal, "checking laws")) {
            results = laws.withProgress(progress::update).report().values();
        }
        String report = results.stream().map(LawResult::toString).collect(Collectors.joining("\n"));
        return Findings.print(terminal, report, results.stream().map(LawResult::verdict));
    }

    /** A script may pass an empty variable beside other laws. */
    static final class LawOrNothing implements ITypeConverter<@Nullable Law> {
        @Override
        public @Nullable Law convert(String item) {
            String id = Text.strip(item.replace(',', ' '));
            return id.isEmpty() ? null : Law.parse(id);
        }
    }
}
