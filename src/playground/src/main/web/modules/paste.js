// Reads pasted board text or fumens, and turns their pages.

import { attempt, byId, complain, field } from "#dom";
import { setPosition, state, whileShown } from "#state";
import { keep, keepField, kept } from "#storage";
import { replaceOnPaste } from "#texts";
import { remember, stepTo } from "#undo";

/** The text that was last loaded, which the pager goes on reading while another is typed. */
let loaded = kept("loaded", { text: "", pages: 0 });
/** The page whose number and comment are on show, or 0. */
let shownPage = 0;

keepField("pasted", "");
const used = replaceOnPaste("pasted", () => true);

function load() {
  used();
  attempt("pasted", () => {
    const text = field("pasted").value;
    const { position, pages, comment } = library.paste(text, "1", state.position.piece.text);
    [loaded, shownPage] = [{ text, pages }, 0];
    keep("loaded", loaded);
    stepTo("the paste", position, { page: 1 });
    byId("comment").textContent = comment;
  });
}

byId("load").addEventListener("click", load);
field("pasted").addEventListener("input", (event) => {
  if (event instanceof InputEvent && event.inputType === "insertFromPaste") load();
});
field("page").addEventListener("change", () =>
  attempt("page", () => {
    const { position } = library.paste(loaded.text, field("page").value, state.position.piece.text);
    remember("the page");
    setPosition(position, { page: Number(field("page").value) });
  }),
);

whileShown("position", () => {
  byId("pages").hidden = loaded.pages < 2;
  if (shownPage === state.page) return;
  shownPage = state.page;
  const page = String(Math.min(state.page, loaded.pages));
  Object.assign(field("page"), { value: page, max: loaded.pages });
  byId("page-count").textContent = `of ${loaded.pages}`;
  byId("comment").textContent = loaded.pages > 0 ? library.comment(loaded.text, page) : "";
  complain("page", "");
});
