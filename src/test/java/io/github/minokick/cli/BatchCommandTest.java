package io.github.minokick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.testing.Vectors;
import org.junit.jupiter.api.Test;

class BatchCommandTest {
    @Test
    void answersAVectorFileAsItIs() {
        Run run = Run.withInput(Vectors.text("ars.tsv"), "batch");
        assertThat(run.lines())
                .isEqualTo(Vectors.rows("ars.tsv").stream().map(row -> row[4]).toList());
        assertThat(run.status()).isZero();
    }

    @Test
    void judgesEverySpinVector() {
        assertThat(Run.withInput(Vectors.text("spins.tsv"), "batch", "--spin").lines())
                .isEqualTo(Vectors.rows("spins.tsv").stream().map(row -> row[5]).toList());
    }
}
