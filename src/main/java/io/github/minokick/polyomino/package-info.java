/**
 * Pieces of any shape: pentominoes, small pieces, big mode, or your own. The types follow those for tetrominoes.
 *
 * <p>A {@link io.github.minokick.polyomino.Polyomino} is a shape, and a {@link io.github.minokick.polyomino.PolyPiece}
 * is a shape at a position. A {@link io.github.minokick.polyomino.PolySystem} spawns and turns a set of shapes, and
 * answers with a {@link io.github.minokick.polyomino.PolyRotation}. {@link io.github.minokick.polyomino.PolySystems}
 * has the built-in sets.
 *
 * <pre>{@code
 * PolySystem trs = PolySystems.trs();
 * Board board = Board.empty();
 * PolyPiece piece = trs.spawn(trs.shape("U"), board);
 * piece = trs.rotate(board, piece, Turn.CLOCKWISE).piece();
 * board = piece.drop(board).placeOn(board).clearFullRows();
 * }</pre>
 *
 * <p>Every value is immutable and safe to share between threads. Proofs, move generation and fumen are for tetrominoes
 * only.
 */
@NullMarked
package io.github.minokick.polyomino;

import org.jspecify.annotations.NullMarked;
