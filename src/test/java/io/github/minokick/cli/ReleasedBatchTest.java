package io.github.minokick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.ReleasedFilesTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleasedBatchTest {
    /** The last field of each line is the answer that the release gave. */
    @ParameterizedTest
    @CsvSource({"batch.tsv, batch", "batch-spin.tsv, batch --spin", "batch-shapes.tsv, batch --shapes"})
    void batchFilesKeepTheirAnswers(String name, String command) throws IOException {
        for (Path file : ReleasedFilesTest.files(name)) {
            List<String> answers = ReleasedFilesTest.rows(file).stream()
                    .map(row -> row[row.length - 1])
                    .toList();
            assertThat(Run.withInput(Files.readString(file), command.split(" ")).lines())
                    .as("%s", file)
                    .isEqualTo(answers);
        }
    }
}
