// Draws part of a board. Every mark has a shape of its own, so none depends on colour.

import { make } from "#dom";

/** @typedef {{ left: number, right: number, bottom: number, top: number }} Frame the outermost cells shown */
/** @typedef {{ piece?: Piece, tried?: Piece, start?: Piece, stoppedBy?: Cell }} Marks */

const WALL = 0.3;

/** @param {Cell[]} cells */
const squares = (cells) => cells.map(({ x, y }) => `M${x + 0.04} ${-y + 0.04}h.92v.92h-.92z`).join("");

/**
 * Returns the edges that no two of the cells share.
 * @param {Cell[]} cells
 */
function outline(cells) {
  const has = (/** @type {number} */ x, /** @type {number} */ y) => cells.some((cell) => cell.x === x && cell.y === y);
  const edges = cells.map(({ x, y }) => [
    has(x, y + 1) ? "" : `M${x} ${-y}h1`,
    has(x, y - 1) ? "" : `M${x} ${1 - y}h1`,
    has(x - 1, y) ? "" : `M${x} ${-y}v1`,
    has(x + 1, y) ? "" : `M${x + 1} ${-y}v1`,
  ]);
  return edges.flat().join("");
}

/**
 * Returns the smallest frame that holds the cells with a margin.
 * @param {Cell[]} cells
 * @param {number} margin
 * @returns {Frame}
 */
export function frameAround(cells, margin) {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.min(...ys) - margin,
    top: Math.max(...ys) + margin,
  };
}

/**
 * Returns a frame of the board's whole width, with a thin margin that shows whatever walls, floor and ceiling it reaches.
 * @param {Board} board
 * @param {number} bottom
 * @param {number} top
 * @returns {Frame}
 */
export const frameOfRows = (board, bottom, top) => ({
  left: -WALL,
  right: board.width - 1 + WALL,
  bottom: Math.max(bottom, 0) - WALL,
  top: Math.min(top, board.height - 1) + WALL,
});

/**
 * @param {Board} board
 * @param {Frame} frame
 * @param {Marks} marks
 * @param {string} label
 */
export function picture({ width, height, filled }, { left, right, bottom, top }, marks, label) {
  const { piece, tried, start, stoppedBy } = marks;
  const columns = Array.from({ length: width }, (_, x) => `M${x} 1v${-height}`);
  const shows = (/** @type {number} */ y) => y >= bottom - 1 && y <= top + 1;
  const rows = Array.from({ length: height }, (_, y) => (shows(y) ? `M0 ${-y}h${width}` : ""));
  const layers = [
    ["well", `M0 1h${width}v${-height}H0z`],
    ["lines", [...columns, ...rows].join("")],
    ["stack", squares(filled.filter(({ y }) => shows(y)))],
    [`tried ${tried?.type}`, tried && squares(tried.cells)],
    ["edge", tried && outline(tried.cells)],
    [`piece ${piece?.type}`, piece && squares(piece.cells)],
    ["start", start && outline(start.cells)],
    ["edge", piece && outline(piece.cells)],
    ["centre", piece && `M${piece.centre.x + 0.5} ${0.5 - piece.centre.y}h0`],
    ["stop-halo", stoppedBy && squares([stoppedBy])],
    ["stop", stoppedBy && `M${stoppedBy.x + 0.25} ${0.25 - stoppedBy.y}l.5 .5m0 -.5l-.5 .5`],
  ];
  const viewBox = `${left} ${-top} ${right - left + 1} ${top - bottom + 1}`;
  const paths = layers.flatMap(([name = "", d]) => (d ? [make("svg:path", { class: name, d })] : []));
  return make("svg:svg", { class: "picture", viewBox, role: "img", "aria-label": label }, ...paths);
}
