/**
 * The searches that serve any system on any playfield: a flood for placements, and a breadth-first search for keys.
 * {@link io.github.minokick.internal.search.Search} is the way in.
 */
@NullMarked
package io.github.minokick.internal.search;

import org.jspecify.annotations.NullMarked;
