package io.github.minokick.internal.proof;

/** A fault that a system words itself, since no {@code Rotation} or Java stack trace can express it. */
public final class WrongAnswer extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** {@code fault} is the rest of a sentence that starts with the system's name. */
    public WrongAnswer(String fault) {
        super(fault);
    }
}
