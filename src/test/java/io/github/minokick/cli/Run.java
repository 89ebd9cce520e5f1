package io.github.minokick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.minokick.cli.io.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import picocli.CommandLine.Help.Ansi;

/** One run of the command line inside the test's own process. */
public record Run(int status, String out, String err) {
    public static Run of(String... args) {
        return withInput("", args);
    }

    public static Run withInput(String input, String... args) {
        return on(Ansi.OFF, input.getBytes(UTF_8), args);
    }

    static Run on(Ansi ansi, byte[] input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(new Terminal(new ByteArrayInputStream(input), out, err, ansi), args);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    public List<String> lines() {
        return out.lines().toList();
    }
}
