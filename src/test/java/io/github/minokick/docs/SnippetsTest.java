package io.github.minokick.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SnippetsTest {
    @TempDir
    Path scratch;

    static List<Page> pagesWithJava() throws IOException {
        return Page.all().stream()
                .filter(page -> !page.linesIn("java").isEmpty())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pagesWithJava")
    void everyJavaBlockCompilesAndRuns(Page page) throws Exception {
        Snippets.run(page, scratch);
    }

    @ParameterizedTest
    @MethodSource("pagesWithJava")
    void importsAreShownOnceAndUsed(Page page) {
        assertThat(Imports.faults(page)).as("the imports of %s", page).isEmpty();
    }

    @Test
    void theTestsOfAGameRunWithThePagesImports() throws Exception {
        Page page = Page.read(Path.of("docs/testing.md"));
        Snippets.run(Snippets.testsOfAGame(page, Imports.shownOn(page)), scratch);
    }

    @Test
    void theTurnerRecipesNeedTwoImportsAndLeaveAGameItsNames() throws Exception {
        Path path = Path.of("docs/adopt.md");
        String recipes = Files.readString(path)
                .split("\n## ")[1]
                .replaceAll("import .*\\*;.*", "")
                .concat("\n```java\nclass Grid {} class Piece {} class Tetromino {}\n```\n");
        Page page = Page.parse(path, recipes);

        assertThat(Imports.shownOn(page))
                .isEqualTo(
                        "import io.github.minokick.systems.RotationSystems; import io.github.minokick.systems.Turner;");
        assertThat(page.textIn("java")).contains("turner.box(", "turner.matrix(", "turner.squares(");
        Snippets.run(page, scratch);
    }

    @Test
    void missingImportDoesNotCompile() {
        Page page = Page.parse(Path.of("page.md"), """
            ```java
            import io.github.minokick.*;
            RotationSystem srs = RotationSystems.srs();
            ```
            """);
        assertThatThrownBy(() -> Snippets.run(page, scratch)).hasMessageStartingWith("page.md:3:");
    }

    @Test
    void unusedAndLateImportsAreFound() {
        Page page = Page.parse(Path.of("page.md"), """
            ```java
            import io.github.minokick.*;
            import io.github.minokick.spin.*;
            import java.util.List;
            Board board = Board.parse("Spin");    // not a List
            ```
            ```java
            import java.util.Set;
            Set<Board> boards = Set.of(board);
            ```
            """);
        assertThat(Imports.faults(page))
                .containsExactly(
                        "line 3 is not used", "line 4 is not used", "line 8 is not at the head of the first example");
    }

    @Test
    void falseClaimInALaterBlockFailsAtItsLine() {
        Page page = Page.parse(Path.of("page.md"), """
            ```java
            import io.github.minokick.Board;
            Board board = Board.empty(10, 20);
            ```
            ```text
            not Java
            ```
            ```java
            assert board.height() == 21;
            ```
            """);
        assertThatThrownBy(() -> Snippets.run(page, scratch)).hasMessage("page.md:9: java.lang.AssertionError");
    }

    @Test
    void unexportedClassDoesNotCompile() {
        Page page = Page.parse(Path.of("page.md"), """
            Prose.
            ```java
            io.github.minokick.internal.text.Text.quote("x");
            ```
            """);
        assertThatThrownBy(() -> Snippets.run(page, scratch)).hasMessageStartingWith("page.md:3:");
    }
}
