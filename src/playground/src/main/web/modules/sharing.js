// Copies the position out, and restores it from a link. A link holds data only: never code, nor a kick file.

import { attempt, byId, field } from "#dom";
import { FOUNDING, setPosition, state, whileShown } from "#state";

const MOST_KEYS = 2000;

/** @param {string[]} keys */
function checkLength(keys) {
  if (keys.length > MOST_KEYS) throw new Error(`there are ${keys.length} keys; a link holds at most ${MOST_KEYS}`);
}

function link() {
  const { position, systems, spinRule, keys, own } = state;
  checkLength(keys);
  const parts = new URLSearchParams({
    board: position.board.text,
    piece: position.piece.text,
    systems: systems.filter((id) => !(id in own)).join(" "),
    spin: spinRule,
    keys: keys.join(" "),
  });
  return `${location.href.replace(/#.*/, "")}#${String(parts).replaceAll("%2F", "/").replaceAll("%3A", ":")}`;
}

/** Shows what the address describes, or says what is wrong with it and changes nothing. */
export function restoreLink() {
  attempt("address", () => {
    const parts = new URLSearchParams(location.hash.slice(1));
    if (parts.size === 0) return;
    const words = (/** @type {string} */ name) => (parts.get(name) ?? "").split(" ").filter(Boolean);
    const position = library.position(parts.get("board") ?? "", parts.get("piece") ?? "");
    const [keys, named, spinRule] = [words("keys"), words("systems"), words("spin")[0] ?? state.spinRule];
    checkLength(keys);
    if (named.length > FOUNDING.length) throw new Error(`the link has ${named.length} systems; use at most 3`);
    const systems = named.length > 1 ? named : [...new Set([...named, ...FOUNDING])].slice(0, FOUNDING.length);
    for (const system of systems) library.play(system, spinRule, position.board.text, position.piece.text, keys);
    setPosition(position, { view: "side", systems, spinRule: spinRule.toLowerCase(), keys });
  });
}

/** @type {Record<string, (board: string, piece: string) => string>} */
const FORMS = {
  "as-text": (board) => board,
  "as-fumen": (board, piece) => library.fumen(board, piece),
  "as-java": (board, piece) => `Board board = Board.parse("${board}"); Piece piece = Piece.parse("${piece}");`,
  "as-link": link,
};

for (const id of Object.keys(FORMS)) {
  const button = byId(`copy-${id}`);
  button.addEventListener("click", async () => {
    field(id).select();
    try {
      await navigator.clipboard.writeText(field(id).value);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected";
    }
  });
}

whileShown("position", () => {
  const { board, piece } = state.position;
  for (const [id, write] of Object.entries(FORMS)) {
    byId(`copy-${id}`).textContent = "Copy";
    field(id).value = "";
    attempt(id, () => {
      field(id).value = write(board.text, piece.text);
    });
  }
});
