// Paints cells, and places the piece.

import { attempt, byId, complain, field, make, options } from "#dom";
import { afterChange, catalogue, setPosition, state, whileShown } from "#state";
import { remember, stepTo } from "#undo";

const FEWEST_ROWS = 14;
const MORE_ROWS = 4;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const grid = byId("cells");

/** How many rows are shown. Painting never changes it, so that the grid stays under the pointer. */
let rows = 0;
/** The one cell that Tab stops at. */
let cursor = { x: 0, y: 0 };
/**
 * While a pointer is down: where it last was, whether it fills cells or empties them, and whether it has changed any.
 * @type {{ last: Cell, fills: boolean, hasChanged: boolean } | undefined}
 */
let stroke;

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
const includes = (cells, { x, y }) => cells.some((other) => other.x === x && other.y === y);

/** @param {Cell} cell */
const isEmpty = (cell) => !includes(state.position.board.filled, cell);

/** @param {Cell} cell */
const isShown = ({ x, y }) => x >= 0 && x < state.position.board.width && y >= 0 && y < rows;

/**
 * A whole stroke is one step to undo.
 * @param {string} name
 * @param {Position} position
 */
function edit(name, position) {
  if (position.board.text === state.position.board.text && position.piece.text === state.position.piece.text) return;
  if (!stroke?.hasChanged) remember(name);
  if (stroke) stroke.hasChanged = true;
  setPosition(position);
}

/** @param {Cell} centre */
function placePiece({ x, y }) {
  const piece = [field("type").value, field("orientation").value, x, y].join(":");
  attempt("piece", () => edit("the piece", library.nearPosition(state.position.board.text, piece)));
}

/**
 * @param {Cell[]} path
 * @param {boolean} fills
 */
function useTool(path, fills) {
  const { board, piece } = state.position;
  const cells = path.filter(isShown);
  cursor = cells.at(-1) ?? cursor;
  if (field("tool-piece").checked) {
    if (cells.length > 0) placePiece(cursor);
    return;
  }
  const free = cells.filter((cell) => !includes(piece.cells, cell));
  const painted = free.reduce((text, { x, y }) => library.paint(text, x, y, fills), board.text);
  edit("painting", library.position(painted, piece.text));
}

/**
 * Returns the cell under a pointer, as if the grid went on for ever.
 * @param {PointerEvent} event
 */
function cellUnder({ clientX, clientY }) {
  const [first, last] = [grid.firstElementChild, grid.lastElementChild].map((cell) => cell?.getBoundingClientRect());
  if (!first || !last) return cursor;
  const x = ((clientX - first.left) / (last.right - first.left)) * state.position.board.width;
  return { x: Math.floor(x), y: rows - 1 - Math.floor(((clientY - first.top) / (last.bottom - first.top)) * rows) };
}

/**
 * Returns the cells on the way to another, which a quick pointer crosses between two events.
 * @param {Cell} from
 * @param {Cell} to
 */
function line(from, to) {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (/** @type {"x" | "y"} */ axis, /** @type {number} */ step) =>
    from[axis] + Math.round(((to[axis] - from[axis]) * step) / length);
  return Array.from({ length }, (_, index) => ({ x: along("x", index + 1), y: along("y", index + 1) }));
}

grid.addEventListener("pointerdown", (event) => {
  if (event.button !== 0 || !event.isPrimary) return;
  const cell = cellUnder(event);
  stroke = { last: cell, fills: isEmpty(cell), hasChanged: false };
  useTool([cell], stroke.fills);
});
document.addEventListener("pointermove", (event) => {
  if (!stroke || !event.isPrimary) return;
  const path = line(stroke.last, cellUnder(event));
  stroke.last = path.at(-1) ?? stroke.last;
  if (path.length > 0) useTool(path, stroke.fills);
});
// Despite touch-action, Chromium ends a quick stroke in an unseen fling, and spends the next tap on stopping it.
grid.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, () => {
    if (!stroke) return;
    stroke = undefined;
    // A piece placed in the top row may need more rows. The page then scrolls by as much as the grid grew.
    const { bottom } = grid.getBoundingClientRect();
    paintGrid();
    window.scrollBy(0, grid.getBoundingClientRect().bottom - bottom);
  });
}
grid.addEventListener("click", ({ detail, target }) => {
  const byKeyboard = detail === 0;
  if (!byKeyboard || !(target instanceof HTMLButtonElement)) return;
  const cell = { x: Number(target.dataset.x), y: Number(target.dataset.y) };
  useTool([cell], isEmpty(cell));
});
grid.addEventListener("keydown", (event) => {
  const [dx, dy] = Object.entries(STEPS).find(([key]) => key === event.key)?.[1] ?? [];
  if (dx === undefined || dy === undefined) return;
  event.preventDefault();
  cursor = { x: cursor.x + dx, y: cursor.y + dy };
  paintGrid();
  /** @type {HTMLElement | null} */ (grid.querySelector('[tabindex="0"]'))?.focus();
});

/** Cells are kept and relabelled, so that the one under a finger or in focus stays. */
function paintGrid() {
  const { board, piece } = state.position;
  const needed = Math.max(board.stackHeight, ...piece.cells.map(({ y }) => y + 1));
  if (!stroke) rows = Math.min(board.height, needed > rows ? Math.max(FEWEST_ROWS, needed + 2) : rows);
  field("more-rows").disabled = rows === board.height;
  const hadFocus = grid.contains(document.activeElement);
  while (grid.children.length < rows * board.width) grid.prepend(make("button"));
  while (grid.children.length > rows * board.width) grid.firstChild?.remove();
  grid.style.setProperty("--columns", String(board.width));
  cursor = { x: Math.max(0, Math.min(cursor.x, board.width - 1)), y: Math.max(0, Math.min(cursor.y, rows - 1)) };
  grid.querySelectorAll("button").forEach((button, index) => {
    const cell = { x: index % board.width, y: rows - 1 - Math.floor(index / board.width) };
    const content = includes(piece.cells, cell) ? piece.type : isEmpty(cell) ? "empty" : "filled";
    Object.assign(button.dataset, cell);
    button.className = content;
    button.textContent = content === piece.type ? content : "";
    button.ariaLabel = `x ${cell.x}, y ${cell.y}: ${content}`;
    button.tabIndex = includes([cursor], cell) ? 0 : -1;
    if (hadFocus && button.tabIndex === 0) button.focus({ preventScroll: true });
  });
}

field("type").append(...options(catalogue.types));
for (const id of ["type", "orientation"]) {
  field(id).addEventListener("change", () => placePiece(state.position.piece.centre));
}
field("piece").addEventListener("change", () =>
  attempt("piece", () => edit("the piece", library.position(state.position.board.text, field("piece").value))),
);
byId("clear").addEventListener("click", () => {
  const { board, piece } = state.position;
  stepTo("clearing", library.position(`${board.width}x${board.height}:`, piece.text));
});
byId("more-rows").addEventListener("click", () => {
  rows += MORE_ROWS;
  paintGrid();
});
afterChange(() => {
  if (state.view !== "position") rows = 0;
});

let shownPiece = "";

whileShown("position", () => {
  paintGrid();
  // A piece that was typed and refused stays in its field until the piece really changes.
  if (shownPiece === state.position.piece.text) return;
  shownPiece = state.position.piece.text;
  const [type = "", orientation = ""] = shownPiece.split(":");
  field("type").value = type;
  field("orientation").value = orientation;
  field("piece").value = shownPiece;
  complain("piece", "");
});
