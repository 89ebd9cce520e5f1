// Marks parts of a text.

import { byId, field, make } from "#dom";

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
