package io.github.minokick.internal.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.Turn;
import io.github.minokick.format.KickFile;
import io.github.minokick.internal.export.CaseSet.Case;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.YAxis;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Runs exports against their system. A driver reads lines of the field's cells row by row, its width, and as numbers
 * the type, state, first cell and turn. It answers with the state and the cells. A language that is not installed is
 * skipped; .ci/run installs them all.
 */
class ExportRunTest {
    private static final int WIDTH = 10;
    private static final int HEIGHT = 14;

    record Subject(String id, KickTable table, YAxis axis, List<Case> cases) {
        static Subject of(String id, KickTable table, YAxis axis) {
            List<Case> cases = new ArrayList<>();
            new CaseSet(table, WIDTH, HEIGHT).sections().forEach(section -> cases.addAll(section.cases()));
            cases.add(new Case(Board.empty(WIDTH, HEIGHT), Piece.parse("T:north:4:4"), Turn.HALF));
            return new Subject(id, table, axis, cases);
        }

        /** Turns a y of the library into one of the export, or back. */
        int row(int y) {
            return axis == YAxis.UP ? y : HEIGHT - 1 - y;
        }

        List<Cell> cells(Piece piece) {
            return piece.cells().stream()
                    .map(cell -> new Cell(cell.x(), row(cell.y())))
                    .sorted(Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x))
                    .toList();
        }

        String question(Case each) {
            StringBuilder field = new StringBuilder();
            for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
                field.append(each.board().isSolid(cell % WIDTH, row(cell / WIDTH)) ? 'X' : '.');
            }
            Piece start = each.start();
            Cell first = cells(start).get(0);
            return field + " " + WIDTH + " " + start.type().ordinal() + " "
                    + start.orientation().ordinal() + " " + first.x() + " " + first.y() + " "
                    + each.turn().ordinal() + "\n";
        }

        String answer(Case each) {
            Rotation rotation = table.rotate(each.board(), each.start(), each.turn());
            return rotation.turned()
                    ? cells(rotation.piece()).stream()
                            .map(cell -> " " + cell.x() + "," + cell.y())
                            .collect(joining(
                                    "", "" + rotation.piece().orientation().ordinal(), ""))
                    : "blocked";
        }

        @Override
        public String toString() {
            return id + " " + axis;
        }
    }

    static final List<Subject> SUBJECTS = List.of(
            Subject.of("srs", RotationSystems.srs(), YAxis.DOWN),
            Subject.of("dtet", (KickTable) RotationSystems.named("dtet"), YAxis.UP),
            Subject.of("shifts that suit no box, under an awkward name", unboxable(), YAxis.DOWN));

    @TempDir
    Path folder;

    private static KickTable unboxable() {
        String srsPlus = KickFile.print((KickTable) RotationSystems.named("srs-plus"));
        String changed = srsPlus.replace("T.NE=(0,0)", "T.NE=(+1,+1)").replace("I.WS=(", "I.WS=(0,+3)(");
        return KickFile.parse(ExportTest.AWKWARD_NAME, changed);
    }

    @ParameterizedTest
    @FieldSource("SUBJECTS")
    void java(Subject subject) throws Exception {
        String[] arguments = {
            "-Xlint:all",
            "-Werror",
            "--release",
            "8",
            "-Xlint:-options",
            "-proc:none",
            export(subject, Export.JAVA, "Kicks.java"),
            driver("Drive.java")
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        assertAnswers(
                subject, Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", ".", "Drive");
    }

    @ParameterizedTest
    @FieldSource("SUBJECTS")
    void python(Subject subject) throws Exception {
        export(subject, Export.PYTHON, "kicks.py");
        assertAnswers(subject, installed("python3"), driver("drive.py"));
    }

    @ParameterizedTest
    @FieldSource("SUBJECTS")
    void javaScript(Subject subject) throws Exception {
        export(subject, Export.JS, "kicks.mjs");
        assertAnswers(subject, installed("node"), driver("drive.mjs"));
    }

    @ParameterizedTest
    @FieldSource("SUBJECTS")
    void c(Subject subject) throws Exception {
        export(subject, Export.C, "kicks.h");
        run("", installed("cc"), "-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "-odrive", driver("drive.c"));
        assertAnswers(subject, folder.resolve("drive").toString());
    }

    private static String installed(String program) {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(place -> new File(place, program).canExecute()),
                program + " is not installed");
        return program;
    }

    private String export(Subject subject, Export language, String name) throws IOException {
        return Files.writeString(folder.resolve(name), language.print(subject.table(), subject.axis()))
                .toString();
    }

    private String driver(String name) throws IOException {
        try (InputStream in = requireNonNull(getClass().getResourceAsStream(name))) {
            return Files.write(folder.resolve(name), in.readAllBytes()).toString();
        }
    }

    private void assertAnswers(Subject subject, String... command) throws Exception {
        assertThat(run(subject.cases().stream().map(subject::question).collect(joining()), command))
                .isEqualTo(subject.cases().stream().map(subject::answer).toList());
    }

    private List<String> run(String input, String... command) throws Exception {
        Path output = folder.resolve("output");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Files.writeString(folder.resolve("input"), input).toFile())
                .redirectOutput(output.toFile())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue())
                    .as(Files.readString(folder.resolve("errors")))
                    .isZero();
            return Files.readAllLines(output);
        } finally {
            process.destroyForcibly();
        }
    }
}
