package io.github.minokick.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.minokick.BadInputException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Checks the form that every refusal has, and hands back its wording. */
public final class Refusals {
    private Refusals() {}

    /** Returns the message of the call's {@code BadInputException}, which must be one printable line. */
    public static String refusalOf(ThrowingCallable call) {
        Throwable thrown = catchThrowable(call);
        assertThat(thrown).isInstanceOf(BadInputException.class);
        assertThat(thrown.getMessage()).doesNotContainPattern("\\p{Cntrl}").hasSizeLessThan(500);
        return thrown.getMessage();
    }
}
