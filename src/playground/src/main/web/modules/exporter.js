// Hands out a table system as source code, as the export command writes it.

import { offer } from "#copying";
import { attempt, byId, field, options } from "#dom";
import { define } from "#own";
import { catalogue, state, whileShown } from "#state";
import { keepField } from "#storage";
import { aboutSystem } from "#words";

function paint() {
  if (state.view !== "table") return;
  const system = field("export-system").value;
  byId("about-export").textContent = aboutSystem(system);
  offer("exported", "");
  attempt("exported", () => {
    define(system);
    offer(
      "exported",
      library.exported(system, field("export-language").value, field("export-axis").value === "y-down"),
    );
  });
}

field("export-system").append(...options([...catalogue.tables, "your kick file"]));
field("export-language").append(...options(catalogue.languages));
for (const [id, first] of Object.entries({ "export-system": "srs", "export-language": "js", "export-axis": "y-up" })) {
  keepField(id, first);
  field(id).addEventListener("input", paint);
}
whileShown("table", paint);
