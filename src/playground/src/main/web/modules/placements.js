// Every placement that each system reaches, with those that the others miss marked and put first.

import { askSystem } from "#background";
import { byId, field, make, messageOf } from "#dom";
import { systemMenus } from "#menus";
import { frameOfRows, picture } from "#picture";
import { focusLanes, state, whileShown } from "#state";
import { stepTo } from "#undo";

/** @param {Placement} placement */
const cellsOf = ({ piece }) => JSON.stringify(piece.cells);

/** @param {Placement} placement */
const withSpin = (placement) => cellsOf(placement) + placement.spin;

/**
 * @param {string} system
 * @param {Placement} placement
 * @param {string} note
 */
function tile(system, { start, piece, spin, keys }, note) {
  const { board } = state.position;
  const story = { title: "", sentence: `The keys with which ${system} reaches ${piece.text}.`, keys };
  const click = () => {
    stepTo("the placement", library.position(board.text, start), { view: "side", story });
    focusLanes();
  };
  const caption = [note, spin === "none" ? "" : `${spin} spin`].filter(Boolean).join(", ");
  const frame = frameOfRows(board, 0, board.stackHeight + 3);
  const drawn = picture(board, frame, { piece }, piece.text);
  return make("li", {}, make("button", { click, title: piece.text, "data-note": note }, drawn, caption));
}

/**
 * @param {string} system
 * @param {Placement[]} placements
 * @param {Set<string>[]} others what each other system reaches, with and without its spin
 */
function gallery(system, placements, others) {
  const sharers = (/** @type {Placement} */ placement) => others.filter((set) => set.has(cellsOf(placement))).length;
  const noteOn = (/** @type {Placement} */ placement) => {
    if (sharers(placement) < others.length) return sharers(placement) === 0 ? "★ only this one" : "◐ not all";
    return others.every((set) => set.has(withSpin(placement))) ? "" : "◐ spins differ";
  };
  const only = others.length > 0 ? placements.filter((placement) => sharers(placement) === 0).length : 0;
  const tiles = placements.toSorted((a, b) => sharers(a) - sharers(b)).map((each) => tile(system, each, noteOn(each)));
  const count = `${placements.length} ${placements.length === 1 ? "placement" : "placements"}`;
  return [
    make("h3", {}, system, " ", make("span", {}, only > 0 ? `${count}, ★ ${only} that only it reaches` : count)),
    make("ul", { class: "gallery" }, ...tiles),
  ];
}

let newest = 0;

async function paint() {
  const request = newest;
  const { spinRule, position } = state;
  const systems = [...new Set(state.systems)];
  const fromSpawn = field("from").value === "spawn";
  const find = (/** @type {string} */ system) =>
    askSystem("placements", system, spinRule, position.board.text, position.piece.text, fromSpawn).catch(messageOf);
  const answers = await Promise.all(systems.map(find));
  if (request !== newest) return;
  const sections = systems.map((system, index) => {
    const answer = answers[index] ?? [];
    if (typeof answer === "string")
      return make("section", {}, make("h3", {}, system), make("p", { class: "error" }, answer));
    const others = answers.filter((other) => other !== answer && typeof other !== "string");
    const reached = others.map(
      (other) => new Set(/** @type {Placement[]} */ (other).flatMap((each) => [cellsOf(each), withSpin(each)])),
    );
    return make("section", { "data-system": system }, ...gallery(system, answer, reached));
  });
  byId("placements").replaceChildren(...sections);
  byId("placements").ariaBusy = "false";
}

/** Waits for a pause in the painting, so that a stroke shows at once. */
let pending = 0;

function paintSoon() {
  byId("placements").ariaBusy = "true";
  newest++;
  clearTimeout(pending);
  pending = window.setTimeout(paint, 80);
}

for (const { menu, about } of systemMenus("position", ["First system", "Second system", "Third system"])) {
  byId("placement-systems").append(make("div", {}, menu, about));
}
field("from").addEventListener("change", paintSoon);
whileShown("position", paintSoon);
