/**
 * Where a piece can end up, and how: the question that bots, solvers and finesse trainers ask.
 *
 * <p>Make one {@link io.github.minokick.moves.MoveGenerator} and keep it. It answers with
 * {@link io.github.minokick.moves.Placements}, and once you have chosen one, with the
 * {@link io.github.minokick.moves.KeyPath} that leads there, by the fewest keys or with a player's finesse:
 *
 * <pre>{@code
 * RotationSystem srs = RotationSystems.srs();
 * MoveGenerator generator = MoveGenerator.of(srs).withSpinRule(SpinRules.tSpin());
 * Board board = Board.parse("XXXX....../XXX...XXXX/XXXX.XXXXX");
 * Piece start = srs.spawn(Tetromino.T, board);
 * for (Placement placement : generator.placements(board, start)) {
 *     Board next = board.place(placement.piece()).clearFullRows();
 * }
 * }</pre>
 *
 * <p>{@link io.github.minokick.moves.Perft} counts whole sequences of placements, to check one generator against
 * another.
 */
@NullMarked
package io.github.minokick.moves;

import org.jspecify.annotations.NullMarked;
