/** Outside programs as rotation systems, for {@code compare --exec}. */
@NullMarked
package io.github.minokick.cli.exec;

import org.jspecify.annotations.NullMarked;
