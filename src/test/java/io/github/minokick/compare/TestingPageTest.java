package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.YAxis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Keeps true the parts of docs/testing.md that are not run as snippets. */
class TestingPageTest {
    private static String read(String path) throws IOException {
        return Files.readString(Path.of(path));
    }

    @Test
    void theTestsAreThoseOfTheAuditProject() throws IOException {
        String tests = "src/it/audit/src/test/java/audit/";
        String sources = read(tests + "RotatorTest.java") + read(tests + "RotatorPropertiesTest.java");

        assertThat(Pattern.compile("(?s)```java-test(.*?)```")
                        .matcher(read("docs/testing.md"))
                        .results())
                .hasSize(2)
                .allSatisfy(block -> assertThat(sources).containsIgnoringWhitespaces(block.group(1)));
    }

    @Test
    void theReportIsTheOneThatIsPrinted() throws IOException {
        KickTable typo = SRS.toBuilder("typo", YAxis.UP)
                .kicks("T", "NE", "(0,0) (-1,0) (-1,1) (0,-2) (1,-2)")
                .build();

        assertThat(read("docs/testing.md"))
                .contains("```text\n" + Comparison.of(SRS, typo).report() + "\n```");
    }
}
