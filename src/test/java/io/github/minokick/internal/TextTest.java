package io.github.minokick.internal;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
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

    /** Against a plain recursive count of insertions, deletions, replacements and swaps; the first of equals wins. */
    @Property(seed = "8", tries = 300)
    void suggestsTheNearestName(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<String> word = () -> Integer.toString(random.nextInt(243), 3);
        String typed = word.get();
        List<String> known = Stream.generate(word).limit(4).toList();
        String nearest = Collections.min(known, Comparator.comparingInt(name -> edits(typed, name)));
        assertThat(Text.unknown("thing", typed, known))
                .hasMessage(
                        "unknown thing '%s'; did you mean '%s'? Use one of: %s",
                        typed, nearest, String.join(", ", known));
    }

    private static int edits(String a, String b) {
        if (a.isEmpty() || b.isEmpty()) {
            return a.length() + b.length();
        }
        int least = edits(a.substring(1), b.substring(1)) + (a.charAt(0) == b.charAt(0) ? 0 : 1);
        least = Math.min(least, 1 + Math.min(edits(a.substring(1), b), edits(a, b.substring(1))));
        if (a.length() > 1 && b.startsWith("" + a.charAt(1) + a.charAt(0))) {
            least = Math.min(least, 1 + edits(a.substring(2), b.substring(2)));
        }
        return least;
    }
}
