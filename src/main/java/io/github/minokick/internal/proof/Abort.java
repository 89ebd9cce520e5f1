package io.github.minokick.internal.proof;

/** Ends a comparison from inside a system. All else that a system throws is taken for a wrong answer. */
public final class Abort extends Error {
    private static final long serialVersionUID = 1L;

    public Abort(String message) {
        super(message);
    }
}
