// Copies the position out.

import { offer } from "#copying";
import { attempt } from "#dom";
import { link } from "#link";
import { state, whileShown } from "#state";

/** @type {Record<string, (board: string, piece: string) => string>} */
const FORMS = {
  "as-text": (board) => board,
  "as-fumen": (board, piece) => library.fumen(board, piece),
  "as-java": (board, piece) => `Board board = Board.parse("${board}"); Piece piece = Piece.parse("${piece}");`,
  "as-link": () => link(),
};

whileShown("position", () => {
  const { board, piece } = state.position;
  for (const [id, write] of Object.entries(FORMS)) {
    offer(id, "");
    attempt(id, () => offer(id, write(board.text, piece.text)));
  }
});
