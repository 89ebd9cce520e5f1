// The compare view: runs a comparison in the background, and opens its counterexamples side by side.

import { Background } from "#background";
import { byId, complain, field, messageOf, options } from "#dom";
import { drawFindings } from "#findings";
import { catalogue, focusLanes, setPosition, state, update, whileShown } from "#state";

/** The text area that holds each of the user's own systems. */
const EDITORS = new Map([
  ["your kick file", "kick-file"],
  ["your function", "function"],
]);

const background = new Background();
let newest = 0;

/**
 * @param {Counterexample} counterexample
 * @param {string[]} systems
 */
function open({ board, piece, turn, summary, lanes }, systems) {
  setPosition(library.position(board, piece), {
    view: "side",
    systems,
    keys: [turn],
    story: { title: "", sentence: summary, keys: [turn] },
    recorded: lanes.length === systems.length ? lanes : undefined,
  });
  focusLanes();
}

/**
 * Offers the user's system in the other views as it was compared, whatever is typed later.
 * @param {OwnSystems} own
 */
function adopt(own) {
  if (Object.keys(own).length === 0) return;
  if (own["your kick file"]) library.defineKickFile("your kick file", own["your kick file"]);
  update({ own: { ...state.own, ...own } });
}

/** @param {string} status */
function finish(status) {
  field("stop").disabled = true;
  byId("progress").hidden = true;
  byId("status").textContent = status;
}

function stop() {
  newest++;
  background.stop("stopped");
  finish("Stopped.");
}

async function compare() {
  if (!field("stop").disabled) stop();
  const request = ++newest;
  const [reference, candidate] = [field("reference").value, field("candidate").value];
  const editor = EDITORS.get(candidate);
  const own = editor ? { [candidate]: field(editor).value } : {};
  const onProgress = (/** @type {number} */ share) => byId("progress").setAttribute("value", String(share));
  onProgress(0);
  field("stop").disabled = false;
  byId("progress").hidden = false;
  byId("status").textContent = `Comparing ${reference} with ${candidate}…`;
  byId("findings").replaceChildren();
  complain(editor ?? "candidate", "");
  try {
    const byCells = field("by-cells").checked;
    const findings = await background.ask("compare", [reference, candidate, byCells, state.spinRule], own, onProgress);
    const systems = [reference, candidate];
    adopt(own);
    byId("findings").replaceChildren(...drawFindings(findings, systems, (example) => open(example, systems)));
    finish("Done.");
  } catch (error) {
    if (request !== newest) return;
    complain(editor ?? "candidate", messageOf(error));
    finish("");
  }
}

/** A catalogued pair is compared at once. The user's own text waits for the button. */
function choose() {
  const editor = EDITORS.get(field("candidate").value);
  for (const id of EDITORS.values()) byId(`${id}-editor`).hidden = id !== editor;
  complain("candidate", "");
  if (!editor) return compare();
  if (!field("stop").disabled) stop();
  byId("findings").replaceChildren();
  finish("");
}

field("reference").append(...options(catalogue.systems));
field("candidate").append(...options([...EDITORS.keys(), ...catalogue.systems]));
field("candidate").value = "srs-if-chain";
field("kick-file").value = catalogue.kickFile;
field("function").value = catalogue.function;
for (const id of ["reference", "candidate", "by-cells"]) field(id).addEventListener("change", choose);
byId("run").addEventListener("click", compare);
byId("stop").addEventListener("click", () => {
  stop();
  byId("run").focus();
});

whileShown("compare", () => {
  if (newest === 0) choose();
});
