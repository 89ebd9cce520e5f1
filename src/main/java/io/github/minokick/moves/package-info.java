/** Reachable placements, key paths and perft. */
@NullMarked
package io.github.minokick.moves;

import org.jspecify.annotations.NullMarked;
