package io.github.minokick;

/**
 * A displacement, such as a kick. Arithmetic that overflows an {@code int} throws {@link ArithmeticException}.
 *
 * @param dx cells to the right
 * @param dy cells upward
 */
public record Offset(int dx, int dy) {
    /** No displacement. */
    public static final Offset ZERO = new Offset(0, 0);

    /** Returns this displacement followed by another. */
    public Offset plus(Offset other) {
        return new Offset(Math.addExact(dx, other.dx), Math.addExact(dy, other.dy));
    }

    /** Returns this displacement less another. */
    public Offset minus(Offset other) {
        return new Offset(Math.subtractExact(dx, other.dx), Math.subtractExact(dy, other.dy));
    }

    /** Returns the displacement that undoes this one. */
    public Offset negate() {
        return ZERO.minus(this);
    }

    /** Returns the form {@code (-1,2)}, as kick tables print it. */
    @Override
    public String toString() {
        return "(" + dx + "," + dy + ")";
    }
}
