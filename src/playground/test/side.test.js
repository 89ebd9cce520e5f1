import assert from "node:assert/strict";
import { test } from "node:test";
import { button, load, open, pieces, press, systems, TRIPLE, texts } from "./support.js";

const MINI_UNLESS_UPGRADED = "XX@......./X@@@....../X.XXXXXXXX/X..XXXXXXX/X..XXXXXXX";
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

test("every system and spin rule is explained where it is chosen", async (t) => {
  const page = await open(t);
  const described = async (menu, line) => {
    const lines = await page.evaluate(
      ([chooser, about]) =>
        [...document.querySelector(chooser).options].map(({ value }) => {
          document.querySelector(chooser).value = value;
          document.querySelector(chooser).dispatchEvent(new Event("change"));
          return document.querySelector(about).textContent;
        }),
      [menu, line],
    );
    assert.ok(lines.length > 10 && lines.every((words) => words.length > 20), lines.join("\n"));
    assert.equal(new Set(lines).size, lines.length);
  };
  await described(".lane select", ".lane .about");
  await described("#spin-rule", "#about-spin");
});

test("the opening story is told key by key, and outlasts stray keys", async (t) => {
  const page = await open(t);
  const sentence = () => page.textContent("#sentence");
  const opening = await sentence();
  await press(page, "ArrowDown", "ArrowRight", "ArrowLeft");
  assert.equal(await sentence(), opening);
  await press(page, "z");
  assert.match(await sentence(), /the fourth fits/);
  assert.equal(await page.locator(".lane:first-child .attempts li").count(), 4);
  await press(page, "ArrowRight");
  assert.match(await sentence(), /left the story/);
  assert.equal(await page.textContent("#step-label"), "Next key");
  await press(page, "n");
  assert.match(await sentence(), /a column aside and two rows up/);
  assert.equal((await pieces(page))[0], "I:north:3:2");
});

test("a scene's keys can be pressed, and it restores its own panels", async (t) => {
  const page = await open(t, { hash: "#board=..........&piece=O:north:4:4&systems=nes+ars&spin=no-spin" });
  await button(page, "T-spin triple").click();
  await button(page, "Play to key 3: Turn right").click();
  assert.deepEqual(await systems(page), ["srs", "srs-if-chain", "wall-offset"]);
  assert.deepEqual(await texts(page, ".spin"), ["full spin", "full spin"]);
  await page.selectOption("#spin-rule", "no-spin");
  assert.match(await page.textContent("#sentence"), /rules of your choice/);
});

test("panels whose spins differ are not together, before or after the lock", async (t) => {
  const page = await open(t, { hash: "#board=..........&piece=T:north:4:9&systems=srs+nes" });
  await page.click("#open-compare");
  await page.selectOption("#candidate", "your kick file");
  await page.fill("#kick-file", (await page.inputValue("#kick-file")).replaceAll("@", ""));
  await page.click("#open-position");
  await load(page, MINI_UNLESS_UPGRADED);
  await page.getByLabel("Second system").selectOption("your kick file");
  await page.waitForSelector('#placements [data-note="◐ spins differ"]');
  await page.click("#try");
  for (const key of ["x", "Space"]) {
    await press(page, key);
    assert.equal(await agreement(page), "They part ways in spin: srs ≠ your kick file");
  }
});

test("a board keeps its size and place whatever is played on it", async (t) => {
  const page = await open(t);
  const box = () =>
    page
      .locator(".lane .board")
      .first()
      .evaluate((board) => Object.values(board.getBoundingClientRect().toJSON()).map(Math.round));
  const first = await box();
  for (const key of ["z", "x", "Space", "Space", "z", "Space", "z", "Space", "Space"]) {
    await press(page, key);
    assert.deepEqual(await box(), first, `after ${key}`);
  }
  const views = await page
    .locator(".lane:first-child .board svg")
    .evaluateAll((all) => all.map((each) => each.querySelector(".stack") !== null));
  assert.deepEqual(views, [false, true], "the new piece, and below it the stack");
  await button(page, "DT cannon").click();
  assert.equal((await box())[2], first[2]);
});
