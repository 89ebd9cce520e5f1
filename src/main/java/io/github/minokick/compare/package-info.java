/**
 * Tests rotation code: traces a turn, compares two systems, and checks laws. It needs no test framework.
 *
 * <pre>{@code
 * Comparison.of(RotationSystems.srs(), mySystem).verify();          // throws AssertionError, with a drawn board
 * Laws.of(mySystem).withLaws(Law.NO_OVERLAP, Law.REVERSIBLE).verify();
 * System.out.println(Trace.of(mySystem, board, piece, Turn.CLOCKWISE));
 * }</pre>
 *
 * <p>Start with {@link io.github.minokick.compare.Comparison} and {@link io.github.minokick.compare.Laws}. On both,
 * {@code verify} throws and {@code report} returns what was found. A
 * {@link io.github.minokick.compare.GameAdapter} makes a system of a game's own code, and
 * {@link io.github.minokick.compare.KickCases} has cases for properties of your own.
 *
 * <p>A system can only ask questions of its field. So a field that answers each question both ways, in turn, takes it
 * down every branch, and that is a proof for all boards of one size. Code that asks {@code fits} has few branches. Code
 * that copies the field has too many and is sampled, so its {@link io.github.minokick.compare.Verdict} is at best
 * unrefuted. Every {@link io.github.minokick.compare.Counterexample} was seen on a real field.
 */
@NullMarked
package io.github.minokick.compare;

import org.jspecify.annotations.NullMarked;
