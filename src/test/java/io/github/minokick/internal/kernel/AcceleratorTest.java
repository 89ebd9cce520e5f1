package io.github.minokick.internal.kernel;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class AcceleratorTest {
    @Test
    void aFaultyKernelIsAnErrorThatSaysHowToGoOn() {
        byte[] whole = KernelWriter.writeEmpty();
        assertThatThrownBy(() -> Accelerator.load(Arrays.copyOf(whole, whole.length - 1)))
                .isInstanceOf(LinkageError.class)
                .hasMessageContaining("-Dminokick.accelerator=false")
                .hasCauseInstanceOf(ClassFormatError.class);
    }
}
