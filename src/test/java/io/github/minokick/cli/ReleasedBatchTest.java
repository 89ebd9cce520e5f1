package io.github.minokick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReleasedBatchTest {
    /** The last field of each line is the answer that the release gave. */
    @ParameterizedTest
    @MethodSource("io.github.minokick.ReleasedFilesTest#releases")
    void batchFilesKeepTheirAnswers(Path release) throws IOException {
        Path file = release.resolve("batch.tsv");
        List<String> answers = Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.substring(line.lastIndexOf('\t') + 1))
                .toList();
        assertThat(Run.withInput(Files.readString(file), "batch").lines())
                .isNotEmpty()
                .isEqualTo(answers);
    }
}
