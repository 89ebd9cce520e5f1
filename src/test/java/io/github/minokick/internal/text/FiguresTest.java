package io.github.minokick.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    @ParameterizedTest
    @CsvSource({"0, 0 boards", "1, 1 board", "999, 999 boards", "1000, '1,000 boards'", "20003040, '20,003,040 boards'"
    })
    void countsAreGrouped(long count, String text) {
        assertThat(Figures.count(count, "board")).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0%", "1, 100000, <0.01%", "1, 2000, 0.05%", "2, 3, 66.67%", "7, 7, 100.00%"})
    void aSmallShareIsNotRoundedToNothing(long part, long whole, String text) {
        assertThat(Figures.percent(part, whole)).isEqualTo(text);
    }
}
