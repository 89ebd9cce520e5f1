import assert from "node:assert/strict";
import { test } from "node:test";
import { button, cell, jvm, load, open, PAGE, pieces, press, systems, TRIPLE, texts } from "./support.js";

const SLOT = "XXX...XXXX/XXXX.XXXXX";
const MARKUP = '<img src=x onerror="document.title=1"></script><b>hi</b>';

async function openEditor(t, options) {
  const page = await open(t, options);
  await page.click("#open-position");
  return page;
}

const position = async (page) => [await page.inputValue("#as-text"), await page.inputValue("#piece")];

/** Returns a fumen of an empty page with a comment, which is stored escaped, four characters to five digits. */
function fumenWith(comment) {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const digits = (value, count) => Array.from({ length: count }, (_, i) => alphabet[Math.floor(value / 64 ** i) % 64]);
  const escaped = encodeURIComponent(comment);
  const packed = (four) => [...four].reduceRight((sum, character) => sum * 96 + character.charCodeAt(0) - 32, 0);
  const groups = escaped.match(/.{1,4}/g).flatMap((four) => digits(packed(four), 5));
  return ["v115@vhAAgW", ...digits(escaped.length, 2), ...groups].join("");
}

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
  const page = await openEditor(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await load(page, "|jjj___ll11|\n|####0#####|\n");
  await page.fill("#piece", "t:2:4:1");
  await press(page, "Enter");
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
  await page.getByLabel("System 3").selectOption("ars");
  await page.selectOption("#spin-rule", "all-spin");
  await button(page, "T-spin triple").click();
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
    assert.deepEqual(await systems(refused), ["srs", "srs-if-chain", "wall-offset"]);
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
  await page.fill("#piece", "T:north:4:0");
  await press(page, "Enter");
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
