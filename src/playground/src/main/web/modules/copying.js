// Fields with a copy button.

import { byId, field } from "#dom";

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
