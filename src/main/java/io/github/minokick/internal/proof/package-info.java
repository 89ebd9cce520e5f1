/** The engine that proves or refutes a claim about rotation systems on every board. Not exported. */
@NullMarked
package io.github.minokick.internal.proof;

import org.jspecify.annotations.NullMarked;
