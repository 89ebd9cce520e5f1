import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cell,
  enter,
  fumenWith,
  jvm,
  load,
  open,
  openEditor,
  PAGE,
  paste,
  pieces,
  position,
  press,
  systems,
  TRIPLE,
  texts,
} from "./support.js";

const SLOT = "XXX...XXXX/XXXX.XXXXX";
const MARKUP = '<img src=x onerror="document.title=1"></script><b>hi</b>';

test("paints by dragging, erases by a click, and places the piece", async (t) => {
  const page = await openEditor(t);
  await page.selectOption("#type", "L");
  await page.selectOption("#orientation", "east");
  await page.check("#tool-piece");
  await cell(page, 7, 4).click();
  await page.getByLabel("Paint cells").check();
  await cell(page, 0, 0).hover();
  await page.mouse.down();
  for (const x of [1, 2, 3]) await cell(page, x, 0).hover();
  await page.mouse.up();
  await cell(page, 1, 0).click();
  assert.deepEqual(await position(page), ["X.XX......", "L:east:7:4"]);
  await page.click("#try");
  assert.deepEqual(await pieces(page), ["L:east:7:4", "L:east:7:4", "L:east:7:4"]);
});

test("copies a position out in four forms, and a paste loads it again", async (t) => {
  const page = await openEditor(t);
  await load(page, "|jjj___ll11|\n|####0#####|\n");
  await enter(page, "#piece", "t:2:4:1");
  assert.deepEqual(await position(page), [SLOT, "T:south:4:1"]);
  const java = `Board board = Board.parse("${SLOT}"); Piece piece = Piece.parse("T:south:4:1");`;
  assert.equal(await page.inputValue("#as-java"), java);
  assert.deepEqual(jvm(["show", "--plain", await page.inputValue("#as-fumen")]), [`${SLOT}\tT:south:4:1`]);
  const linked = await open(t, { hash: (await page.inputValue("#as-link")).replace(PAGE.href, "") });
  await linked.click("#open-position");
  assert.deepEqual(await position(linked), [SLOT, "T:south:4:1"]);

  await page.click("#copy-as-fumen");
  await button(page, "Copied").waitFor();
  await page.click("#clear");
  await page.selectOption("#type", "O");
  await page.fill("#pasted", "");
  await press(page, "ControlOrMeta+v");
  assert.deepEqual(await position(page), [SLOT, "T:south:4:1"]);
});

test("a link restores the systems, the spin rule and the keys", async (t) => {
  const page = await open(t);
  await button(page, "T-spin triple").click();
  await page.getByLabel("System 3").selectOption("ars");
  await page.selectOption("#spin-rule", "all-spin");
  await press(page, "n", "n", "n");
  const shown = await texts(page, ".lane > div");
  await page.click("#open-position");
  const linked = await open(t, { hash: (await page.inputValue("#as-link")).replace(PAGE.href, "") });
  assert.deepEqual(await systems(linked), ["srs", "srs-if-chain", "ars"]);
  assert.equal(await linked.inputValue("#spin-rule"), "all-spin");
  assert.deepEqual(await texts(linked, ".lane > div"), shown);
});

test("code never comes from a link", async (t) => {
  const code = encodeURIComponent("function rotate() { for (;;); }");
  const start = "#board=..........&piece=T:north:4:5";
  const page = await open(t, { hash: `${start}&function=${code}&own=${code}&kick-file=${code}` });
  assert.equal((await pieces(page))[0], "T:north:4:5");
  assert.doesNotMatch((await page.inputValue("#function")) + (await page.inputValue("#kick-file")), /for \(;;\)/);
  for (const system of ["your%20function", code, encodeURIComponent(MARKUP.replaceAll(" ", "/"))]) {
    const refused = await open(t, { hash: `${start}&systems=srs+${system}` });
    assert.notEqual(await refused.textContent("#address-error"), "");
    assert.equal(await refused.locator("#address-error *").count(), 0);
    assert.deepEqual(refused.workers(), []);
  }
});

test("markup in a fumen's comment stays text, and each page can be chosen", async (t) => {
  const page = await openEditor(t);
  await load(page, `${fumenWith(MARKUP)}\nhttps://example.org/?v115%40RhC8CeH8AeE8JeFLYCAouBAA`);
  assert.equal(await page.textContent("#comment"), MARKUP);
  assert.equal(await page.locator("#comment *").count(), 0);
  assert.equal(await page.textContent("#page-count"), "of 2");
  await page.locator("#page").press("ArrowUp");
  assert.deepEqual(await position(page), [SLOT, "T:south:4:1"]);
  assert.equal(await page.textContent("#comment"), "hi");
});

test("bad input gets the library's message, and loses nothing", async (t) => {
  const page = await openEditor(t);
  await load(page, TRIPLE);
  const before = await position(page);
  for (const bad of ["XXX......./XX?X", "v115@RhC8Ce"]) {
    await load(page, bad);
    const [message, [refusal]] = [await page.textContent("#pasted-error"), jvm(["show", bad])];
    assert.ok(message.length > 20 && refusal.includes(message), `"${message}" is not in "${refusal}"`);
    assert.equal(await page.inputValue("#pasted"), bad);
    assert.deepEqual(await position(page), before);
  }
  await load(page, "30x40:");
  assert.match(await page.textContent("#pasted-error"), /30x40; the playground draws up to 20x60/);
  await enter(page, "#piece", "T:north:4:0");
  await cell(page, 9, 8).click();
  assert.match(await page.textContent("#piece-error"), /T:north:4:0 does not fit/);
  assert.equal(await page.inputValue("#piece"), "T:north:4:0");
});

