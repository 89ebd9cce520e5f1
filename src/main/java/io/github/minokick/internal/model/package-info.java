/** How boards, shapes and rotations are stored, and their limits. Not exported. */
@NullMarked
package io.github.minokick.internal.model;

import org.jspecify.annotations.NullMarked;
