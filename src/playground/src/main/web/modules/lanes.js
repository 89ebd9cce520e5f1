// The side-by-side view: one lane for each system, all given the same keys.

import { askSystem } from "#background";
import { byId, field, make, messageOf, options } from "#dom";
import { systemMenus } from "#menus";
import { frameAround, frameOfRows, picture } from "#picture";
import { catalogue, state, update, whileShown } from "#state";
import { aboutSpinRule } from "#words";

const FEWEST_ROWS = 9;
const PIECE_ROWS = 4;
const MOST_ROWS = 24;
const WAITING = "Waiting for its answer…";
const WAIT_MILLISECONDS = 150;

const slots = systemMenus("side", ["System 1", "System 2", "System 3"]).map(({ menu, about }) => {
  const body = make("div");
  return { body, lane: make("section", { class: "lane" }, menu, about, body) };
});
byId("lanes").append(...slots.map(({ lane }) => lane));
field("spin-rule").append(...options(catalogue.spinRules));
field("spin-rule").addEventListener("change", () => update({ spinRule: field("spin-rule").value }));

/**
 * Two lanes have not parted while they have the same cells filled and covered, and the same spin.
 * @param {Lane} lane
 */
const outcomeOf = ({ board, piece, spin }) => JSON.stringify([board.text, piece.cells, spin]);

/**
 * Only the start decides how many rows are shown, so a board keeps its size. They slide to follow a piece that leaves.
 * If it goes far above the stack, as a new piece may, the empty rows between them are cut out.
 * @param {Lane} lane
 */
function framesFor({ board, piece }) {
  const start = state.position;
  const stack = Math.min(start.board.stackHeight + 1, MOST_ROWS);
  const startTop = Math.min(Math.max(FEWEST_ROWS, frameAround(start.piece.cells, 0).top + 3, stack), board.height) - 1;
  const rows = Math.min(startTop + 1, MOST_ROWS);
  const { bottom, top } = frameAround(piece.cells, 0);
  const lowest = Math.max(0, Math.min(Math.max(startTop, top) - rows + 1, bottom, board.height - rows));
  const whole = frameOfRows(board, lowest, lowest + rows - 1);
  const lowestOfStack = Math.max(0, board.stackHeight - (rows - PIECE_ROWS));
  if (top <= startTop || lowest <= lowestOfStack + 2) return [whole];
  const below = { ...frameOfRows(board, lowestOfStack, 0), top: lowestOfStack + rows - PIECE_ROWS - 1 };
  return [{ ...whole, bottom: top - PIECE_ROWS + 1 }, below];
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
  const { board, piece, event, failed, spin, turn } = lane;
  const start = turn?.start.text === piece.text ? undefined : turn?.start;
  return [
    make(
      "div",
      { class: "board" },
      ...framesFor(lane).map((frame) => picture(board, frame, { piece, start }, `${piece.text} on ${board.text}`)),
    ),
    make(
      "div",
      { class: "words" },
      make(
        "p",
        { class: "outcome" },
        mark && make("span", { class: "mark" }, mark),
        make("code", { title: "type:facing:x:y" }, piece.text),
      ),
      make("p", { class: failed ? "event error" : "event" }, event),
      spin === "none" || event.includes("spin") ? "" : make("b", { class: "spin" }, `${spin} spin`),
    ),
    attemptList(lane, lanes),
  ];
}

/**
 * Returns the class and the words for how the lanes compare.
 * @param {(Lane | string)[]} answers
 * @param {number[]} groups for each, a number that it shares with those of the same outcome, or -1 if it has none
 */
function agreement(answers, groups) {
  const named = (/** @type {number} */ group) => state.systems.filter((_, index) => groups[index] === group);
  if (answers.includes(WAITING)) return ["alike", "Waiting for your function…"];
  if (groups.includes(-1)) return ["alike", `No sound answer from ${named(-1).join(" or ")}`];
  const lanes = /** @type {Lane[]} */ (answers);
  const differ = (/** @type {(lane: Lane) => unknown} */ part) =>
    new Set(lanes.map((lane) => JSON.stringify(part(lane)))).size > 1;
  if (differ(outcomeOf)) {
    const how = differ(({ board, piece }) => [board.text, piece.cells]) ? "" : " in spin";
    const names = [...new Set(groups)].map((group) => named(group).join(" = "));
    return ["parted", `They part ways${how}: ${names.join(" ≠ ")}`];
  }
  if (differ(({ piece }) => piece.text) || state.recorded) return ["alike", "The same cells, but not the same answer"];
  return ["", `Together: ${state.systems.join(" = ")}`];
}

/** @param {(Lane | string)[]} answers a lane, or why there is none */
function paint(answers) {
  const lanes = answers.filter((answer) => typeof answer !== "string");
  const outcomes = [...new Set(lanes.filter(({ failed }) => !failed).map(outcomeOf))];
  const groups = answers.map((lane) =>
    typeof lane === "string" || lane.failed ? -1 : outcomes.indexOf(outcomeOf(lane)),
  );
  slots.forEach(({ lane, body }, index) => {
    const [answer, group = -1] = [answers[index], groups[index]];
    const mark = outcomes.length > 1 ? "ABC".charAt(group) : "";
    lane.setAttribute("data-mark", mark);
    if (typeof answer === "object") body.replaceChildren(...laneBody(answer, lanes, mark));
    else
      body.replaceChildren(
        make("p", { class: answer && answer !== WAITING ? "error" : "hint" }, answer ?? "Pick a system to add it."),
      );
  });
  const [className, textContent] = agreement(answers, groups);
  Object.assign(byId("agreement"), { className, textContent });
}

let newest = 0;

whileShown("side", async () => {
  const { systems, spinRule, position, keys, recorded } = state;
  field("spin-rule").value = spinRule;
  byId("about-spin").textContent = aboutSpinRule(spinRule);
  byId("lanes").style.setProperty("--columns", String(position.board.width));
  const request = ++newest;
  const play = (/** @type {string} */ system) =>
    askSystem("play", system, spinRule, position.board.text, position.piece.text, keys).catch(messageOf);
  if (recorded) return paint(recorded);
  // The user's function may be slow, and the panels must not go on showing what it answered before.
  const answers = systems.map(() => /** @type {Lane | string} */ (WAITING));
  const show = () => request === newest && paint(answers);
  const slow = setTimeout(show, WAIT_MILLISECONDS);
  await Promise.all(systems.map((system, index) => play(system).then((answer) => answers.splice(index, 1, answer))));
  clearTimeout(slow);
  show();
});
