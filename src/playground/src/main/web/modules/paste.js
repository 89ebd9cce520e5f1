// Reads pasted board text or fumens, and turns their pages.

import { attempt, byId, complain, field } from "#dom";
import { replaceOnPaste } from "#replacing";
import { setPosition, state, whileShown } from "#state";
import { keep, keepField, kept } from "#storage";
import { newId, remember, stepTo } from "#undo";

/** The page whose number and comment are on show. */
let shown = "";

keepField("pasted", "");
const { used } = replaceOnPaste("pasted", () => true);

function load() {
  used();
  attempt("pasted", () => {
    const text = field("pasted").value;
    const { position, pages, comment } = library.paste(text, "1", state.position.piece.text);
    // The pager goes on reading this text while another is typed, and again after an undo.
    const fumens = `fumens ${newId()}`;
    if (pages > 0) keep(fumens, text);
    stepTo("the paste", position, { page: { fumens, count: pages, number: 1 } });
    byId("comment").textContent = comment;
  });
}

byId("load").addEventListener("click", load);
field("pasted").addEventListener("input", (event) => {
  if (event instanceof InputEvent && event.inputType === "insertFromPaste") load();
});
field("page").addEventListener("change", () =>
  attempt("page", () => {
    const { position } = library.paste(kept(state.page.fumens, ""), field("page").value, state.position.piece.text);
    remember("the page");
    setPosition(position, { page: { ...state.page, number: Number(field("page").value) } });
  }),
);

whileShown("position", () => {
  const { fumens, count, number } = state.page;
  if (shown === `${fumens} ${number}`) return;
  shown = `${fumens} ${number}`;
  const text = kept(fumens, "");
  byId("pages").hidden = count < 2 || text === "";
  Object.assign(field("page"), { value: number, max: count });
  byId("page-count").textContent = `of ${count}`;
  byId("comment").textContent = text && library.comment(text, String(number));
  complain("page", "");
});
