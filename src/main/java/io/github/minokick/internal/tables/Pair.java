package io.github.minokick.internal.tables;

import io.github.minokick.Offset;

/**
 * Two numbers of a file, in its own order.
 *
 * @param line that of the first, counted from 1
 * @param start where the first begins in the text
 * @param end where the second ends
 */
public record Pair(Offset numbers, int line, int start, int end) {}
