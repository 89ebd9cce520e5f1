// Every step that replaces the position or paints on it can be undone, and done again.

import { byId, field } from "#dom";
import { afterChange, restore, setPosition, snapshot, state } from "#state";
import { keep, kept } from "#storage";

const MOST_STEPS = 500;

/** @typedef {{ name: string, saved: import("#state").Snapshot }} Step */

const steps = kept("steps", { undo: /** @type {Step[]} */ ([]), redo: /** @type {Step[]} */ ([]) });

/**
 * Notes the position as it is, just before a step changes it.
 * @param {string} name of the step, to follow the word Undo
 */
export function remember(name) {
  steps.undo = [...steps.undo.slice(1 - MOST_STEPS), { name, saved: snapshot() }];
  steps.redo = [];
  keep("steps", steps);
}

/** A position's name must not repeat after a reload, when older ones are still in the history. */
export const newId = () => Math.random().toString(36).slice(2);

/**
 * Takes a step to another position, from which the browser's Back returns too.
 * @param {string} name
 * @param {Position} position
 * @param {Partial<typeof state>} changes
 */
export function stepTo(name, position, changes = {}) {
  if (state.id) remember(name);
  setPosition(position, { id: newId(), ...changes });
}

/** @param {"undo" | "redo"} way */
export function retrace(way) {
  const step = steps[way].pop();
  if (!step) return;
  steps[way === "undo" ? "redo" : "undo"].push({ name: step.name, saved: snapshot() });
  keep("steps", steps);
  restore(step.saved);
}

const showsPosition = () => state.view === "side" || state.view === "position";

for (const way of /** @type {const} */ (["undo", "redo"])) {
  byId(way).addEventListener("click", () => retrace(way));
}
document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("textarea, input:not([type=radio])");
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || isTyping || !showsPosition()) return;
  event.preventDefault();
  retrace(event.shiftKey ? "redo" : "undo");
});

afterChange(() => {
  byId("steps").classList.toggle("unseen", !showsPosition());
  byId("undo-name").textContent = steps.undo.at(-1)?.name ?? "a step";
  field("undo").disabled = steps.undo.length === 0;
  field("redo").disabled = steps.redo.length === 0;
});
