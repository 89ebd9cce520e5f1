import assert from "node:assert/strict";
import { test } from "node:test";
import { compareOwn, open, pieces, press, systems, texts, verdict } from "./support.js";

const openCounterexample = (page, name) => page.click(`[data-transition="${name}"] button`);
const refusal = (page, id) => page.textContent(`#${id}-error:not(:empty)`);

test("an endless loop can be stopped, and the example is then proved equal to SRS", async (t) => {
  const page = await open(t);
  const example = await page.inputValue("#function");
  const looping = page.context().waitForEvent("console", (message) => message.text() === "looping");
  await compareOwn(page, "your function", () => 'function rotate() { console.log("looping"); for (;;); }');
  await looping;
  assert.ok(await page.isVisible("#progress"));
  await page.click("#open-side");
  await press(page, "ArrowRight");
  assert.equal((await pieces(page))[0], "I:north:5:0");
  await page.click("#open-compare");
  await page.click("#stop");
  assert.equal(await page.textContent("#status"), "Stopped.");
  assert.match(await page.inputValue("#function"), /looping/);

  await page.fill("#function", example);
  await page.click("#run");
  await page.waitForSelector('#progress:not([value="0"])', { state: "attached" });
  assert.equal(await verdict(page), "proved");
  assert.equal(await page.locator("td.proved").count(), 56);
});

test("a function with y flipped is diagnosed, and plays side by side", async (t) => {
  const page = await open(t);
  await compareOwn(page, "your function", (code) => code.replaceAll("y + dy", "y - dy"));
  assert.equal(await verdict(page), "refuted");
  assert.match((await texts(page, ".cause")).join(), /\by\b/);
  await openCounterexample(page, "T.NE");
  assert.deepEqual(await systems(page), ["srs", "your function", "(none)"]);
  assert.equal(await page.textContent("#agreement"), "They part ways: srs ≠ your function");
  const recorded = await pieces(page);
  await press(page, "u");
  await page.getByText("Together").waitFor();
  await press(page, "x");
  await page.getByText("They part ways").waitFor();
  assert.deepEqual(await pieces(page), recorded);
});

test("a function that loops only in play loses its lane, not the page", async (t) => {
  const page = await open(t);
  const code = "function rotate(piece, direction) { while (direction === 2); return null; }";
  await compareOwn(page, "your function", () => code);
  await openCounterexample(page, "T.NE");
  await press(page, "a");
  assert.match(await page.textContent(".lane .error"), /no answer in 5 seconds/);
  await press(page, "r");
  await page.getByText("Together").waitFor();
});

test("a function that throws, or answers nonsense, is shown where it does", async (t) => {
  const page = await open(t);
  const faults = [
    ['throw new Error("<b>oops</b>")', /<b>oops<\/b>/],
    ["return { x, y }", /return whole numbers/],
    ["return { state: (state + direction + 4) % 4, x: -5, y }", /not fit/],
  ];
  for (const [body, words] of faults) {
    await compareOwn(page, "your function", () => `function rotate({ state, x, y }, direction) { ${body}; }`);
    await openCounterexample(page, "T.NE");
    assert.match(await page.textContent("#sentence"), words);
    assert.doesNotMatch(await page.textContent("#agreement"), /Together/);
  }
});

test("a changed kick file differs in that transition alone", async (t) => {
  const page = await open(t);
  await compareOwn(page, "your kick file", (text) => `${text}I.NE=(1,0)\n`);
  assert.equal(await verdict(page), "refuted");
  assert.equal(await page.locator("td.refuted").count(), 1);
  await openCounterexample(page, "I.NE");
  await press(page, "u", "x");
  assert.equal(await page.textContent("#agreement"), "They part ways: srs ≠ your kick file");
  assert.equal((await texts(page, ".event"))[1], "Blocked");
});

test("bad text is refused beside its field, and kept", async (t) => {
  const page = await open(t);
  await compareOwn(page, "your kick file", () => "# mine\nT.NE=(0,0)(1,x)");
  assert.match(await refusal(page, "kick-file"), /line 2/);
  await compareOwn(page, "your function", () => "function rotate( {");
  assert.match(await refusal(page, "function"), /Unexpected/);
  await compareOwn(page, "your function", () => "const turn = 1;");
  assert.match(await refusal(page, "function"), /no function named rotate/);
  assert.equal(await page.inputValue("#kick-file"), "# mine\nT.NE=(0,0)(1,x)");
  assert.equal(await page.inputValue("#function"), "const turn = 1;");
});
