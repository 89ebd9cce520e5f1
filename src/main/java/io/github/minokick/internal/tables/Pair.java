package io.github.minokick.internal.tables;

import io.github.minokick.Offset;

/**
 * Two numbers of a file, in its own order.
 *
 * @param line that of the first, counted from 1
 * @param start where the first begins in the text
 * @param end where the second ends
 * @param firstKey {@code x} or {@code y} if the first number is written with that name, or else a space
 */
public record Pair(Offset numbers, int line, int start, int end, char firstKey, boolean hasComma) {
    /** Returns this with its numbers in another pair's order, if their keys show that it differs. */
    Pair orderedAs(Pair other) {
        return firstKey == other.firstKey || firstKey == ' ' || other.firstKey == ' '
                ? this
                : new Pair(new Offset(numbers.dy(), numbers.dx()), line, start, end, other.firstKey, hasComma);
    }
}
