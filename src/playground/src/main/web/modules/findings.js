// Draws a comparison: its summary and causes, the grid of verdicts, and the kick lists that differ.

import { make } from "#dom";

const SIGNS = { proved: "=", unrefuted: "≈", refuted: "≠" };
const MEANINGS = {
  proved: "the same on every board",
  unrefuted: "no difference found, but not proved",
  refuted: "differs: open the counterexample",
};

/**
 * @param {Findings["transitions"]} transitions named as in I.NE
 * @param {(counterexample: Counterexample) => void} open
 */
function verdictGrid(transitions, open) {
  const parts = (/** @type {number} */ part) => [
    ...new Set(transitions.map(({ name }) => name.split(".")[part] ?? "")),
  ];
  const cells = new Map(
    transitions.map(({ name, verdict, counterexample }) => {
      const label = { "aria-label": `${name}: ${MEANINGS[verdict]}`, title: name };
      const sign = counterexample
        ? make("button", { ...label, click: () => open(counterexample) }, SIGNS[verdict])
        : make("span", { ...label, role: "img" }, SIGNS[verdict]);
      return [name, make("td", { class: verdict, "data-transition": name }, sign)];
    }),
  );
  const head = make("tr", {}, make("td"), ...parts(1).map((turn) => make("th", { scope: "col" }, turn)));
  const rows = parts(0).map((type) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, type),
      ...parts(1).map((turn) => cells.get(`${type}.${turn}`) ?? make("td")),
    ),
  );
  const legend = /** @type {Verdict[]} */ (Object.keys(SIGNS)).map((verdict) =>
    make("li", {}, make("b", { class: verdict }, SIGNS[verdict]), MEANINGS[verdict]),
  );
  return make(
    "div",
    {},
    make("table", { class: "verdicts", "aria-label": "Verdicts by piece and turn" }, head, ...rows),
    make("ul", { class: "legend" }, ...legend, make("li", {}, "NE is the turn from north to east, and so on.")),
  );
}

/**
 * @param {Findings["lists"]} lists
 * @param {string[]} names
 */
function kickLists(lists, names) {
  const kicks = (/** @type {string[]} */ list, /** @type {string[]} */ other) =>
    make(
      "td",
      {},
      ...list.map((kick, test) => make(other.length > 0 && kick !== other[test] ? "mark" : "span", {}, kick)),
      list.length > 0 ? "" : "no fixed list",
    );
  const head = make("tr", {}, ...["Turns", ...names].map((name) => make("th", { scope: "col" }, name)));
  const rows = lists.map(({ label, reference, candidate }) =>
    make("tr", {}, make("th", { scope: "row" }, label), kicks(reference, candidate), kicks(candidate, reference)),
  );
  const table = make("table", { class: "kicks" }, head, ...rows);
  return make(
    "details",
    lists.length <= 8 ? { open: "" } : {},
    make("summary", {}, "Kick lists that differ, with y upward"),
    table,
  );
}

/**
 * @param {Findings} findings
 * @param {string[]} names the reference's and the candidate's
 * @param {(counterexample: Counterexample) => void} open
 */
export function drawFindings({ verdict, summary, causes, transitions, lists }, names, open) {
  const [headline = "", ...details] = summary.split("\n");
  const words = make(
    "div",
    {},
    ...details.map((line) => make("p", { class: "hint" }, line)),
    ...causes.map((cause) => make("p", { class: "cause" }, cause)),
    lists.length > 0 ? kickLists(lists, names) : "",
  );
  return [
    make("h2", { id: "verdict", "data-verdict": verdict }, headline),
    make("div", { class: "overview" }, verdictGrid(transitions, open), words),
  ];
}
