// Joins the page to the browser's address and history. An entry there is a view and the id of a position, whose latest
// form is in storage. So Back undoes a change of view or of position, but never a stroke, a key or typed text.

import { byId, messageOf } from "#dom";
import { link, MOST_KEYS, readLink } from "#link";
import { openScene } from "#scenes";
import { afterChange, restore, snapshot, state, update } from "#state";
import { keep, kept } from "#storage";
import { remember, stepTo } from "#undo";

/** Browsers refuse a page that rewrites its address at every key. */
const REWRITE_MILLISECONDS = 250;

let rewriting = 0;
/** The address that the present entry is about to be given. */
let unwritten = "";
let isArriving = false;

const entry = () => ({ view: state.view, id: state.id });
const address = () => link(state.keys.length > MOST_KEYS ? [] : state.keys);

/** @param {string} id */
const stored = (id) => kept(`position ${id}`, /** @type {import("#state").Snapshot | undefined} */ (undefined));

/** @param {string} remark */
function say(remark) {
  byId("address-error").textContent = remark;
  byId("address").hidden = remark === "";
}

function openLink() {
  try {
    const { position, remark, ...rest } = readLink(location.hash);
    stepTo("the link", position, { view: "side", ...rest });
    say(remark);
  } catch (error) {
    say(`This link cannot be opened: ${messageOf(error)}`);
  }
}

/** Shows what the browser's present entry stands for: a stored position, or else the link in its address. */
export function arrive() {
  clearTimeout(rewriting);
  [isArriving, unwritten] = [true, ""];
  const known = history.state && stored(history.state.id);
  say(known ? (history.state.remark ?? "") : "");
  const wanted = known ? history.state : kept("latest", entry());
  const saved = stored(wanted.id);
  if (state.id && state.id !== wanted.id) remember("going back");
  if (saved) restore(saved, wanted);
  if (!known && location.hash.length > 1) openLink();
  if (!state.id) openScene();
  // An address that drew a remark stays as it was typed, to be corrected.
  const remark = byId("address-error").textContent;
  history.replaceState({ ...entry(), remark }, "", known && !remark && location.hash ? address() : location.href);
  isArriving = false;
}

function rewrite() {
  const { view, id } = history.state ?? {};
  if (unwritten) history.replaceState({ view, id }, "", unwritten);
  unwritten = "";
}

afterChange(() => {
  keep(`position ${state.id}`, snapshot());
  keep("latest", entry());
  if (isArriving) return;
  clearTimeout(rewriting);
  if (history.state?.id === state.id && history.state.view === state.view) {
    unwritten = address();
    rewriting = window.setTimeout(rewrite, REWRITE_MILLISECONDS);
  } else {
    rewrite();
    history.pushState(entry(), "", address());
  }
});

window.addEventListener("popstate", arrive);
// A page that the browser kept frozen has missed whatever a later visit in this tab stored.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
byId("dismiss").addEventListener("click", () => {
  say("");
  update({});
});
