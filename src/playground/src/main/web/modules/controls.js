// The keyboard and the touch pad.

import { byId, make } from "#dom";
import { labelOf, step } from "#guide";
import { state, update } from "#state";
import { remember } from "#undo";

/** @param {string} key */
const press = (key) => update({ keys: [...state.keys, key] });

function reset() {
  if (state.keys.length > 0) remember("the reset");
  update({ keys: [] });
}

const CONTROLS = [
  { id: "left", icon: "←", keys: ["ArrowLeft"] },
  { id: "right", icon: "→", keys: ["ArrowRight"] },
  { id: "ccw", icon: "↺", keys: ["z"] },
  { id: "cw", icon: "↻", keys: ["x", "ArrowUp"] },
  { id: "180", icon: "⇅", keys: ["a"] },
  { id: "down", icon: "↓", keys: ["ArrowDown"] },
  { id: "drop", icon: "⇊", keys: ["d"] },
  { id: "lock", icon: "■", keys: [" "] },
  { id: "undo", icon: "↩", keys: ["u"], run: () => update({ keys: state.keys.slice(0, -1) }) },
  { id: "reset", icon: "⇤", keys: ["r"], run: reset },
].map((control) => ({ run: () => press(control.id), ...control }));

byId("pad").append(
  ...CONTROLS.map(({ id, icon, keys: [key = ""], run }) =>
    make(
      "button",
      { id: `key-${id}`, "aria-label": labelOf(id), click: run },
      make("b", {}, icon),
      make("span", {}, labelOf(id)),
      make("kbd", {}, key === " " ? "Space" : key.startsWith("Arrow") ? icon : key.toUpperCase()),
    ),
  ),
);

/**
 * A control that the user has moved to without a pointer, and has not finished with. Only that one keeps its own keys.
 * @type {EventTarget | null}
 */
let sought = null;
let isPointing = false;
/** Whether a key is stepping through a closed menu, whose changes are then not yet a choice. */
let isBrowsing = false;

document.addEventListener("pointerdown", () => {
  [sought, isPointing, isBrowsing] = [null, true, false];
});
document.addEventListener("focusin", ({ target }) => {
  sought = isPointing ? null : target;
});
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) sought = null;
});
document.addEventListener("change", ({ target }) => {
  if (!isBrowsing && state.view === "side" && target === document.activeElement)
    byId("lanes").focus({ preventScroll: true });
});

/** @param {KeyboardEvent} event */
function belongsToControl({ key, target }) {
  if (target !== sought) return false;
  if (target instanceof HTMLSelectElement) return key !== "ArrowLeft" && key !== "ArrowRight";
  return target instanceof HTMLButtonElement && key === " ";
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const ends = isBrowsing && target instanceof HTMLSelectElement && (key === "Enter" || key === "Escape");
  [isPointing, isBrowsing] = [
    false,
    target instanceof HTMLSelectElement && !event.altKey && !/^( |Enter|Tab|F4)$/.test(key),
  ];
  if (state.view !== "side" || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!ends && belongsToControl(event)) return;
  const name = key.length === 1 ? key.toLowerCase() : key;
  const run = name === "n" ? step : CONTROLS.find(({ keys }) => keys.includes(name))?.run;
  if (!run && !ends) return;
  event.preventDefault();
  // Firefox lets a focused menu or button act on a key that was prevented.
  if (target instanceof HTMLSelectElement || key === " ") byId("lanes").focus({ preventScroll: true });
  run?.();
});
