// Makes and finds elements. Strings only ever become text nodes or attributes, so pasted text stays text.

/**
 * @param {string} tag an HTML tag, or `svg:` and an SVG one
 * @param {Record<string, string | number | ((event: Event) => void)>} attributes a function listens for that event
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * Finds an input, a select or a text area, which have in common all that the page uses.
 * @param {string} id
 */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string[]} values */
export const options = (values) => values.map((value) => make("option", { value }, value));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Shows a message beside a field, or with "" takes it away.
 * @param {string} id
 * @param {string} message
 */
export function complain(id, message) {
  byId(`${id}-error`).textContent = message;
  byId(id).setAttribute("aria-invalid", String(message !== ""));
}

/**
 * Runs an action on a field's text, and puts the library's refusal beside the field.
 * @param {string} id
 * @param {() => void} action
 */
export function attempt(id, action) {
  try {
    action();
    complain(id, "");
  } catch (error) {
    complain(id, messageOf(error));
  }
}
