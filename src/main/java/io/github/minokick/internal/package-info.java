/** Representations and helpers that the other packages share. Not exported, and no part of the API. */
@NullMarked
package io.github.minokick.internal;

import org.jspecify.annotations.NullMarked;
