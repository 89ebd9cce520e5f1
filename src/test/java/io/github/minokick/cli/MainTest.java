package io.github.minokick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.compare.Law;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystemProvider;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.YAxis;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Help.Ansi;

class MainTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "systems", "rotate", "batch", "check", "compare", "laws", "reach", "show", "moves", "perft", "export",
                "cases"
            })
    void everyCommandHasHelpAndAVersion(String command) {
        assertThat(Run.of("--help").out()).contains("\n  " + command + " ");
        Run help = Run.of(command, "--help");
        assertThat(help.out()).startsWith("Usage: minokick " + command);
        assertThat(help.status()).isZero();
        assertThat(Run.of("help", command)).isEqualTo(help);
        assertThat(Run.of(command, "--version")).isEqualTo(Run.of("--version"));
        assertThat(Run.of("--version").out()).matches("minokick \\d+\\.\\d+\\.\\d+\\S*\\R");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "\"\"                   | no command is given",
                "rotat                  | use one of: systems, rotate",
                "help rotat             | see minokick --help",
                "show                   | see minokick show --help",
                "systems --all          | Unknown option: '--all'",
                "rotate T:north:4:1 cw  | --system",
                "show @pom.xml          | there is no file '@pom.xml'",
            })
    void aMistakeGetsOneLineAndStatusTwo(String arguments, String message) {
        Run run = arguments.isEmpty() ? Run.of() : Run.of(arguments.split(" "));
        assertThat(run.err()).startsWith("minokick: ").contains(message).hasLineCount(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void anEchoedArgumentIsShortAndHarmless() {
        assertThat(Run.of("systems", "\033[2J\n" + "x".repeat(5000)).err())
                .hasLineCount(1)
                .hasSizeLessThan(400)
                .doesNotContain("\033");
    }

    @Test
    void theHelpListsEverySpinRuleAndLaw() {
        assertThat(Run.of("help")).isEqualTo(Run.of("--help"));
        assertThat(Run.of("help", "rotate").out().replaceAll("\\s", ""))
                .contains(SpinRules.all().stream().map(SpinRule::name).collect(joining(",")));
        assertThat(Run.of("help", "laws").out().replaceAll("\\s", ""))
                .contains(Stream.of(Law.values()).map(Law::id).collect(joining(",")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"laws --law nope --help", "compare --help --field big", "moves --drop up --spin no -h"})
    void helpIsGivenBesideABadValue(String arguments) {
        String[] words = arguments.split(" ");
        assertThat(Run.of(words)).isEqualTo(Run.of(words[0], "--help"));
    }

    @Test
    void anEmptyLawCountsForNothing() {
        assertThat(Run.of("laws", "no-kicks", "--law", "", "--law", ",no-overlap", "--pieces", "O")
                        .lines())
                .singleElement()
                .asString()
                .contains("no-overlap");
        assertThat(Run.of("laws", "no-kicks", "--law", "").err()).contains("--law names nothing");
    }

    @Test
    void systemsListsEachIdFirst() {
        assertThat(Run.of("systems").lines())
                .map(line -> line.split(" ")[0])
                .isEqualTo(
                        RotationSystems.all().stream().map(RotationSystem::name).toList());
    }

    @Test
    void colourAddsNothingButEscapes() {
        for (String[] args : new String[][] {{"--help"}, {"rotate", "--system=srs", "I:north:4:0", "cw"}}) {
            String out = Run.on(Ansi.ON, new byte[0], args).out();
            assertThat(out).contains("\033[");
            assertThat(out.replaceAll("\033\\[[\\d;]*m", ""))
                    .isEqualTo(Run.of(args).out());
        }
    }

    /** Registered only in the process that {@link #start} starts. */
    public static final class Provider implements RotationSystemProvider {
        @Override
        public List<RotationSystem> systems() {
            RotationSystem broken = new RotationSystem() {
                @Override
                public Rotation rotate(Playfield field, Piece piece, Turn turn) {
                    throw new NoClassDefFoundError("Missing");
                }

                @Override
                public String name() {
                    return "broken";
                }
            };
            return List.of(RotationSystems.srs().toBuilder("mine", YAxis.UP).build(), broken);
        }
    }

    /** Starts a real process, in a Turkish locale whose charset is not UTF-8. */
    private Process start(String input, String... args) throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(RotationSystemProvider.class.getName()), Provider.class.getName());
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.language=tr",
                "-Duser.country=TR",
                "-Dfile.encoding=ISO-8859-9",
                "-cp",
                System.getProperty("java.class.path") + File.pathSeparator + folder,
                Main.class.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectInput(Files.writeString(folder.resolve("input"), input).toFile());
        // The JVM would announce these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder.start();
    }

    private static Run finish(Process process) throws Exception {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err);
    }

    @Test
    void aRegisteredSystemIsFoundByNameInAnyLocale() throws Exception {
        Run run = finish(start("MINE\tiiii......\ti:NORTH:4:5\tCLOCKWISE\nsrs\t4x4:\tT:n:1:1\t\u30c6\n", "batch"));
        assertThat(run)
                .isEqualTo(new Run(2, "I:east:5:5\n", "minokick: line 2: unknown turn '\u30c6'; use cw, ccw or 180\n"));
    }

    @Test
    void aBrokenSystemIsNotMistakenForAFinding() throws Exception {
        assertThat(finish(start("", "rotate", "--system=broken", "T:n:1:1", "cw")))
                .isEqualTo(new Run(2, "", "minokick: stopped by java.lang.NoClassDefFoundError: Missing\n"));
    }

    @Test
    void aClosedPipeEndsTheRunQuietly() throws Exception {
        Process process = start("srs\t4x4:\tT:n:1:1\tcw\n".repeat(50_000), "batch");
        assertThat(process.getInputStream().read()).isEqualTo('T');
        process.getInputStream().close();
        assertThat(process.getErrorStream()).isEmpty();
        assertThat(process.waitFor()).isZero();
    }
}
