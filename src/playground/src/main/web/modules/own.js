// The user's own systems, which are always what their editors hold now.

import { field } from "#dom";
import { replaceOnPaste } from "#replacing";
import { catalogue, state, update } from "#state";
import { keep, keepField, kept } from "#storage";

export const FUNCTION = "your function";
/** A right table with one wrong entry from the user's text. */
export const ENTRY = "your entry";

/** The text area that holds each system. */
export const EDITORS = new Map([
  ["your kick file", "kick-file"],
  [FUNCTION, "function"],
]);
/**
 * What tells a whole system from a snippet.
 * @type {Record<string, RegExp>}
 */
const WHOLE = { function: /\bfunction\s+rotate\b|\brotate\s*=/, "kick-file": /^(?:.*\r?\n){8}/ };
export const OWN = [...EDITORS.keys(), ENTRY];

/**
 * Returns a system's text if it is the user's, and else nothing.
 * @param {string} system
 * @returns {OwnSystems}
 */
export function ownText(system) {
  const editor = EDITORS.get(system);
  if (editor) return { [system]: field(editor).value };
  return system === ENTRY ? { [ENTRY]: state.entry } : {};
}

/** @type {Map<string, string>} */
const defined = new Map();

/**
 * Lets the library on the page's own thread know a kick file. It throws if that cannot be read.
 * @param {string} system anything but the function
 */
export function define(system) {
  const text = ownText(system)[system];
  if (text === undefined || text === defined.get(system)) return;
  library.defineKickFile(system, text);
  defined.set(system, text);
}

keepField("kick-file", catalogue.kickFile);
keepField("function", catalogue.function);
state.revision = kept("revision", 0);
for (const id of EDITORS.values()) {
  replaceOnPaste(id, (text) => WHOLE[id]?.test(text) ?? false);
  field(id).addEventListener("input", () => {
    keep("revision", state.revision + 1);
    update({ revision: state.revision + 1 });
  });
}
