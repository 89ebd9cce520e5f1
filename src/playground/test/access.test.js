import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, CHROMIUM_ONLY, cell, open, PAGE, PHONE, pieces, press, systems, texts, verdict } from "./support.js";

async function tabTo(page, selector, key = "Tab") {
  for (let presses = 0; presses < 200; presses++) {
    await press(page, key);
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

/** Draws a finger along the bottom row, stamping its moves a frame apart so that it is quick on any machine. */
async function stroke(page, columns) {
  const finger = await page.context().newCDPSession(page);
  await cell(page, 0, 0).scrollIntoViewIfNeeded();
  const boxes = await Promise.all(columns.map((x) => cell(page, x, 0).boundingBox()));
  const start = Date.now() / 1000;
  const send = (type, touchPoints, frame) =>
    finger.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + frame / 60 });
  for (const [frame, { x, y, width, height }] of boxes.entries()) {
    await send(frame === 0 ? "touchStart" : "touchMove", [{ x: x + width / 2, y: y + height / 2 }], frame);
  }
  await send("touchEnd", [], boxes.length);
}

async function assertFitsThePhone(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const tiny = await page.evaluate(() =>
    [...document.querySelectorAll("body *")]
      .filter((each) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 12)
      .map((each) => each.outerHTML),
  );
  assert.deepEqual(tiny, []);
}

test("the page is one file, under 2 MB, that may load nothing", () => {
  const file = readFileSync(PAGE);
  assert.ok(file.length < 2_000_000, `${file.length} bytes`);
  assert.match(String(file), /http-equiv="Content-Security-Policy" content="default-src 'none';/);
});

test("every view works by keyboard alone", async (t) => {
  const page = await open(t);
  await tabTo(page, "#scenes button:nth-child(2)");
  await press(page, "Space", "z");
  assert.deepEqual(await pieces(page), ["I:north:1:4", "I:east:0:4", "I:north:1:4"]);
  await tabTo(page, '[aria-label="System 3"]');
  await press(page, "ArrowDown");
  assert.equal((await systems(page))[2], "wall-offset-floor");

  await tabTo(page, "#open-position", "Shift+Tab");
  await press(page, "Enter");
  await tabTo(page, "#cells button");
  await press(page, "Enter", "ArrowRight", "ArrowRight", "ArrowUp", "Space");
  assert.equal(await page.inputValue("#as-text"), "..X......./X.........");
  await press(page, "Shift+Tab", "Shift+Tab", "Shift+Tab", "ArrowRight");
  await tabTo(page, "#cells button");
  await press(page, "ArrowRight", "ArrowRight", "ArrowUp", "Enter");
  await tabTo(page, "#try");
  await press(page, "Enter", "ArrowRight");
  assert.equal((await pieces(page))[0], "I:east:5:2");

  await tabTo(page, "#open-compare", "Shift+Tab");
  await press(page, "Enter");
  await verdict(page);
  await tabTo(page, ".verdicts button");
  await press(page, "Enter");
  assert.equal(await page.textContent("#agreement"), "They part ways: srs ≠ srs-if-chain");
});

test("every view works by touch at 375 px", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, PHONE);
  await button(page, "T-spin triple").tap();
  for (const name of ["Left", "Left", "Turn right"]) await button(page, name).tap();
  assert.deepEqual(await texts(page, ".spin"), ["full spin", "full spin"]);
  const [event, pad] = [await page.locator(".event").first().boundingBox(), await page.locator("#pad").boundingBox()];
  assert.ok(event.y + event.height <= pad.y, "the boards and the pad show together");
  await assertFitsThePhone(page);

  await page.tap("#open-position");
  await page.tap("#clear");
  await cell(page, 9, 1).tap();
  await stroke(page, [0, 2]);
  assert.equal(await page.inputValue("#as-text"), ".........X/XXX.......");
  await page.waitForSelector('#placements[aria-busy="false"]');
  await assertFitsThePhone(page);

  await page.tap("#open-table");
  await page.tap("#table-example");
  await page.waitForSelector(".entry");
  await assertFitsThePhone(page);

  await page.tap("#open-compare");
  await verdict(page);
  await assertFitsThePhone(page);
  await page.tap('[data-transition="I.NE"] button');
  assert.deepEqual(await pieces(page), ["I:east:3:2", "I:east:1:2"]);
});

test("the tap after a quick stroke is not lost", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, PHONE);
  await page.tap("#open-position");
  await page.tap("#clear");
  await stroke(page, [9, 8, 7]);
  await page.tap("#open-side");
  await page.waitForSelector("#cells", { state: "hidden" });
  assert.equal(await page.inputValue("#as-text"), ".......XXX");
});

test("follows the light or dark setting", CHROMIUM_ONLY, async (t) => {
  const page = await open(t);
  const redOf = (property) => page.evaluate((name) => /\d+/.exec(getComputedStyle(document.body)[name])[0], property);
  assert.ok((await redOf("backgroundColor")) - (await redOf("color")) > 150);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok((await redOf("color")) - (await redOf("backgroundColor")) > 150);
});

test("after a choice from a menu, the keys move the piece", async (t) => {
  const page = await open(t, { hash: "#board=..........&piece=T:north:4:5" });
  await page.getByLabel("System 1").focus();
  await page.getByLabel("System 1").selectOption("srs-x");
  await press(page, "ArrowDown");
  assert.deepEqual([(await systems(page))[0], (await pieces(page))[0]], ["srs-x", "T:north:4:4"]);

  await tabTo(page, '[aria-label="System 1"]');
  await press(page, "ArrowUp", "ArrowUp", "ArrowLeft", "ArrowDown");
  assert.deepEqual([(await systems(page))[0], (await pieces(page))[0]], ["no-kicks", "T:north:3:3"]);
  await tabTo(page, "#spin-rule");
  await press(page, "ArrowDown", "Enter", "ArrowDown");
  assert.equal((await pieces(page))[0], "T:north:3:2");
});

test("after a scene's button is pressed in any way, Space locks the piece", async (t) => {
  const page = await open(t);
  await tabTo(page, "#scenes button:nth-child(2)");
  for (const activate of [() => press(page, "Space"), () => button(page, "DT cannon").click()]) {
    await activate();
    await press(page, "Space");
    assert.deepEqual(await texts(page, ".event"), ["Locked", "Locked", "Locked"]);
  }
});
