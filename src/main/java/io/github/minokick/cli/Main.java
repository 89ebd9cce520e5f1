package io.github.minokick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.cli.io.UserFiles;
import io.github.minokick.internal.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.ServiceConfigurationError;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point: runs one command, and turns every failure into one line and an exit status. */
@Command(
        name = "minokick",
        description = "Turns tetrominoes under any rotation system, and proves how two systems differ.",
        footer = "%nExit status: 0 fine, 1 a difference or a broken law was found, 2 bad input.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT)
public final class Main {
    static final int FINE = 0;
    static final int FOUND = 1;
    static final int BAD_INPUT = 2;

    private static final int LONGEST_ECHO = 200;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(Terminal.ofProcess(), args));
    }

    private static List<Object> commands(Terminal terminal) {
        return List.of(
                new SystemsCommand(terminal),
                new RotateCommand(terminal),
                new BatchCommand(terminal),
                new CheckCommand(terminal),
                new CompareCommand(terminal),
                new LawsCommand(terminal),
                new ExportCommand(terminal),
                new CasesCommand(terminal),
                new ReachCommand(terminal),
                new ShowCommand(terminal),
                new MovesCommand(terminal),
                new PerftCommand(terminal));
    }

    /** Reading every command's options would take a quarter of a short run, so a command that is named stands alone. */
    private static List<Object> wanted(List<Object> commands, String... args) {
        for (Object command : commands) {
            if (args.length > 0
                    && command.getClass().getAnnotation(Command.class).name().equals(args[0])) {
                return List.of(command);
            }
        }
        return commands;
    }

    static int run(Terminal terminal, String... args) {
        int status = FINE;
        try {
            status = execute(terminal, args);
            terminal.flush();
            return status;
        } catch (Terminal.OutputFailed e) {
            return e.isClosedPipe() ? status : fail(terminal, "cannot write the output: " + e.getMessage());
        }
    }

    private static int execute(Terminal terminal, String... args) {
        // Its warnings would come before the one line that an error gets.
        CommandLine.tracer().setLevel(CommandLine.TraceLevel.OFF);
        CommandLine line = new CommandLine(new Main());
        wanted(commands(terminal), args).forEach(line::addSubcommand);
        line.addSubcommand(new CommandLine.HelpCommand());
        Values.register(line);
        StringWriter help = new StringWriter();
        // Arguments are data: one that starts with @ does not name a file of more arguments.
        line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.ansi()))
                .setOut(new PrintWriter(help));
        // So that --help is answered whatever stands beside it.
        line.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().parser().collectErrors(true));
        try {
            ParseResult parsed = line.parseArgs(args);
            if (CommandLine.printHelpIfRequested(parsed)) {
                terminal.print(help.toString());
                return FINE;
            }
            if (!parsed.hasSubcommand()) {
                return fail(
                        terminal,
                        "no command is given; use one of: "
                                + String.join(", ", line.getSubcommands().keySet()));
            }
            if (!parsed.subcommand().errors().isEmpty()) {
                throw (ParameterException) parsed.subcommand().errors().get(0);
            }
            return new CommandLine.RunLast().execute(parsed);
        } catch (ParameterException e) {
            return fail(terminal, explain(e));
        } catch (ExecutionException e) {
            return fail(terminal, e);
        } catch (ServiceConfigurationError e) {
            return fail(terminal, "a registered system cannot be loaded: " + e.getMessage());
        } catch (OutOfMemoryError e) {
            return fail(terminal, "out of memory; give Java more, as in java -Xmx2g");
        } catch (LinkageError | StackOverflowError | AssertionError e) {
            // From a registered system. Left uncaught, it would exit with the status that means a finding.
            return fail(terminal, "stopped by " + e);
        }
    }

    private static String explain(ParameterException e) {
        if (e.getCause() instanceof BadInputException refusal) {
            return String.valueOf(refusal.getMessage());
        }
        CommandLine line = e.getCommandLine();
        if (line.getParent() == null
                && e instanceof UnmatchedArgumentException unmatched
                && !unmatched.isUnknownOption()) {
            BadInputException unknown = Text.unknown(
                    "command",
                    unmatched.getUnmatched().get(0),
                    line.getSubcommands().keySet());
            return String.valueOf(unknown.getMessage());
        }
        String message = String.valueOf(e.getMessage());
        return (message.length() > LONGEST_ECHO ? message.substring(0, LONGEST_ECHO) + "..." : message) + "; see "
                + line.getCommandSpec().qualifiedName() + " --help";
    }

    private static int fail(Terminal terminal, ExecutionException e) {
        Throwable cause = e.getCause() == null ? e : e.getCause();
        if (cause instanceof Terminal.OutputFailed failed) {
            throw failed;
        }
        terminal.flush();
        if (cause instanceof BadInputException) {
            return fail(terminal, String.valueOf(cause.getMessage()));
        }
        if ((cause instanceof UncheckedIOException ? cause.getCause() : cause) instanceof IOException fault) {
            String file = fault instanceof FileSystemException named
                    ? " " + UserFiles.quote(String.valueOf(named.getFile()))
                    : "";
            return fail(terminal, "cannot read or write" + file + ": " + UserFiles.reason(fault));
        }
        return fail(terminal, "stopped by " + cause);
    }

    private static int fail(Terminal terminal, String message) {
        terminal.tell(message);
        return BAD_INPUT;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            try (InputStream in = requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
                return new String[] {"minokick " + new String(in.readAllBytes(), UTF_8).strip()};
            }
        }
    }
}
