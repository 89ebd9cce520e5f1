package io.github.minokick.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.BadInputException;
import java.util.Optional;
import java.util.function.Function;

/** What every parser promises: a value, or the documented exception with a short message on one line. */
final class Parsing {
    private Parsing() {}

    static <T> Optional<T> attempt(Function<String, T> parser, byte[] data) {
        try {
            return Optional.of(parser.apply(new String(data, UTF_8)));
        } catch (BadInputException e) {
            assertThat(e.getMessage()).hasSizeBetween(10, 1500).doesNotContainPattern("\\p{Cc}|\\R");
            return Optional.empty();
        }
    }

    /** Checks that a value is read back from its own {@code toString}, and tells whether the data held one. */
    static <T> boolean roundTrip(Function<String, T> parser, byte[] data) {
        Optional<T> value = attempt(parser, data);
        value.ifPresent(read -> assertThat(parser.apply(read.toString())).isEqualTo(read));
        return value.isPresent();
    }
}
