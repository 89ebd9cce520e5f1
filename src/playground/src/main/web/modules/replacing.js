// Lets a pasted text replace the one before it, which can be brought back.

import { byId, field, make } from "#dom";
import { fill, keep, kept } from "#storage";

/**
 * Makes a whole text that is pasted take the place of the last, unless the user has since typed, or selected a part.
 * A button then offers the old text back.
 * @param {string} id
 * @param {(pasted: string) => boolean} isWhole
 */
export function replaceOnPaste(id, isWhole) {
  const area = field(id);
  let isBeingTyped = false;
  const back = make(
    "button",
    { id: `${id}-back`, class: "back", click: () => replace(kept(`${id} before`, "")) },
    "Bring back the text before",
  );
  back.toggleAttribute("hidden", kept(`${id} before`, "") === "");
  byId(`${id}-error`).after(back);

  function setAside() {
    keep(`${id} before`, area.value);
    back.toggleAttribute("hidden", area.value === "");
  }

  /** @param {string} text */
  function replace(text) {
    setAside();
    fill(id, text);
  }

  area.addEventListener("input", (event) => {
    isBeingTyped = event instanceof InputEvent && event.inputType !== "insertFromPaste";
  });
  area.addEventListener("paste", ({ clipboardData }) => {
    const pasted = clipboardData?.getData("text") ?? "";
    if (isBeingTyped || area.selectionStart !== area.selectionEnd || !pasted || !isWhole(pasted)) return;
    setAside();
    area.select();
  });
  /** Says that what was typed has been used, and so may be replaced too. */
  const used = () => {
    isBeingTyped = false;
  };
  return { replace, used };
}
