import "#compare";
import "#controls";
import "#editor";
import "#lanes";
import "#placements";
import { byId } from "#dom";
import { openScene } from "#scenes";
import { restoreLink } from "#sharing";
import { update } from "#state";

for (const view of /** @type {const} */ (["side", "position", "compare"])) {
  byId(`open-${view}`).addEventListener("click", () => update({ view }));
}
byId("try").addEventListener("click", () => {
  update({ view: "side" });
  byId("lanes").focus();
});
window.addEventListener("hashchange", restoreLink);
openScene();
restoreLink();
