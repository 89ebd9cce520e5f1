package io.github.minokick.internal.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CauseTest {
    @ParameterizedTest
    @EnumSource(Cause.class)
    void everyCauseIsInTheManual(Cause cause) {
        assertThat(Path.of("docs/testing.md")).content().contains("`" + cause.id() + "`");
    }
}
