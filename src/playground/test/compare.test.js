import assert from "node:assert/strict";
import { test } from "node:test";
import { compareOwn, open, paste, pieces, press, systems, texts, verdict } from "./support.js";

const openCounterexample = (page, name) => page.click(`[data-transition="${name}"] button`);
const refusal = (page, id) => page.textContent(`#${id}-error:not(:empty)`);

test("an endless loop can be stopped, and the example is then proved equal to SRS", async (t) => {
  const page = await open(t);
  const example = await page.inputValue("#function");
  await compareOwn(page, "your function", () => "function rotate() { for (;;); /* looping */ }");
  await page.waitForTimeout(500);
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
  await page.getByText("Waiting for your function").waitFor();
  assert.match(await page.textContent(".lane .error"), /no answer in 5 seconds/);
  await press(page, "r");
  await page.getByText("Together").waitFor();

  await press(page, "a");
  await page.click("#open-compare");
  await page.fill("#function", "const rotate = () => null;");
  await page.click("#open-side");
  await page.getByText("Together").waitFor();
  assert.deepEqual(await texts(page, ".lane .error"), []);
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
  assert.match(await refusal(page, "function"), /^line 1: SyntaxError/);
  await compareOwn(page, "your function", () => "const turn = 1;");
  assert.match(await refusal(page, "function"), /no function named rotate/);
  assert.equal(await page.inputValue("#kick-file"), "# mine\nT.NE=(0,0)(1,x)");
  assert.equal(await page.inputValue("#function"), "const turn = 1;");
});

test("an error in the code is given with its line, which is marked", async (t) => {
  const page = await open(t);
  const faults = [
    ["function rotate() {\n  let a = 1;\n  a +* 2;\n}", /^line 3: SyntaxError: /, "a +* 2;"],
    ["function rotate() {\n  return rotate() + 1;\n}", /^it throws .*\(line [12]\)$/],
    ["function rotate() {\n  return null;\n", /^line 2: SyntaxError: /, "return null;"],
    [
      "const a = 1;\nconst b = nowhere;\nfunction rotate() {}",
      /^line 2: ReferenceError: nowhere/,
      "const b = nowhere;",
    ],
  ];
  for (const [code, words, line] of faults) {
    await compareOwn(page, "your function", () => code);
    assert.match(await refusal(page, "function"), words);
    if (line) assert.deepEqual(await texts(page, "#function-marks mark"), [line]);
  }
});

test("a crash or a bad result is named as that, and gets no cause", async (t) => {
  const page = await open(t);
  const faults = [
    ['throw new Error("<b>line 1</b>")', /^A crash.* throws Error: <b>line 1<\/b> \(line 2\)/],
    ["throw null", /^A crash.* throws null$/],
    ["fits(state, x + undefined, y)", /^A crash.* fits was given \[\d, NaN, -?\d+\].*\(line 2\)/],
    ["state++", /^A result that is no answer.* returns undefined; return/],
    ["return true", /^A result that is no answer.* returns true; return/],
    ["return { x, y: NaN }", /^A result that is no answer.* returns { x: -?\d+, y: NaN }; return/],
    ["return { state: 4, x, y }", /^A result that is no answer.* state from 0 to 3/],
  ];
  for (const [body, words] of faults) {
    await compareOwn(page, "your function", () => `function rotate({ state, x, y }, direction, fits) {\n${body};\n}`);
    await verdict(page);
    const [worst, ...others] = await texts(page, ".cause");
    assert.match(worst, words);
    assert.deepEqual(others, [], body);
    assert.deepEqual(await texts(page, "#function-marks mark"), worst.endsWith("(line 2)") ? [`${body};`] : []);
    await openCounterexample(page, "T.NE");
    const recorded = await page.textContent(".lane .event.error");
    assert.match(recorded, /^It (throws|returns) /);
    assert.equal(await page.textContent("#agreement"), "No sound answer from your function");
    await press(page, "u");
    await page.getByText("Together").waitFor();
    await press(page, "x", "ArrowLeft");
    assert.equal(await page.textContent(".lane .event.error"), recorded);
  }
});

test("SRS that forgets to return null is told just that", async (t) => {
  const page = await open(t);
  await compareOwn(page, "your function", (code) => code.replace("return null;", ""));
  await verdict(page);
  const [worst, ...others] = await texts(page, ".cause");
  assert.match(worst, /returns undefined/);
  assert.deepEqual(others, []);
});

test("a piece that is left in a wall is shown there", async (t) => {
  const page = await open(t);
  await compareOwn(
    page,
    "your function",
    () => "const rotate = ({ state, y }) => ({ state: (state + 1) % 4, x: -5, y });",
  );
  await openCounterexample(page, "T.NE");
  assert.match(await page.textContent(".lane .event.error"), /^It gives T:east:-4:\d+, which does not fit/);
});

test("a verdict goes as soon as its code or systems change", async (t) => {
  const page = await open(t);
  await compareOwn(page, "your kick file", (text) => `${text}I.NE=(1,0)\n`);
  await openCounterexample(page, "I.NE");
  assert.match(await page.textContent("#sentence"), /your kick file is blocked/);
  await page.click("#open-compare");
  await page.fill("#kick-file", (await page.inputValue("#kick-file")).replace("I.NE=(1,0)\n", ""));
  assert.deepEqual([await page.locator("#verdict").count(), await page.textContent("#status")], [0, ""]);
  await page.click("#open-side");
  assert.doesNotMatch(await page.textContent("#sentence"), /blocked/);
  assert.equal(await page.textContent("#agreement"), "Together: srs = your kick file");

  await page.click("#open-compare");
  await page.click("#run");
  assert.equal(await verdict(page), "proved");
  await page.selectOption("#reference", "ars");
  assert.equal(await page.locator("#verdict").count(), 0);
});

test("a pasted function replaces the example, and a count of millions is grouped", async (t) => {
  const page = await open(t);
  await page.click("#open-compare");
  await page.selectOption("#candidate", "your function");
  const reads =
    "isSolid(x, y); isSolid(x + 1, y + 3); isSolid(x + 2, y - 2); isSolid(x - 2, y + 1); isSolid(x + 4, y); const next";
  const code = (await page.inputValue("#function")).replace("const next", reads);
  await paste(page, "#function", code);
  assert.equal(await page.inputValue("#function"), code);
  await paste(page, "#function", "// a snippet\n// of two lines");
  assert.equal(await page.inputValue("#function"), `${code}// a snippet\n// of two lines`);
  await page.click("#run");
  await verdict(page);
  assert.match((await texts(page, "#findings .hint")).join("\n"), /walked \d{1,3},\d{3},\d{3} branches/);
});
