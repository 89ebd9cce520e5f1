import assert from "node:assert/strict";
import { test } from "node:test";
import { button, open, pieces, press, systems, TRIPLE, texts } from "./support.js";

const agreement = (page) => page.textContent("#agreement");
const thrice = (value) => [value, value, value];

test("opens on the founding three, and one key moves them all", async (t) => {
  const page = await open(t);
  assert.deepEqual(await systems(page), ["srs", "srs-if-chain", "wall-offset"]);
  assert.deepEqual(await pieces(page), thrice("I:north:4:0"));
  await press(page, "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowDown");
  assert.deepEqual(await pieces(page), thrice("I:north:5:0"));
  assert.deepEqual(await texts(page, ".event"), thrice("Cannot move"));
  assert.equal(await agreement(page), "Together: srs = srs-if-chain = wall-offset");
});

test("says in words and letters when they part ways, and undoes and resets", async (t) => {
  const page = await open(t);
  await press(page, "z", "x");
  assert.deepEqual(await pieces(page), ["I:north:3:2", "I:north:3:2", "I:north:4:0"]);
  assert.equal(await agreement(page), "They part ways: srs = srs-if-chain ≠ wall-offset");
  assert.deepEqual(await texts(page, ".mark"), ["A", "A", "B"]);
  await press(page, "u");
  assert.deepEqual(await texts(page, ".event"), ["Turned with kick (-1,2)", "Turned with kick (-1,2)", "Blocked"]);
  await press(page, "ArrowLeft", "r", "u");
  assert.deepEqual(await pieces(page), thrice("I:north:4:0"));
  assert.deepEqual(await texts(page, ".mark"), []);
});

test("each scene shows what its sentence says", async (t) => {
  const page = await open(t);
  const step = async (count) => {
    for (let i = 0; i < count; i++) await page.click("#step");
    return texts(page, ".event");
  };
  await button(page, "I at the wall").click();
  assert.deepEqual(await step(1), ["Turned with kick (2,0)", "Blocked", "Turned with kick (2,0)"]);

  await button(page, "T-spin triple").click();
  await step(3);
  assert.deepEqual(await texts(page, ".spin"), ["full spin", "full spin"]);
  assert.equal(await page.locator(".lane:first-child .attempts .stop").count(), 4);
  const triple = "Locked with a full spin, cleared 3 rows";
  assert.deepEqual(await step(1), [triple, triple, "Locked"]);

  await button(page, "DT cannon").click();
  const double = "Locked with a full spin, cleared 2 rows";
  assert.deepEqual(await step(5), [double, double, "Locked"]);
  assert.deepEqual(await step(4), [triple, triple, "Locked"]);
  assert.deepEqual(await step(1), thrice(""));
});

test("keys still play after a click on a button", async (t) => {
  const page = await open(t);
  await button(page, "Right").click();
  await press(page, "Space");
  assert.deepEqual(await texts(page, ".event"), thrice("Locked"));
});

test("a system that is swapped in replays the keys", async (t) => {
  const page = await open(t);
  await button(page, "I at the wall").click();
  await press(page, "a");
  await page.getByLabel("System 2").selectOption("srs-plus");
  await page.getByLabel("System 3").selectOption("(none)");
  assert.deepEqual(await pieces(page), ["I:east:0:4", "I:west:0:3"]);
  assert.equal((await texts(page, ".event"))[0], "Has no 180 turn");
});

test("pieces that cover the same cells but face different ways are told apart", async (t) => {
  const page = await open(t, { hash: "#board=..........&piece=O:north:4:4&systems=srs+srs-plus&keys=180" });
  assert.equal(new Set(await pieces(page)).size, 2);
  assert.equal(await agreement(page), "The same cells, but not the same answer");
});

test("a game continued key by key equals one replayed from its start, as after an undo", async (t) => {
  const page = await open(t, { hash: `#board=${TRIPLE}&piece=T:north:4:3&systems=srs%2Bundo+ars-ti+srs-plus` });
  const shown = () => page.locator("#lanes").innerHTML();
  for (const key of ["x", "z", "ArrowLeft", "ArrowLeft", "x", "z", "a", "ArrowDown", "Space", "z", "d", "x"]) {
    await press(page, key);
    const continued = await shown();
    await press(page, "ArrowRight", "u");
    assert.equal(await shown(), continued, `after ${key}`);
  }
  assert.deepEqual(await systems(page), ["srs+undo", "ars-ti", "srs-plus"]);
});
