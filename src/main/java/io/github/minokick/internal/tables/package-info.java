/**
 * Kick tables found in source text of any language, and held against the catalogue.
 * {@link io.github.minokick.internal.tables.TableCheck} is the way in.
 */
@NullMarked
package io.github.minokick.internal.tables;

import org.jspecify.annotations.NullMarked;
