package io.github.minokick.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.minokick.Board;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.module.ModuleFinder;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;

/**
 * Compiles and runs a page's Java blocks as the statements of one method, with {@code assert} on. They see only what
 * the module exports. Each statement keeps its line number, so a failure points into the page.
 */
final class Snippets {
    private static final String MODULE = "io.github.minokick";
    private static final String CLASS = "Snippet";

    private Snippets() {}

    static void run(Page page, Path scratch) throws Exception {
        compile(page, scratch);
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

    private static void compile(Page page, Path scratch) throws Exception {
        Path library = Path.of(
                Board.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Path source = Files.writeString(scratch.resolve(CLASS + ".java"), source(page, library));
        String[] arguments = {
            "-encoding",
            "UTF-8",
            "-proc:none",
            "-cp",
            testFrameworks(),
            "-p",
            library.toString(),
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

    private static String source(Page page, Path library) {
        StringBuilder imports = new StringBuilder();
        for (String name : List.of("java.util", "java.util.function", "java.nio.file")) {
            imports.append("import ").append(name).append(".*; ");
        }
        ModuleFinder.of(library)
                .find(MODULE)
                .orElseThrow()
                .descriptor()
                .exports()
                .forEach(export ->
                        imports.append("import ").append(export.source()).append(".*; "));
        StringBuilder body = new StringBuilder();
        for (Page.Line line : page.lines()) {
            if (line.language().equals("java")) {
                if (line.text().strip().startsWith("import ")) {
                    imports.append(line.text(), 0, line.text().indexOf(';') + 1);
                } else {
                    body.append(line.text());
                }
            }
            body.append('\n');
        }
        return imports + "public class " + CLASS + " { public static void run() throws Throwable {" + body + "}}";
    }
}
