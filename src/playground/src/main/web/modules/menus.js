// The menus that choose the systems. Each view that shows the systems has a set.

import { make, options } from "#dom";
import { EDITORS, ENTRY } from "#own";
import { catalogue, state, update, whileShown } from "#state";
import { aboutSystem } from "#words";

const EMPTY = "(none)";

/**
 * Returns a menu and a line of description for each system. They stay, and so keep their focus, as the view changes.
 * @param {import("#state").View} view
 * @param {string[]} labels
 */
export function systemMenus(view, labels) {
  const choose = () => update({ systems: slots.map(({ menu }) => menu.value).filter((id) => id !== EMPTY) });
  const slots = labels.map((label) => ({
    menu: /** @type {HTMLSelectElement} */ (make("select", { "aria-label": label, change: choose })),
    about: make("p", { class: "hint about" }),
  }));
  whileShown(view, () => {
    const own = [...EDITORS.keys(), ...(state.entry ? [ENTRY] : [])];
    slots.forEach(({ menu, about }, index) => {
      const chosen = state.systems[index] ?? EMPTY;
      const ids = [...new Set([...catalogue.systems, ...own, chosen, ...(index > 1 ? [EMPTY] : [])])];
      if (menu.textContent !== ids.join("")) menu.replaceChildren(...options(ids));
      menu.value = chosen;
      about.textContent = aboutSystem(chosen);
    });
  });
  return slots;
}
