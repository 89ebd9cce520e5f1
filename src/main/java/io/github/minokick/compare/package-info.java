/** Traces, comparison of systems, and laws. */
@NullMarked
package io.github.minokick.compare;

import org.jspecify.annotations.NullMarked;
