/** The bit-parallel search for kick tables, in which every position of a piece is one bit. */
@NullMarked
package io.github.minokick.internal.bitsearch;

import org.jspecify.annotations.NullMarked;
