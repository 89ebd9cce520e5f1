package io.github.minokick.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.minokick.Board;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.InvocationTargetException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Compiles and runs a page's Java blocks as the statements of one method, with {@code assert} on. They see only what
 * the module exports and the page imports. Each statement keeps its line number, so a failure points into the page.
 */
final class Snippets {
    private static final String MODULE = "io.github.minokick";
    private static final String CLASS = "Snippet";

    private Snippets() {}

    static void run(Page page, Path scratch) throws Exception {
        run(page, Imports.shownOn(page), scratch);
    }

    /** Also imports every exported package and a few of the JDK's, for code that does not show its imports. */
    static void runWithImplicitImports(Page page, Path scratch) throws Exception {
        Stream<String> exported = ModuleFinder.of(library()).find(MODULE).orElseThrow().descriptor().exports().stream()
                .map(ModuleDescriptor.Exports::source);
        String implicit = Stream.concat(exported, Stream.of("java.util", "java.util.function", "java.nio.file"))
                .map(name -> "import " + name + ".*; ")
                .collect(joining());
        run(page, implicit + Imports.shownOn(page), scratch);
    }

    /** Returns a page that calls the JUnit and jqwik tests in the {@code java-test} blocks, on a sound game. */
    static Page testsOfAGame(Page page, String imports) {
        return Page.parse(page.path(), """
                ```java
                %s
                class Tests {
                    static final RotationSystem SRS = RotationSystems.srs();
                    final RotationSystem game = SRS::rotate;
                    %s
                }
                Tests tests = new Tests();
                Tests.everyKick().forEach(tests::kicksAsSrsDoes);
                tests.equalsSrsOnEveryBoard();
                assert tests.kicks().allValues().orElseThrow().allMatch(tests::aTurnedPieceFits);
                ```
                """.formatted(imports, page.textIn("java-test")));
    }

    private static void run(Page page, String imports, Path scratch) throws Exception {
        compile(page, imports, scratch);
        PrintStream out = System.out;
        URL[] classPath = {scratch.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classPath, Board.class.getClassLoader())) {
            loader.setClassAssertionStatus(CLASS, true);
            System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
            loader.loadClass(CLASS).getMethod("run").invoke(null);
        } catch (InvocationTargetException e) {
            int line = Arrays.stream(e.getCause().getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith(CLASS))
                    .mapToInt(StackTraceElement::getLineNumber)
                    .findFirst()
                    .orElse(0);
            throw new AssertionError(page + ":" + line + ": " + e.getCause(), e.getCause());
        } finally {
            System.setOut(out);
        }
    }

    private static Path library() throws URISyntaxException {
        return Path.of(
                Board.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    private static void compile(Page page, String imports, Path scratch) throws Exception {
        Path source = Files.writeString(scratch.resolve(CLASS + ".java"), source(page, imports));
        String[] arguments = {
            "-encoding",
            "UTF-8",
            "-proc:none",
            "-cp",
            testFrameworks(),
            "-p",
            library().toString(),
            "--add-modules",
            MODULE,
            source.toString()
        };
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        if (ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments) != 0) {
            throw new AssertionError(errors.toString(UTF_8).replace(source.toString(), page.toString()));
        }
    }

    /** The library's own classes stay off the class path, where its internals would be visible. */
    private static String testFrameworks() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(".*(junit|jqwik|apiguardian|opentest4j).*\\.jar"))
                .collect(joining(File.pathSeparator));
    }

    private static String source(Page page, String imports) {
        String body = page.lines().stream()
                .map(line -> line.language().equals("java") && !Imports.isImport(line) ? line.text() : "")
                .collect(joining("\n"));
        return imports + "public class " + CLASS + " { public static void run() throws Throwable {" + body + "\n}}";
    }
}
