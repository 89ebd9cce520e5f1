// Checks the kick tables in a pasted text, marks their wrong entries, and plays each beside the right table.

import { Background } from "#background";
import { byId, complain, field, make, messageOf, options } from "#dom";
import { mark, marked, spanOfLine } from "#marks";
import { ENTRY } from "#own";
import { frameAround, frameOfRows, picture } from "#picture";
import { replaceOnPaste } from "#replacing";
import { basisOf, catalogue, focusLanes, state, whileShown } from "#state";
import { fill, keepField } from "#storage";
import { stepTo } from "#undo";

const PAUSE_MILLISECONDS = 400;
/** How much of a line is quoted on each side of an entry. */
const QUOTED = 70;
/** Far more than the library will read, so that only it has to know its limit. */
const MOST_BYTES = 8_000_000;

const background = new Background();
let newest = 0;
let pending = 0;

/**
 * An entry that is missing has only a line.
 * @param {Entry} entry
 */
const spanOf = ({ line, start, end }) =>
  start === undefined || end === undefined ? spanOfLine(field("source").value, line) : { start, end };

/** @param {Entry} entry */
function quotation(entry) {
  const text = field("source").value;
  const [span, line] = [spanOf(entry), spanOfLine(text, entry.line)];
  const [from, to] = [Math.max(line.start, span.start - QUOTED), Math.min(line.end, span.end + QUOTED)];
  const inside = { start: span.start - from, end: span.end - from };
  return make("pre", {}, ...marked(text.slice(from, Math.max(to, span.end)), [inside]));
}

/**
 * @param {Entry} entry
 * @param {string} heading
 * @param {Event} event
 */
async function play({ number }, heading, { target }) {
  if (!(target instanceof HTMLButtonElement)) return;
  target.disabled = true;
  try {
    const question = /** @type {const} */ ([field("source").value, field("against").value]);
    const { system, kickFile, board, piece, turn } = await background.ask("mistake", [...question, number]);
    if (state.view !== "table") return;
    const sentence = `The same turn under ${system} and with your entry. ${heading}. The panels count y upward.`;
    const systems = [system, ENTRY];
    const story = { title: "", sentence, keys: [turn], basis: basisOf(systems) };
    const changes = { systems, entry: kickFile, keys: [turn], story };
    stepTo("the example", library.position(board, piece), { view: "side", ...changes });
    focusLanes();
  } catch (error) {
    target.replaceWith(make("p", { class: "error" }, messageOf(error)));
  } finally {
    target.disabled = false;
  }
}

/** @param {NonNullable<Block["pictures"]>} pictures */
function figures(pictures) {
  const cells = pictures.flatMap(({ start, piece }) => [...start.cells, ...piece.cells]);
  const { bottom, top } = frameAround(cells, 1);
  const drawn = pictures.map(({ label, board, start, piece }) => {
    const isBlocked = start.text === piece.text;
    return make(
      "figure",
      {},
      picture(board, frameOfRows(board, bottom, top), isBlocked ? { piece } : { piece, start }, piece.text),
      make("figcaption", {}, isBlocked ? `${label}: blocked` : label),
    );
  });
  return make("div", { class: "row" }, ...drawn);
}

/**
 * @param {Block} block
 * @returns {Node[]}
 */
function draw({ heading = "", body, entry, pictures, lines = [], isBad }) {
  if (pictures) return [figures(pictures)];
  if (!body) return lines.map((line) => make("p", { class: isBad ? "cause" : "hint" }, line));
  if (!entry)
    return [
      make(
        "h3",
        {},
        heading.replace(/^./, (first) => first.toUpperCase()),
      ),
      ...body.flatMap(draw),
    ];
  const advice = heading.replace(/^[^:]*:/, "Line ");
  const button = make("button", { click: (event) => play(entry, advice, event) }, "Play it beside the right table");
  return [make("div", { class: "entry" }, make("h4", {}, advice), quotation(entry), ...body.flatMap(draw), button)];
}

/** @param {boolean} isTyped whether the user is at work in the text, which must then not scroll */
async function check(isTyped) {
  const request = newest;
  const text = field("source").value;
  if (text.trim() === "") return;
  byId("table-status").textContent = "Checking…";
  try {
    const { isRight, report, system, axes } = await background.ask("checkTables", [text, field("against").value]);
    const verdict = isRight ? "✓ Every table that was read is right." : "✕ Something is wrong.";
    const headline = make("h2", { id: "table-verdict", "data-right": String(isRight) }, verdict);
    byId("table-report").replaceChildren(headline, ...report.flatMap(draw));
    mark(
      "source",
      report.flatMap(({ entry }) => (entry ? [spanOf(entry)] : [])),
      !isTyped,
    );
    fill("export-system", system);
    fill("export-axis", axes);
  } catch (error) {
    if (request === newest) complain("source", messageOf(error));
  }
  if (request === newest) byId("table-status").textContent = "";
}

/** @param {Event} [event] */
function checkSoon(event) {
  newest++;
  if (background.isBusy) background.stop("the text has changed");
  byId("table-report").replaceChildren();
  byId("table-status").textContent = "";
  complain("source", "");
  mark("source", []);
  clearTimeout(pending);
  const isTyped = event instanceof InputEvent && event.inputType !== "insertFromPaste";
  pending = window.setTimeout(() => check(isTyped), isTyped ? PAUSE_MILLISECONDS : 0);
}

field("against").append(make("option", { value: "" }, "the nearest system"), ...options(catalogue.tables));
keepField("against", "");
keepField("source", "");
const { replace } = replaceOnPaste("source", (text) => text.trim().includes("\n") || text.length > 200);
for (const id of ["source", "against"]) field(id).addEventListener("input", checkSoon);
byId("table-example").addEventListener("click", () => replace(library.tableExample()));
byId("choose-file").addEventListener("click", () => field("file").click());
field("file").addEventListener("change", async () => {
  const file = field("file").files?.[0];
  if (!file) return;
  if (file.size > MOST_BYTES) complain("source", `the file has ${file.size} bytes; give only the part with the tables`);
  else replace(await file.text());
  field("file").value = "";
});

whileShown("table", () => newest === 0 && checkSoon());
