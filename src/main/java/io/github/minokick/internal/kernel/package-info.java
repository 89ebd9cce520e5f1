/**
 * The bit-parallel search for kick tables, in which every position of a piece is one bit, and the compiler that turns
 * it into bytecode at run time. The compiler is loaded by name, so that TeaVM never reaches it.
 */
@NullMarked
package io.github.minokick.internal.kernel;

import org.jspecify.annotations.NullMarked;
