// The keyboard, the touch pad, and the line of keys that a scene suggests.

import { byId, make } from "#dom";
import { state, update, whileShown } from "#state";

/** @param {string} key */
const press = (key) => update({ keys: [...state.keys, key] });

/** Returns the scene's next key, as long as only its keys have been pressed. */
function suggested() {
  const { keys, story } = state;
  return keys.every((key, index) => key === story.keys[index]) ? story.keys[keys.length] : undefined;
}

function step() {
  const key = suggested();
  if (key) press(key);
  else update({ keys: [] });
}

const CONTROLS = [
  { id: "left", label: "Left", icon: "←", keys: ["ArrowLeft"] },
  { id: "right", label: "Right", icon: "→", keys: ["ArrowRight"] },
  { id: "ccw", label: "Turn left", icon: "↺", keys: ["z"] },
  { id: "cw", label: "Turn right", icon: "↻", keys: ["x", "ArrowUp"] },
  { id: "180", label: "Half turn", icon: "⇅", keys: ["a"] },
  { id: "down", label: "Down", icon: "↓", keys: ["ArrowDown"] },
  { id: "drop", label: "Drop", icon: "⇊", keys: ["d"] },
  { id: "lock", label: "Lock", icon: "■", keys: [" "] },
  { id: "undo", label: "Undo", icon: "↩", keys: ["u"], run: () => update({ keys: state.keys.slice(0, -1) }) },
  { id: "reset", label: "Reset", icon: "⇤", keys: ["r"], run: () => update({ keys: [] }) },
].map((control) => ({ run: () => press(control.id), ...control }));

byId("pad").append(
  ...CONTROLS.map(({ id, label, icon, keys: [key = ""], run }) =>
    make(
      "button",
      { id: `key-${id}`, "aria-label": label, click: run },
      make("b", {}, icon),
      make("span", {}, label),
      make("kbd", {}, key === " " ? "Space" : key.startsWith("Arrow") ? icon : key.toUpperCase()),
    ),
  ),
);
byId("step").addEventListener("click", step);

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (state.view !== "side" || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && key === " ")) return;
  const name = key.length === 1 ? key.toLowerCase() : key;
  const run = name === "n" ? step : CONTROLS.find(({ keys }) => keys.includes(name))?.run;
  if (run) event.preventDefault();
  run?.();
});

// What a mouse or finger leaves focused would swallow the keys. A keyboard user's focus stays where it is.
let byPointer = false;
for (const type of ["pointerdown", "keydown"]) {
  document.addEventListener(type, () => {
    byPointer = type === "pointerdown";
  });
}
for (const type of ["click", "change"]) {
  document.addEventListener(type, ({ target }) => {
    const opensMenu = type === "click" && target instanceof Element && target.closest("select, label");
    if (byPointer && !opensMenu && state.view === "side") byId("lanes").focus({ preventScroll: true });
  });
}

whileShown("side", () => {
  const next = suggested();
  const chips = state.story.keys.map((key, index) => {
    const label = CONTROLS.find(({ id }) => id === key)?.label ?? key.replace("-", " to the ");
    if (!next || index < state.keys.length) return make("li", { class: "pressed" }, label);
    return make("li", index === state.keys.length ? { "aria-current": "step" } : {}, label);
  });
  byId("script").hidden = chips.length === 0;
  byId("script-keys").replaceChildren(...chips);
  byId("step-label").textContent = next ? "Next key" : "Start again";
});
