import "#compare";
import "#controls";
import "#editor";
import "#exporter";
import "#guide";
import "#lanes";
import "#paste";
import "#placements";
import "#sharing";
import "#table";
import { arrive } from "#address";
import { byId } from "#dom";
import { focusLanes, update, VIEWS } from "#state";

for (const view of VIEWS) {
  byId(`open-${view}`).addEventListener("click", () => update({ view }));
}
byId("try").addEventListener("click", () => {
  update({ view: "side" });
  focusLanes();
});
byId("to-table").addEventListener("click", () => {
  update({ view: "table" });
  byId("source").focus();
});
arrive();
