package io.github.minokick.internal.search;

import io.github.minokick.spin.Spin;

/**
 * A way to rest that a {@link KeySearch} has found.
 *
 * @param number what the search needs to tell its keys
 */
record Way(int number, int position, Spin spin) {}
