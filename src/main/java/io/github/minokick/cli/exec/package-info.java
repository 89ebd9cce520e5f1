/** Outside programs as rotation systems, for {@code --exec}. */
@NullMarked
package io.github.minokick.cli.exec;

import org.jspecify.annotations.NullMarked;
