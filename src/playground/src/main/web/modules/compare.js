// The compare view: runs a comparison in the background, and opens its counterexamples side by side.

import { Background } from "#background";
import { byId, complain, field, messageOf, options } from "#dom";
import { drawFindings } from "#findings";
import { mark, spanOfLine } from "#marks";
import { EDITORS, ownText } from "#own";
import { basisOf, catalogue, focusLanes, state, whileShown } from "#state";
import { keepField } from "#storage";
import { stepTo } from "#undo";
import { aboutSystem } from "#words";

const background = new Background();
let newest = 0;

/**
 * @param {Counterexample} counterexample
 * @param {string[]} systems
 */
function open({ board, piece, turn, summary, lanes }, systems) {
  stepTo("the example", library.position(board, piece), {
    view: "side",
    systems,
    keys: [turn],
    story: { title: "", sentence: summary, keys: [turn], basis: basisOf(systems) },
    recorded: lanes.length === systems.length ? lanes : undefined,
  });
  focusLanes();
}

/** @param {string} status */
function finish(status) {
  field("stop").disabled = true;
  byId("progress").hidden = true;
  byId("status").textContent = status;
}

/** Takes away the verdict, or the work towards one, since what it is about has changed. */
function forget() {
  newest++;
  if (background.isBusy) background.stop("stopped");
  byId("findings").replaceChildren();
  for (const id of ["candidate", ...EDITORS.values()]) complain(id, "");
  for (const id of EDITORS.values()) mark(id, []);
  finish("");
}

/**
 * Marks the line of the user's text that a message names.
 * @param {string | undefined} editor
 * @param {string} message
 */
function markLine(editor, message) {
  // What a function throws may itself speak of lines, so its own line has a fixed place.
  const place = editor === "function" ? /(?<=^line )\d+|(?<=\(line )\d+(?=\)$)/ : /(?<=\bline )\d+/;
  const line = place.exec(message)?.[0];
  if (editor && line) mark(editor, [spanOfLine(field(editor).value, Number(line))]);
}

async function compare() {
  forget();
  const request = newest;
  const [reference, candidate] = [field("reference").value, field("candidate").value];
  const editor = EDITORS.get(candidate);
  const onProgress = (/** @type {number} */ share) => byId("progress").setAttribute("value", String(share));
  onProgress(0);
  field("stop").disabled = false;
  byId("progress").hidden = false;
  byId("status").textContent = `Comparing ${reference} with ${candidate}…`;
  try {
    const [byCells, own] = [field("by-cells").checked, ownText(candidate)];
    const findings = await background.ask("compare", [reference, candidate, byCells, state.spinRule], own, onProgress);
    const systems = [reference, candidate];
    byId("findings").replaceChildren(...drawFindings(findings, systems, (example) => open(example, systems)));
    markLine(editor, findings.causes[0] ?? "");
    finish("Done.");
  } catch (error) {
    if (request !== newest) return;
    complain(editor ?? "candidate", messageOf(error));
    markLine(editor, messageOf(error));
    finish("");
  }
}

/** A catalogued pair is compared at once. The user's own text waits for the button. */
function choose() {
  const editor = EDITORS.get(field("candidate").value);
  for (const id of EDITORS.values()) byId(`${id}-editor`).hidden = id !== editor;
  for (const id of ["reference", "candidate"]) byId(`about-${id}`).textContent = aboutSystem(field(id).value);
  if (editor) forget();
  else compare();
}

field("reference").append(...options(catalogue.systems));
field("candidate").append(...options([...EDITORS.keys(), ...catalogue.systems]));
keepField("reference", "srs");
keepField("candidate", "srs-if-chain");
keepField("by-cells", false);
for (const id of ["reference", "candidate", "by-cells"]) field(id).addEventListener("change", choose);
for (const id of EDITORS.values()) field(id).addEventListener("input", forget);
byId("run").addEventListener("click", compare);
byId("stop").addEventListener("click", () => {
  forget();
  finish("Stopped.");
  byId("run").focus();
});

let hasBeenShown = false;

whileShown("compare", () => {
  if (!hasBeenShown) choose();
  hasBeenShown = true;
});
