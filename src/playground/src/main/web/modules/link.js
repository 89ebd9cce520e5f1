// Writes the position as a link, and reads one. A link holds data only: never code, nor a kick file.

import { messageOf } from "#dom";
import { OWN } from "#own";
import { FOUNDING, state } from "#state";

export const MOST_KEYS = 2000;
const PARTS = ["board", "piece", "systems", "spin", "keys"];

/** @param {string[]} keys */
function checkLength(keys) {
  if (keys.length > MOST_KEYS) throw new Error(`there are ${keys.length} keys; a link holds at most ${MOST_KEYS}`);
}

/**
 * One of the user's own systems leaves only this word behind, so that the reader can be told what is missing.
 * @param {string} id
 */
const wordFor = (id) => id.replaceAll(" ", "-");

export function link(keys = state.keys) {
  checkLength(keys);
  const parts = new URLSearchParams({
    board: state.position.board.text,
    piece: state.position.piece.text,
    systems: state.systems.map(wordFor).join(" "),
    spin: state.spinRule,
    keys: keys.join(" "),
  });
  return `${location.href.replace(/#.*/, "")}#${String(parts).replaceAll("%2F", "/").replaceAll("%3A", ":")}`;
}

/**
 * @param {string} word
 * @returns {{ id: string, remark?: string }}
 */
function readSystem(word) {
  if (OWN.map(wordFor).includes(word)) {
    return { id: word, remark: `“${word}” was the sender's own, and a link never carries code or a table.` };
  }
  try {
    return { id: library.systemId(word) };
  } catch (error) {
    return { id: word, remark: `This link has an ${messageOf(error)}.` };
  }
}

/**
 * Returns what a link describes, with a remark on each part that cannot be shown. It throws if the position cannot.
 * @param {string} hash
 */
export function readLink(hash) {
  const parts = new URLSearchParams(hash.slice(1));
  const words = (/** @type {string} */ name) => parts.getAll(name).join(" ").split(" ").filter(Boolean);
  const position = library.position(parts.get("board") ?? "", parts.get("piece") ?? "");
  const [keys, spinRule] = [words("keys"), (words("spin")[0] ?? "t-spin").toLowerCase()];
  checkLength(keys);
  library.play("srs", spinRule, position.board.text, position.piece.text, keys);

  const named = words("systems").map(readSystem);
  if (named.length > FOUNDING.length) throw new Error(`the link has ${named.length} systems; use at most 3`);
  const ids = named.map(({ id }) => id);
  const systems = ids.length > 1 ? ids : [...new Set([...ids, ...FOUNDING])].slice(0, FOUNDING.length);
  const strangers = [...parts.keys()].filter((name) => !PARTS.includes(name));
  const remarks = [
    ...named.map(({ remark }) => remark),
    ids.length === 1 && "The link names one system; the other two are here to compare with it.",
    strangers.length > 0 && `The link's “${strangers[0]?.slice(0, 40)}” is not one of ${PARTS.join(", ")}.`,
  ];
  return { position, systems, spinRule, keys, remark: remarks.filter(Boolean).join(" ") };
}
