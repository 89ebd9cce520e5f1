// The side-by-side view: one lane for each system, all given the same keys.

import { askSystem } from "#background";
import { byId, field, make, messageOf, options } from "#dom";
import { frameAround, frameOfRows, picture } from "#picture";
import { catalogue, FOUNDING, state, update, whileShown } from "#state";

const FEWEST_ROWS = 7;
const MOST_ROWS = 24;
const EMPTY = "(none)";

/** The menus stay, so that they keep their focus while the rest is drawn again. */
const slots = FOUNDING.map((_, index) => {
  const menu = /** @type {HTMLSelectElement} */ (
    make("select", { "aria-label": `System ${index + 1}`, change: chooseSystems })
  );
  const body = make("div");
  return { menu, body, lane: make("section", { class: "lane" }, menu, body) };
});
byId("lanes").append(...slots.map(({ lane }) => lane));
field("spin-rule").append(...options(catalogue.spinRules));
field("spin-rule").addEventListener("change", () => update({ spinRule: field("spin-rule").value }));

function chooseSystems() {
  update({ systems: slots.map(({ menu }) => menu.value).filter((id) => id !== EMPTY) });
}

/**
 * Two lanes have not parted while they have the same cells filled and covered, and the same spin.
 * @param {Lane} lane
 */
const outcomeOf = ({ board, piece, spin }) => JSON.stringify([board.text, piece.cells, spin]);

/**
 * All lanes show the same rows, which are those of the start unless a piece has left them.
 * @param {Lane[]} lanes
 */
function commonFrame(lanes) {
  const { board, piece } = state.position;
  const first = frameAround(piece.cells, 0);
  const all = frameAround([...piece.cells, ...lanes.flatMap((lane) => lane.piece.cells)], 0);
  const top = Math.max(FEWEST_ROWS - 1, first.top + 2, all.top, Math.min(board.stackHeight, MOST_ROWS - 1));
  return frameOfRows(board, top < MOST_ROWS ? 0 : Math.min(all.bottom - 3, top - FEWEST_ROWS), top);
}

/**
 * @param {Lane} lane
 * @param {Lane[]} lanes those that turned from the same place share a frame, so that their kicks line up
 */
function attemptList({ board, turn }, lanes) {
  if (!turn?.attempts.length) return "";
  const tried = lanes.flatMap((lane) => (lane.turn?.start.text === turn.start.text ? lane.turn.attempts : []));
  const cells = tried.flatMap(({ piece }) => piece.cells);
  const frame = frameAround(cells, 0.5);
  const items = turn.attempts.map(({ piece, label, result, won, stoppedBy }) =>
    make(
      "li",
      { class: won ? "won" : "" },
      picture(board, frame, won ? { piece } : { tried: piece, stoppedBy }, piece.text),
      make("p", {}, make("b", {}, `${won ? "✓" : stoppedBy ? "✕" : "·"} ${label}`), make("span", {}, result)),
    ),
  );
  return make("ol", { class: "attempts", "aria-label": "Positions tried" }, ...items);
}

/**
 * @param {Lane} lane
 * @param {Lane[]} lanes
 * @param {string} mark
 */
function laneBody(lane, lanes, mark) {
  const { board, piece, event, spin, turn } = lane;
  const start = turn?.start.text === piece.text ? undefined : turn?.start;
  return [
    picture(board, commonFrame(lanes), { piece, start }, `${piece.text} on ${board.text}`),
    make(
      "p",
      { class: "outcome" },
      mark && make("span", { class: "mark" }, mark),
      make("code", {}, piece.text),
      spin === "none" ? "" : make("b", { class: "spin" }, `${spin} spin`),
    ),
    make("p", { class: "event" }, event),
    attemptList(lane, lanes),
  ];
}

/**
 * Returns the class and the words for lanes that look the same. They may still face different ways, and a
 * counterexample may be a turn that threw.
 * @param {(Lane | string)[]} answers
 */
function likeness(answers) {
  const silent = state.systems.filter((_, index) => typeof answers[index] === "string");
  if (silent.length > 0) return ["alike", `No answer from ${silent.join(" or ")}`];
  const pieces = new Set(/** @type {Lane[]} */ (answers).map(({ piece }) => piece.text));
  if (pieces.size > 1 || state.recorded) return ["alike", "The same cells, but not the same answer"];
  return ["", `Together: ${state.systems.join(" = ")}`];
}

/** @param {(Lane | string)[]} answers a lane, or why there is none */
function paint(answers) {
  const lanes = answers.filter((answer) => typeof answer !== "string");
  const outcomes = [...new Set(lanes.map(outcomeOf))];
  const groups = answers.map((answer) => (typeof answer === "string" ? -1 : outcomes.indexOf(outcomeOf(answer))));
  const parted = outcomes.length > 1;
  slots.forEach(({ lane, body }, index) => {
    const [answer, group = 0] = [answers[index], groups[index]];
    lane.setAttribute("data-outcome", parted && answer ? String(group) : "");
    if (typeof answer === "object") body.replaceChildren(...laneBody(answer, lanes, parted ? "ABC".charAt(group) : ""));
    else body.replaceChildren(make("p", { class: answer ? "error" : "hint" }, answer ?? "Pick a system to add it."));
  });
  const names = outcomes.map((_, group) => state.systems.filter((_, index) => groups[index] === group).join(" = "));
  const [className, text] = parted ? ["parted", `They part ways: ${names.join(" ≠ ")}`] : likeness(answers);
  Object.assign(byId("agreement"), { className, textContent: text });
}

let newest = 0;

whileShown("side", async () => {
  const { systems, spinRule, position, keys, recorded } = state;
  slots.forEach(({ menu }, index) => {
    const ids = new Set([...catalogue.systems, ...Object.keys(state.own), ...systems, ...(index > 1 ? [EMPTY] : [])]);
    if (menu.textContent !== [...ids].join("")) menu.replaceChildren(...options([...ids]));
    menu.value = systems[index] ?? EMPTY;
  });
  field("spin-rule").value = spinRule;
  const request = ++newest;
  const play = (/** @type {string} */ system) =>
    askSystem("play", system, spinRule, position.board.text, position.piece.text, keys).catch(messageOf);
  const answers = recorded ?? (await Promise.all(systems.map(play)));
  if (request === newest) paint(answers);
});
