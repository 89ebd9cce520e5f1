/** What the reports say, and its layout as text. The command line lays out the same as HTML. */
@NullMarked
package io.github.minokick.internal.report;

import org.jspecify.annotations.NullMarked;
