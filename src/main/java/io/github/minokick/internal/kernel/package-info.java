/** Compiles bit-parallel searches to bytecode at run time. It is loaded by name, and nothing imports it. */
@NullMarked
package io.github.minokick.internal.kernel;

import org.jspecify.annotations.NullMarked;
