// Paints cells, places the piece, and reads pasted text.

import { attempt, byId, complain, field, make, options } from "#dom";
import { catalogue, setPosition, state, whileShown } from "#state";

const FEWEST_ROWS = 12;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const grid = byId("cells");

/** The one cell that Tab stops at. */
let cursor = { x: 0, y: 0 };
/** While a pointer is down: whether it fills cells or empties them. */
let filling = /** @type {boolean | undefined} */ (undefined);

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
const includes = (cells, { x, y }) => cells.some((other) => other.x === x && other.y === y);

/** @param {EventTarget | null} target */
function cellOf(target) {
  if (!(target instanceof HTMLElement) || target.parentElement !== grid) return undefined;
  return { x: Number(target.dataset.x), y: Number(target.dataset.y) };
}

/** @param {Cell} centre */
function placePiece({ x, y }) {
  const piece = [field("type").value, field("orientation").value, x, y].join(":");
  attempt("piece", () => setPosition(library.nearPosition(state.position.board.text, piece)));
}

/**
 * @param {Cell} cell
 * @param {boolean} filled
 */
function useTool(cell, filled) {
  const { board, piece } = state.position;
  cursor = cell;
  if (field("tool-piece").checked) placePiece(cell);
  else if (filled !== includes(board.filled, cell) && !includes(piece.cells, cell)) {
    setPosition(library.position(library.paint(board.text, cell.x, cell.y, filled), piece.text));
  }
}

/** @param {Cell} cell */
const isEmpty = (cell) => !includes(state.position.board.filled, cell);

grid.addEventListener("pointerdown", ({ target }) => {
  const cell = cellOf(target);
  filling = cell && isEmpty(cell);
  if (cell) useTool(cell, isEmpty(cell));
});
grid.addEventListener("pointermove", ({ clientX, clientY }) => {
  const cell = cellOf(document.elementFromPoint(clientX, clientY));
  if (cell && filling !== undefined && !includes([cursor], cell)) useTool(cell, filling);
});
// Despite touch-action, Chromium ends a quick stroke in an unseen fling, and spends the next tap on stopping it.
grid.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, () => {
    filling = undefined;
    if (state.view === "position") paintGrid();
  });
}
grid.addEventListener("click", ({ target, detail }) => {
  const cell = cellOf(target);
  const byKeyboard = detail === 0;
  if (cell && byKeyboard) useTool(cell, isEmpty(cell));
});
grid.addEventListener("keydown", (event) => {
  const [cell, [dx, dy] = []] = [cellOf(event.target), Object.entries(STEPS).find(([key]) => key === event.key)?.[1]];
  if (!cell || dx === undefined || dy === undefined) return;
  event.preventDefault();
  cursor = { x: cell.x + dx, y: cell.y + dy };
  paintGrid();
  /** @type {HTMLElement | null} */ (grid.querySelector('[tabindex="0"]'))?.focus();
});

/** Cells are kept and relabelled, and rows never change during a drag, so that nothing moves under a finger. */
function paintGrid() {
  const { board, piece } = state.position;
  const highest = Math.max(board.stackHeight, ...piece.cells.map(({ y }) => y + 1));
  const wanted = Math.min(board.height, Math.max(FEWEST_ROWS, highest + 2));
  const rows = filling === undefined ? wanted : grid.children.length / board.width;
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

function loadPasted() {
  attempt("pasted", () => {
    const { position, pages, comment } = library.paste(
      field("pasted").value,
      field("page").valueAsNumber || 1,
      state.position.piece.text,
    );
    byId("pages").hidden = pages < 2;
    byId("page-count").textContent = `of ${pages}`;
    field("page").max = String(pages);
    byId("comment").textContent = comment;
    setPosition(position);
  });
}

function loadFirstPage() {
  field("page").value = "1";
  loadPasted();
}

field("type").append(...options(catalogue.types));
for (const id of ["type", "orientation"]) {
  field(id).addEventListener("change", () => placePiece(state.position.piece.centre));
}
field("piece").addEventListener("change", () =>
  attempt("piece", () => setPosition(library.position(state.position.board.text, field("piece").value))),
);
byId("clear").addEventListener("click", () => {
  const { board, piece } = state.position;
  setPosition(library.position(`${board.width}x${board.height}:`, piece.text));
});
byId("load").addEventListener("click", loadFirstPage);
field("pasted").addEventListener("input", (event) => {
  if (event instanceof InputEvent && event.inputType === "insertFromPaste") loadFirstPage();
});
field("page").addEventListener("change", loadPasted);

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
