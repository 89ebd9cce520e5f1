/** The text forms of boards and pieces, and the handling of what users type. Not exported. */
@NullMarked
package io.github.minokick.internal.text;

import org.jspecify.annotations.NullMarked;
