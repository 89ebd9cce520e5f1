/** Fumen, kick files and SVG. */
@NullMarked
package io.github.minokick.format;

import org.jspecify.annotations.NullMarked;
