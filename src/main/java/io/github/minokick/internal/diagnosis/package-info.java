/** Why two systems differ. {@code CauseSearch} is the only way in. */
@NullMarked
package io.github.minokick.internal.diagnosis;

import org.jspecify.annotations.NullMarked;
