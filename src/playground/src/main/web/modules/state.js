// What all three views share.

import { byId } from "#dom";

export const catalogue = library.catalogue();
export const FOUNDING = ["srs", "srs-if-chain", "wall-offset"];
export const VIEWS = /** @type {const} */ (["side", "position", "compare"]);

/** @typedef {typeof VIEWS[number]} View */

export const state = {
  view: /** @type {View} */ ("side"),
  systems: FOUNDING,
  spinRule: "t-spin",
  position: library.position("..........", "T:north:4:5"),
  /** The keys pressed since the position was set. */
  keys: /** @type {string[]} */ ([]),
  /** What the position is about, and the keys that show it. */
  story: { title: "", sentence: "", keys: /** @type {string[]} */ ([]) },
  /** A counterexample's answers, which stand in for the lanes until a key or a system changes. */
  recorded: /** @type {Lane[] | undefined} */ (undefined),
  own: /** @type {OwnSystems} */ ({}),
};

/** @type {Map<View, (() => void)[]>} */
const painters = new Map();

/**
 * @param {View} view
 * @param {() => void} paint called after every change while that view is open
 */
export function whileShown(view, paint) {
  painters.set(view, [...(painters.get(view) ?? []), paint]);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  const keepsRecorded = Object.keys(changes).every((name) => name === "view");
  Object.assign(state, keepsRecorded ? {} : { recorded: undefined }, changes);
  for (const view of VIEWS) {
    byId(view).hidden = view !== state.view;
    byId(`open-${view}`).ariaCurrent = String(view === state.view);
  }
  for (const paint of painters.get(state.view) ?? []) paint();
}

/**
 * Starts again from a position.
 * @param {Position} position
 * @param {Partial<typeof state>} changes
 */
export function setPosition(position, changes = {}) {
  update({ position, keys: [], story: { title: "", sentence: "Your own position.", keys: [] }, ...changes });
}

/** After a change of view: takes the focus from a control that is now hidden, and shows the lanes from the top. */
export function focusLanes() {
  byId("lanes").focus({ preventScroll: true });
  window.scrollTo(0, 0);
}
