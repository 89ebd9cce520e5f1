// Keeps values for as long as the browser's tab lives. Nothing leaves the tab.

import { byId, field } from "#dom";

/** Back and Forward still work within the page when the browser refuses to store. */
const inMemory = new Map();

/** @param {string} name */
const keyOf = (name) => `minokick 2 ${name}`;

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  inMemory.set(name, value);
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    byId("unkept").hidden = false;
  }
}

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Value}
 */
export function kept(name, otherwise) {
  try {
    return inMemory.get(name) ?? JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * Gives a field what it last held, and keeps whatever it is given from now on.
 * @param {string} id
 * @param {string | boolean} first what it holds on a first visit
 */
export function keepField(id, first) {
  const property = typeof first === "boolean" ? "checked" : "value";
  Object.assign(field(id), { [property]: kept(id, first) });
  field(id).addEventListener("input", () => keep(id, field(id)[property]));
}

/**
 * Changes a field as if the user had.
 * @param {string} id
 * @param {string} value
 */
export function fill(id, value) {
  field(id).value = value;
  field(id).dispatchEvent(new Event("input"));
}
