// What all the views share.

import { byId } from "#dom";

export const catalogue = library.catalogue();
export const FOUNDING = ["srs", "srs-if-chain", "wall-offset"];
export const VIEWS = /** @type {const} */ (["side", "position", "table", "compare"]);

/** @typedef {typeof VIEWS[number]} View */

/** @type {Story} */
const NO_STORY = {
  title: "",
  sentence: "Your own position. Move and turn the piece in every panel at once.",
  keys: [],
};

export const state = {
  view: /** @type {View} */ ("side"),
  /** Names this position, and whatever is painted or played on it, in the browser's history. */
  id: "",
  /** Counts the edits of the user's function and kick file. */
  revision: 0,
  systems: FOUNDING,
  spinRule: "t-spin",
  position: library.position("..........", "T:north:4:5"),
  /** The keys pressed since the position was set. */
  keys: /** @type {string[]} */ ([]),
  story: NO_STORY,
  /** A counterexample's answers, which stand in for the lanes until a key or a system changes. */
  recorded: /** @type {Lane[] | undefined} */ (undefined),
  /** The fumens that were last loaded, by the name of their stored text, and which of their pages is open. */
  page: { fumens: "", count: 0, number: 1 },
  /** The kick file of the system called "your entry". */
  entry: "",
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function afterChange(listener) {
  listeners.push(listener);
}

/**
 * @param {View} view
 * @param {() => void} paint called after every change while that view is open
 */
export function whileShown(view, paint) {
  afterChange(() => state.view === view && paint());
}

/**
 * Returns what a verdict on some systems depends on.
 * @param {string[]} systems
 */
export const basisOf = (systems) =>
  systems.map((id) => (catalogue.systems.includes(id) ? id : `${id} ${state.revision}`)).join();

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  const replays = "keys" in changes || "systems" in changes || "spinRule" in changes;
  Object.assign(state, replays ? { recorded: undefined } : {}, changes);
  if (state.story.basis && state.story.basis !== basisOf(state.systems)) {
    Object.assign(state, { story: NO_STORY, recorded: undefined });
  }
  for (const view of VIEWS) {
    byId(view).hidden = view !== state.view;
    byId(`open-${view}`).ariaCurrent = String(view === state.view);
  }
  for (const listener of listeners) listener();
}

/**
 * Starts again from a position. Callers go through undo.js, or remember the old one there first.
 * @param {Position} position
 * @param {Partial<typeof state>} changes
 */
export function setPosition(position, changes = {}) {
  update({ position, keys: [], story: NO_STORY, ...changes });
}

/** Returns the position and all that goes with it, small enough to store. */
export function snapshot() {
  const { position, systems, spinRule, keys, story, recorded, page, entry } = state;
  const [board, piece] = [position.board.text, position.piece.text];
  return { board, piece, systems, spinRule, keys, story, recorded, page, entry };
}

/** @typedef {ReturnType<typeof snapshot>} Snapshot */

/**
 * @param {Snapshot} saved
 * @param {Partial<typeof state>} changes
 */
export function restore({ board, piece, ...rest }, changes = {}) {
  update({ position: library.position(board, piece), ...rest, ...changes });
}

/** After a change of view: takes the focus from a control that is now hidden, and shows the lanes from the top. */
export function focusLanes() {
  byId("lanes").focus({ preventScroll: true });
  window.scrollTo(0, 0);
}
