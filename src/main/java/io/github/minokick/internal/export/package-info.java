/**
 * What a game in another language takes away: a table as source text, from
 * {@link io.github.minokick.internal.export.Export}, and turns for its tests, from
 * {@link io.github.minokick.internal.export.CaseSet}.
 */
@NullMarked
package io.github.minokick.internal.export;

import org.jspecify.annotations.NullMarked;
