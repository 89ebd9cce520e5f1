/** The fumen codec. It is apart from {@code format} so that reports of comparisons can write a fumen too. */
@NullMarked
package io.github.minokick.internal.fumen;

import org.jspecify.annotations.NullMarked;
