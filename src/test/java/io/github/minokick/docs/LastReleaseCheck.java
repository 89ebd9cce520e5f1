package io.github.minokick.docs;

import static io.github.minokick.docs.PublicNames.find;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What the last release's manual shows still works, but for each {@link Break}. It needs that release's files and the
 * built jar, so .ci/compatibility runs it and Maven alone does not.
 */
class LastReleaseCheck {
    private static final Path RELEASE = Path.of("target/last-release");
    private static final Path JAR = Path.of("target/minokick-cli.jar");

    /** The commands that find a difference or a broken law, and so end with status 1. */
    private static final String FINDING = ".* (compare srs srs-if-chain|laws srs-if-chain)\\b.*";

    /** A bare name, a type with what follows it, or a call; not a path, a package or a command. */
    private static final String JAVA_SPAN = "\\w+|[A-Z].*|.*\\(.*";

    @TempDir
    Path scratch;

    private record Ending(int status, String output) {}

    static List<Page> pages() throws IOException {
        List<Page> pages = new ArrayList<>();
        for (Page page : Page.under(RELEASE)) {
            pages.add(Page.parse(page.path(), Break.upgrade(Files.readString(page.path()))));
        }
        return pages;
    }

    static List<Page> pagesWithJava() throws IOException {
        return pages().stream().filter(page -> !page.linesIn("java").isEmpty()).toList();
    }

    static List<CommandExample> commands() throws IOException {
        // The deep perft count is slow, and .ci/run both runs it and checks its answer.
        String runElsewhere = Files.readString(Path.of(".ci/run"));
        return pages().stream()
                .flatMap(page -> CommandExample.in(page).stream())
                .filter(example -> !example.isSynopsis() && !runElsewhere.contains(example.command()))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pagesWithJava")
    void javaBlocksCompileAndRun(Page page) throws Exception {
        Snippets.runWithImplicitImports(page, scratch);
    }

    @Test
    void theTestsOfAGameCompileAndPass() throws Exception {
        Page page = pages().stream()
                .filter(each -> each.path().endsWith("testing.md"))
                .findFirst()
                .orElseThrow();
        Snippets.runWithImplicitImports(Snippets.testsOfAGame(page, """
                import static org.junit.jupiter.api.Assertions.*;
                import net.jqwik.api.*;
                import org.junit.jupiter.api.Test;
                import org.junit.jupiter.params.*;
                import org.junit.jupiter.params.provider.*;
                """), scratch);
    }

    @Test
    void typesAndMethodsThatTheProseNamesAreStillPublic() throws Exception {
        Set<String> released = PublicNames.declaredIn(RELEASE.resolve("src/main/java"));
        String code = find("`([^`\n]+)`", text(pages(), Page.PROSE)).stream()
                .filter(span -> span.matches(JAVA_SPAN))
                .collect(joining(" "));
        Set<String> today = PublicNames.ofThisBuild();
        List<String> shown = find("(\\w+)", code).stream()
                .filter(released::contains)
                .distinct()
                .toList();

        assertThat(shown).isNotEmpty();
        assertThat(shown.stream().filter(name -> !today.contains(name)))
                .as("names that are gone")
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void commandsEndAndPrintAsShown(CommandExample example) throws Exception {
        Files.writeString(scratch.resolve("my_rotation.py"), example.nearestPython());
        Ending ending = shell(example.command());

        assertThat(ending.status())
                .as("the status of %s%n%s", example, ending.output())
                .isEqualTo(example.command().matches(FINDING) ? 1 : 0);
        assertThat(ending.output()).as("%s", example).doesNotContain("Exception in thread");
        if (!example.output().isEmpty()) {
            assertThat(ending.output()).as("%s", example).startsWith(String.join("\n", example.output()) + "\n");
        }
    }

    @Test
    void commandsKeepTheirOptions() throws Exception {
        List<Page> page = pages().stream()
                .filter(each -> each.path().endsWith("command-line.md"))
                .toList();
        StringBuilder everyHelp = new StringBuilder();
        for (String command : find("(?m)^\\| \\[`([a-z]+)`]", text(page, Page.PROSE))) {
            Ending help = shell("minokick " + command + " --help");
            String synopses = String.join(" ", find("(?m)^minokick " + command + " (.*)", text(page, "text")));
            assertThat(help.status()).as(help.output()).isZero();
            assertThat(options(help.output())).as(command).containsAll(options(synopses));
            everyHelp.append(help.output());
        }
        assertThat(options(everyHelp.toString())).containsAll(options(text(page, Page.PROSE)));
    }

    @Test
    void eachBreakIsInTheManualAndHasAnUpgradeStep() throws IOException {
        StringBuilder manual = new StringBuilder();
        for (Page page : Page.under(RELEASE)) {
            manual.append(Files.readString(page.path()));
        }
        String newest = Files.readString(Path.of("CHANGELOG.md")).split("\n## ")[1];
        String steps = String.join("", find("(?s)### Upgrading\n(.*?)(?:\n### |$)", newest));
        for (Break each : Break.ALL) {
            assertThat(manual.indexOf(each.was()))
                    .as("where the manual has %s", each)
                    .isNotNegative();
            assertThat(steps).as("the upgrade steps").containsIgnoringWhitespaces(each.step());
        }
    }

    private static List<String> options(String text) {
        return find("(--[a-z][a-z-]*)", text);
    }

    private static String text(List<Page> pages, String language) {
        return pages.stream().map(page -> page.textIn(language)).collect(joining("\n"));
    }

    /** Runs a line in a folder that holds the jar where the manual expects it. */
    private Ending shell(String command) throws IOException, InterruptedException {
        if (Files.notExists(scratch.resolve(JAR))) {
            Files.createDirectories(scratch.resolve(JAR).getParent());
            Files.copy(JAR, scratch.resolve(JAR));
        }
        String script = "minokick() { java -jar " + JAR + " \"$@\"; }; " + command;
        Process process = new ProcessBuilder("bash", "-o", "pipefail", "-c", script)
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Ending(process.waitFor(), output);
    }
}
