// Nothing that a visitor made is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cell,
  fumenWith,
  load,
  open,
  openEditor,
  PAGE,
  pieces,
  position,
  press,
  systems,
  texts,
} from "./support.js";

const PAINTED = "X........./..........";
const START = "#board=..........&piece=T:north:4:5";

/** These wait for the page rather than the navigation, of which the two browsers' drivers tell differently. */
async function travel(page, steps, view) {
  await page.evaluate(
    (count) =>
      new Promise((done) => {
        window.addEventListener("popstate", () => done(), { once: true });
        history.go(count);
      }),
    steps,
  );
  assert.ok(await page.isVisible(view), view);
}

async function painted(t) {
  const page = await openEditor(t);
  await cell(page, 0, 1).click();
  return page;
}

test("a reload, and a return from another page, keep everything", async (t) => {
  const page = await painted(t);
  const typed = { "#function": "const rotate = () => null; // secret", "#kick-file": "# secret", "#source": "secret" };
  await page.click("#open-table");
  await page.fill("#source", typed["#source"]);
  await page.click("#open-compare");
  for (const [candidate, editor] of [
    ["your kick file", "#kick-file"],
    ["your function", "#function"],
  ]) {
    await page.selectOption("#candidate", candidate);
    await page.fill(editor, typed[editor]);
  }
  await page.click("#open-side");
  await page.getByLabel("System 2").selectOption("your function");
  await press(page, "ArrowRight", "z");
  const returns = [() => page.reload(), () => page.goto("about:blank").then(() => page.goBack())];
  for (const leaveAndReturn of returns) {
    await leaveAndReturn();
    await page.getByText("They part ways").waitFor();
    assert.deepEqual(await systems(page), ["srs", "your function", "wall-offset"]);
    assert.deepEqual(await pieces(page), ["I:west:4:1", "I:north:5:0", "I:north:5:0"]);
    for (const [id, text] of Object.entries(typed)) assert.equal(await page.inputValue(id), text);
  }
  await page.click("#open-position");
  assert.equal(await page.inputValue("#as-text"), PAINTED);
  assert.doesNotMatch(page.url() + (await page.inputValue("#as-link")), /secret|null/);
  await page.click("#undo");
  assert.equal(await page.inputValue("#as-text"), "..........");
});

test("Back and Forward go through views and positions, and keep what was painted and pressed", async (t) => {
  const page = await painted(t);
  await travel(page, -1, "#side");
  await press(page, "ArrowRight");
  await travel(page, 1, "#position");
  assert.equal(await page.inputValue("#as-text"), PAINTED);
  await page.click("#try");
  await button(page, "I at the wall").click();
  await press(page, "z");
  await travel(page, -1, "#side");
  assert.equal((await pieces(page))[0], "I:north:5:0");
  await travel(page, 1, "#side");
  assert.equal((await pieces(page))[0], "I:north:1:4");
});

test("every step that replaces a painted board can be undone and redone", async (t) => {
  const page = await openEditor(t);
  await load(page, `${fumenWith("first")}\nv115@RhC8CeH8AeE8JeFLYCAouBAA`);
  await cell(page, 0, 1).click();
  const before = await position(page);
  const steps = {
    clearing: () => page.click("#clear"),
    "the page": () => page.locator("#page").press("ArrowUp"),
    "the paste": () => load(page, "XXXX..XXXX"),
    "the piece": () => page.selectOption("#type", "S"),
    "the placement": () => page.locator('#placements[aria-busy="false"] button').first().click(),
    "the scene": () => page.click("#try").then(() => button(page, "DT cannon").click()),
    "the link": () => page.goto(PAGE.href + START).then(() => page.waitForSelector("#side")),
  };
  for (const [name, step] of Object.entries(steps)) {
    await step();
    await page.click("#open-position");
    const after = await position(page);
    assert.notDeepEqual(after, before, name);
    await button(page, `↶ Undo ${name}`).click();
    assert.deepEqual(await position(page), before, name);
    await press(page, "ControlOrMeta+Shift+z");
    assert.deepEqual(await position(page), after, name);
    await press(page, "ControlOrMeta+z");
    assert.deepEqual([await page.inputValue("#page"), await page.textContent("#comment")], ["1", "first"], name);
  }
});

test("a reset can be undone, and the address follows the position that Back returns to", async (t) => {
  const page = await painted(t);
  await page.click("#clear");
  await travel(page, -1, "#position");
  assert.ok((await page.evaluate("location.hash")).startsWith(`#board=${PAINTED}&`));
  await page.click("#try");
  await press(page, "ArrowRight", "r", "ControlOrMeta+z");
  assert.equal((await pieces(page))[0], "I:north:5:0");
});

test("a link says which of its systems are missing, shows no other for them, and keeps the rest", async (t) => {
  const page = await open(t, { hash: `${START}&systems=SRS+srs-pluss&keys=left` });
  assert.match(await page.textContent("#address-error"), /unknown .*'srs-pluss'/);
  assert.deepEqual(await systems(page), ["srs", "srs-pluss", "(none)"]);
  assert.deepEqual(await pieces(page), ["T:north:3:5"]);

  await page.getByLabel("System 2").selectOption("your function");
  await page.click("#open-position");
  const shared = await open(t, { hash: (await page.inputValue("#as-link")).replace(PAGE.href, "") });
  assert.match(await shared.textContent("#address-error"), /sender's own/);
  assert.deepEqual(await texts(shared, ".lane .error"), ["This system is not here. Choose another from the menu."]);
  assert.deepEqual(await pieces(shared), ["T:north:3:5"]);

  const misspelt = await open(t, { hash: `${START}&system=ars` });
  assert.match(await misspelt.textContent("#address-error"), /“system” is not one of/);
});

test("a link that cannot be opened leaves the position alone", async (t) => {
  const page = await painted(t);
  await page.goto(`${PAGE.href}#board=XX?X&piece=T:north:4:5`);
  assert.match(await page.textContent("#address-error:not(:empty)"), /cannot be opened: .*'\?'/);
  await page.reload();
  assert.match(await page.textContent("#address-error"), /cannot be opened/);
  assert.equal(await page.inputValue("#as-text"), PAINTED);
});
