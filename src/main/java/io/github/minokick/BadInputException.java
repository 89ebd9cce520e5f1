package io.github.minokick;

/**
 * Input that this library refuses. The message is one line that says where the fault is, what was found and what
 * is expected, so it can be shown to a user as it is. No other exception comes out of a parser.
 */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Makes an exception with a one-line message. */
    public BadInputException(String message) {
        super(message);
    }
}
