/**
 * The rotation systems: pick one, change one, or bring your own.
 *
 * <p>{@link io.github.minokick.systems.RotationSystems} is the catalogue, by method or by id, and has the wrappers
 * that change any system. Most systems are data: a {@link io.github.minokick.systems.KickTable} holds a list of kicks
 * for each {@link io.github.minokick.systems.Transition}, and your own tables run on the same engine as the built-in
 * ones:
 *
 * <pre>{@code
 * KickTable mine = RotationSystems.srs().toBuilder("srs-with-180", YAxis.UP)
 *         .kicks("IJLSTZ", "180", "(0,0) (0,1)")
 *         .build();
 * }</pre>
 *
 * <p>To have a system found by its name, register a {@link io.github.minokick.systems.RotationSystemProvider}.
 */
@NullMarked
package io.github.minokick.systems;

import org.jspecify.annotations.NullMarked;
