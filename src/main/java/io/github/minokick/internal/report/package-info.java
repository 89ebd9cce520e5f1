/** The blocks that reports are made of, and their layout as text. The command line lays out the same as HTML. */
@NullMarked
package io.github.minokick.internal.report;

import org.jspecify.annotations.NullMarked;
