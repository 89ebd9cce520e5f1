/** Just enough of a bytecode writer for straight-line arithmetic on longs. Not exported, and no part of the API. */
@NullMarked
package io.github.minokick.moves.code;

import org.jspecify.annotations.NullMarked;
