// What all three views share.

export const catalogue = library.catalogue();
export const FOUNDING = ["srs", "srs-if-chain", "wall-offset"];

/** @typedef {"side" | "position" | "compare"} View */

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
  document.body.dataset.view = state.view;
  for (const tab of document.querySelectorAll("nav button")) {
    tab.setAttribute("aria-current", String(tab.id === `open-${state.view}`));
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
