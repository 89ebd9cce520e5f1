// What the text areas and copy buttons have in common.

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

/** @typedef {{ start: number, end: number }} Span */

/**
 * Returns where a line is, without its indent.
 * @param {string} text
 * @param {number} line counted from 1
 * @returns {Span}
 */
export function spanOfLine(text, line) {
  const lines = text.split("\n", line);
  const [end, last = ""] = [lines.join("\n").length, lines.at(-1)];
  return { start: end - last.trimStart().length, end };
}

/**
 * Returns a text with some parts marked.
 * @param {string} text
 * @param {Span[]} spans
 */
export function marked(text, spans) {
  let done = 0;
  const parts = spans
    .toSorted((a, b) => a.start - b.start)
    .flatMap(({ start, end }) => {
      if (end <= done) return [];
      const [before, inside] = [text.slice(done, start), text.slice(Math.max(done, start), end)];
      done = end;
      return [before, make("mark", {}, inside)];
    });
  return [...parts, text.slice(done)];
}

/**
 * Marks parts of a text area, on a copy that lies behind it, and may scroll to the first.
 * @param {string} id
 * @param {Span[]} spans
 * @param {boolean} scrolls
 */
export function mark(id, spans, scrolls = true) {
  const [area, copy] = [field(id), byId(`${id}-marks`)];
  copy.replaceChildren(...(spans.length > 0 ? marked(area.value, spans) : []));
  const first = copy.querySelector("mark");
  if (first && scrolls) {
    const right = first.offsetLeft + Math.min(first.offsetWidth, area.clientWidth / 2);
    area.scrollTo(right - area.clientWidth * 0.9, first.offsetTop - area.clientHeight / 2);
  }
  area.onscroll = () => copy.style.setProperty("translate", `${-area.scrollLeft}px ${-area.scrollTop}px`);
  area.dispatchEvent(new Event("scroll"));
}

/**
 * Shows text in a field that has a copy button, which has nothing to do while the field is empty.
 * @param {string} id
 * @param {string} text
 */
export function offer(id, text) {
  field(id).value = text;
  Object.assign(byId(`copy-${id}`), { textContent: "Copy", disabled: text === "", onclick: () => copy(id) });
}

/** @param {string} id */
async function copy(id) {
  for (const other of document.querySelectorAll("button[id^=copy-]")) other.textContent = "Copy";
  field(id).select();
  try {
    await navigator.clipboard.writeText(field(id).value);
    byId(`copy-${id}`).textContent = "Copied";
  } catch {
    byId(`copy-${id}`).textContent = "Not copied";
  }
}
