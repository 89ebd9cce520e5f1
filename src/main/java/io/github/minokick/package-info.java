/**
 * The vocabulary: all that a game needs in order to turn a piece.
 *
 * <p>Learn five types first. A {@link io.github.minokick.RotationSystem} takes a {@link io.github.minokick.Playfield},
 * a {@link io.github.minokick.Piece} and a {@link io.github.minokick.Turn}, and answers with a
 * {@link io.github.minokick.Rotation}:
 *
 * <pre>{@code
 * Board board = Board.parse("XXX...XXXX/XXXX.XXXXX");
 * Rotation rotation = RotationSystems.srs().rotate(board, Piece.parse("T:east:4:1"), Turn.CLOCKWISE);
 * rotation.turned(); // true
 * rotation.piece();  // T:south:4:1
 * }</pre>
 *
 * <p>There are two ready-made playfields. {@link io.github.minokick.Board} is an immutable bitboard, for bots and
 * tests. {@link io.github.minokick.Grid} is a live view of a game's own array, whichever way its rows are counted.
 *
 * <p><b>Coordinates.</b> {@code x} grows to the right and {@code y} upward from (0,0) at the bottom left. Only a
 * {@code Grid} uses {@code column} and {@code row}, which are the game's own.
 *
 * <p><b>Values.</b> Everything but a {@code Grid} is immutable, safe to share between threads and equal by value.
 * {@code of} builds, {@code parse} reads what {@code toString} writes, and {@code with} makes a changed copy. No
 * method takes or returns null. Bad input gets a {@link io.github.minokick.BadInputException}; a blocked turn is an
 * answer, not an error.
 */
@NullMarked
package io.github.minokick;

import org.jspecify.annotations.NullMarked;
