/**
 * Spin rules, kept apart from the kick loop so that any rule goes with any system on any playfield.
 *
 * <p>Ask a {@link io.github.minokick.spin.SpinRule} from {@link io.github.minokick.spin.SpinRules} straight after a
 * turn, and keep the {@link io.github.minokick.spin.Spin} until the piece moves again or locks:
 *
 * <pre>{@code
 * Rotation rotation = system.rotate(field, piece, turn);
 * if (rotation.turned()) {
 *     spin = SpinRules.tSpin().judge(field, rotation);
 * }
 * }</pre>
 */
@NullMarked
package io.github.minokick.spin;

import org.jspecify.annotations.NullMarked;
