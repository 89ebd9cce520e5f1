package io.github.minokick.docs;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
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

    @Test
    void falseClaimInALaterBlockFailsAtItsLine() {
        Page page = Page.parse(Path.of("page.md"), """
            ```java
            import java.time.Year;
            Board board = Board.empty(10, Year.of(20).getValue());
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
