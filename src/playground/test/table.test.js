import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { button, jvm, open, paste, pieces, press, systems, texts } from "./support.js";

const SAMPLES = new URL("../../test/resources/tables/", import.meta.url);

async function openTable(t) {
  const page = await open(t);
  await page.click("#to-table");
  return page;
}

const isRight = async (page) => (await page.getAttribute("#table-verdict", "data-right")) === "true";

test("says of each sample what the command line says, and marks each wrong entry", async (t) => {
  const page = await openTable(t);
  let wrongEntries = 0;
  for (const name of readdirSync(SAMPLES).filter((each) => each !== "expected.tsv")) {
    const file = fileURLToPath(new URL(name, SAMPLES));
    const text = readFileSync(file, "utf8");
    await paste(page, "#source", text);
    await isRight(page);
    assert.equal(await page.inputValue("#source"), text.replaceAll("\r", ""));
    const printed = jvm(["check", file])
      .filter((line) => /^\S|^ {2}lines? /.test(line))
      .map((line) => line.trim().replace(`${file}: `, "Your text: ").replace(`${file}:`, "Line "));
    assert.deepEqual(await texts(page, "#table-report :is(h3, h4, p)"), printed, name);

    const advice = await texts(page, ".entry h4");
    const marks = await texts(page, "#source-marks mark");
    const numbers = (words) => words.replaceAll("−", "-").match(/-?\d/g).join();
    assert.deepEqual(
      marks.map(numbers),
      advice.map((line) => / is \((.*?)\)/.exec(line)[1]),
      name,
    );
    assert.equal(await isRight(page), advice.length === 0);
    for (let entry = 0; entry < advice.length; entry++, wrongEntries++) {
      await page.locator(".entry button").nth(entry).click();
      await page.waitForSelector("#side");
      assert.equal(await page.textContent("#agreement"), "They part ways: srs ≠ your entry");
      await page.click("#open-table");
    }
  }
  assert.ok(wrongEntries >= 3);
});

test("a mistake is played beside the right table, and mending it clears the verdict", async (t) => {
  const page = await openTable(t);
  await page.click("#table-example");
  await button(page, "Play it beside the right table").click();
  await page.waitForSelector("#side");
  const parted = await pieces(page);
  assert.deepEqual(await systems(page), ["srs", "your entry", "(none)"]);
  await page.reload();
  await press(page, "u", "x");
  assert.deepEqual(await pieces(page), parted);
  assert.notEqual(parted[0], parted[1]);

  await page.click("#open-table");
  assert.equal(await isRight(page), false);
  assert.equal(await page.inputValue("#export-axis"), "y-down");
  const [before] = await page.locator("#source-marks").evaluate((copy) => [copy.firstChild.textContent]);
  await page.locator("#source").evaluate((area, at) => area.setSelectionRange(at, at), before.length);
  await page.focus("#source");
  await page.keyboard.type("-");
  assert.equal(await page.locator("#source-marks mark, .entry").count(), 0);
  assert.equal(await isRight(page), true);
});

test("exports as the command line does, and every export checks", async (t) => {
  const page = await openTable(t);
  for (const [system, language, axis] of [
    ["srs-plus", "c", "down"],
    ["dtet", "json", "up"],
    ["srs", "kick-file", "up"],
  ]) {
    await page.selectOption("#export-system", system);
    await page.selectOption("#export-language", language);
    await page.selectOption("#export-axis", `y-${axis}`);
    const printed = jvm(["export", system, "--as", language, "--y", axis]).join("\n");
    assert.equal((await page.inputValue("#exported")).trimEnd(), printed);
    await page.click("#copy-exported");
    await button(page, "Copied").waitFor();
    await page.focus("#source");
    await press(page, "ControlOrMeta+v");
    assert.equal(await isRight(page), true, system);
    assert.match(await page.textContent("#table-report"), new RegExp(`equal to ${system}`));
  }
  await page.selectOption("#export-axis", "y-down");
  assert.match(await page.textContent("#exported-error"), /always has y upward/);
  assert.ok(await page.isDisabled("#copy-exported"));
});

test("a text without a table is refused and kept, and markup in a file stays text", async (t) => {
  const page = await openTable(t);
  await page.fill("#source", "print('hello')");
  assert.match(await page.textContent("#source-error:not(:empty)"), /no kick table was found/);
  assert.equal(await page.inputValue("#source"), "print('hello')");

  const markup = "<img src=x onerror=alert()>";
  const text = (await page.evaluate(() => library.tableExample())).replaceAll("],\n", `], # ${markup}\r\n`);
  await page.evaluate((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([`\ufeff${content}`], "kicks.py"));
    Object.assign(document.getElementById("file"), { files: transfer.files }).dispatchEvent(new Event("change"));
  }, text);
  assert.ok((await page.textContent(".entry pre")).includes(markup));
  assert.deepEqual(await texts(page, "#source-marks mark"), ["1, 2"]);
  assert.equal(await page.locator("img").count(), 0);
  await page.reload();
  await page.click("#source-back");
  assert.equal(await page.inputValue("#source"), "print('hello')");
});

test("finds the table at the end of a long source file", async (t) => {
  const page = await openTable(t);
  const code = "total = lines * level  # count it\n".repeat(5000);
  await paste(page, "#source", code + (await page.evaluate(() => library.tableExample())));
  assert.match(await page.textContent(".entry h4"), /^Line 5078: /);
});
