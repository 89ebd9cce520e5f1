import "#compare";
import "#controls";
import "#editor";
import "#lanes";
import "#placements";
import { byId } from "#dom";
import { openScene } from "#scenes";
import { restoreLink } from "#sharing";
import { focusLanes, update, VIEWS } from "#state";

for (const view of VIEWS) {
  byId(`open-${view}`).addEventListener("click", () => update({ view }));
}
byId("try").addEventListener("click", () => {
  update({ view: "side" });
  focusLanes();
});
window.addEventListener("hashchange", restoreLink);
openScene();
restoreLink();
