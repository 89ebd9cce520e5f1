package io.github.minokick.internal.text;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @Test
    void splitsWordsAtAnyKindOfSpace() {
        assertThat(Text.words("\uFEFFa  b\tc\u00A0d\u200Be\u202Ff\r\n")).containsExactly("a", "b", "c", "d", "e", "f");
        assertThat(Text.words("ab")).containsExactly("ab");
        assertThat(Text.words(" ")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "+9, 9", "-19, -19", "\u22122, -2", "\u20132, -2", "' 007 ', 7", "2147483647, 2147483647"})
    void readsWholeNumbers(String text, int value) {
        assertThat(Text.integer("n", text, -19, Integer.MAX_VALUE)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "+", "--1", "1/", "1:", "1e3", "\u0663", "-20", "2147483648"})
    void refusesAnythingElse(String text) {
        assertThat(refusalOf(() -> Text.integer("n", text, -19, Integer.MAX_VALUE)))
                .isEqualTo("n is '" + text + "'; use a whole number from -19 to 2147483647");
    }

    @Test
    void aQuotationIsShortAndHoldsNothingInvisible() {
        assertThat(Text.quote("a b\n\033\u202E\u00A0\u2028"))
                .isEqualTo("'a b<U+000A><U+001B><U+202E><U+00A0><U+2028>'");
        assertThat(Text.quote("x".repeat(60))).isEqualTo("'" + "x".repeat(60) + "'");
        assertThat(Text.quote("x".repeat(61))).isEqualTo("'" + "x".repeat(60) + "...'");
    }

    @Test
    void aQuotationNeverHoldsHalfACharacter() {
        String square = "\uD83D\uDFE6";
        assertThat(Text.quote("x".repeat(59) + square)).isEqualTo("'" + "x".repeat(59) + "...'");
        assertThat(Text.quote(square + "x\uD83D")).isEqualTo("'" + square + "x\uFFFD'");
    }

    @Test
    void anUnknownNameIsAnsweredWithTheKnownOnes() {
        assertThat(Text.unknown("thing", "c", List.of("a", "b"))).hasMessage("unknown thing 'c'; use one of: a, b");
    }
}