test("a board that no fumen can hold says so, and still plays", async (t) => {
  const page = await openEditor(t);
  await load(page, "6x12:XX..XX");
  assert.match(await page.textContent("#as-fumen-error"), /10/);
  assert.equal(await page.locator("#cells button").count(), 6 * 12);
  await page.click("#try");
  await press(page, "Space");
  assert.deepEqual(await texts(page, ".event"), ["Locked", "Locked", "Locked"]);
});

test("marks a placement that only one system reaches, and steps through its keys", async (t) => {
  const page = await open(t);
  await button(page, "T-spin triple").click();
  await page.getByLabel("System 2").selectOption("nes");
  await page.click("#open-position");
  await page.waitForSelector('#placements[aria-busy="false"]');
  const only = page.locator("#placements button", { hasText: "★" });
  assert.deepEqual(await only.allTextContents(), ["★ only this one, full spin"]);
  await only.click();
  await press(page, ...(await texts(page, "#script-keys li")).map(() => "n"));
  const [srs, ...others] = await pieces(page);
  assert.equal(srs, "T:east:1:1");
  assert.ok(!others.includes(srs));
});

test("a quick stroke paints every cell on its way, even out of the grid", async (t) => {
  const page = await openEditor(t);
  const [first, last] = [await cell(page, 1, 2).boundingBox(), await cell(page, 9, 2).boundingBox()];
  await page.mouse.move(first.x + 5, first.y + 5);
  await page.mouse.down();
  await page.mouse.move(last.x + 200, last.y + 5);
  await page.mouse.up();
  assert.equal(await page.inputValue("#as-text"), ".XXXXXXXXX/........../..........");
  await page.click("#undo");
  assert.equal(await page.inputValue("#as-text"), "..........");
});

test("the grid stays under the pointer", async (t) => {
  const page = await openEditor(t);
  const before = await cell(page, 0, 0).boundingBox();
  await cell(page, 0, 13).click();
  assert.deepEqual(await cell(page, 0, 0).boundingBox(), before);
  await page.click("#clear");
  assert.deepEqual(await cell(page, 0, 0).boundingBox(), before);
  await page.selectOption("#type", "T");
  await page.check("#tool-piece");
  await cell(page, 4, 13).click();
  assert.equal(await cell(page, 4, 14).textContent(), "T");
  assert.ok(Math.abs((await cell(page, 0, 0).boundingBox()).y - before.y) <= 1);
  await page.click("#more-rows");
  assert.equal(await page.locator("#cells button").count(), 10 * 21);
});

test("a second paste replaces the first, but one among typing is added", async (t) => {
  const page = await openEditor(t);
  await paste(page, "#pasted", TRIPLE);
  await paste(page, "#pasted", "not a board?");
  await paste(page, "#pasted", SLOT);
  assert.equal(await page.inputValue("#pasted"), SLOT);
  assert.equal(await page.inputValue("#as-text"), SLOT);
  await page.keyboard.type("/");
  await paste(page, "#pasted", "XXXXXXXXX.");
  assert.equal(await page.inputValue("#as-text"), `${SLOT}/XXXXXXXXX.`);
});

test("only what was copied is called copied", async (t) => {
  const page = await openEditor(t);
  await load(page, "6x12:XX..XX");
  assert.ok(await page.isDisabled("#copy-as-fumen"));
  await page.click("#copy-as-text");
  await button(page, "Copied").waitFor();
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await page.click("#copy-as-java");
  await button(page, "Not copied").waitFor();
  assert.equal(await button(page, "Copied").count(), 0);
});

test("a short first row is blamed, and the pager refuses what is no page", async (t) => {
  const page = await openEditor(t);
  await load(page, "XXX...XXX\nXXXX.XXXXX\nXXXX.XXXXX");
  assert.match(await page.textContent("#pasted-error"), /row 1 has 9 cells/);
  await load(page, `${fumenWith("first")}\nv115@RhC8CeH8AeE8JeFLYCAouBAA`);
  const before = await position(page);
  for (const value of ["0", "3", "1.5", "-2", ""]) {
    await enter(page, "#page", value);
    assert.match(await page.textContent("#page-error"), /use a whole number from 1 to 2/, value);
    assert.deepEqual([await position(page), await page.textContent("#comment")], [before, "first"]);
  }
});

test("systems are chosen beside their placements", async (t) => {
  const page = await openEditor(t);
  await page.getByLabel("Second system").selectOption("nes");
  await page.getByLabel("Third system").selectOption("(none)");
  await page.waitForSelector('#placements[aria-busy="false"]');
  assert.deepEqual(
    (await texts(page, "#placements h3")).map((title) => title.split(" ")[0]),
    ["srs", "nes"],
  );
  await page.click("#open-side");
  assert.deepEqual(await systems(page), ["srs", "nes", "(none)"]);
});
