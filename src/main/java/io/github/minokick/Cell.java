package io.github.minokick;

/**
 * One square of a playfield.
 *
 * @param x counted rightward from 0
 * @param y counted upward from 0
 */
public record Cell(int x, int y) {
    /** Returns the form {@code (4,1)}. */
    @Override
    public String toString() {
        return "(" + x + "," + y + ")";
    }
}
