// Opens the built page from its file, and asks the command line for the JVM's answers.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = new URL("../target/playground.html", import.meta.url);
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const TRIPLE = "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX";
const CLI = fileURLToPath(new URL("../../../target/minokick-cli.jar", import.meta.url));
const PATIENCE_MILLISECONDS = 180_000;

const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
after(() => browser.close());

/** Opens the page offline for one test, which fails if the page logs an error or asks for anything but itself. */
export async function open(test, { hash = "", ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    const url = request.url();
    if (!/^(data|blob):/.test(url) && url.split("#")[0] !== PAGE.href) faults.push(`requested ${url}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(PAGE.href + hash);
  return page;
}

/** Returns the lines that the command line prints, or its one line of refusal. */
export function jvm(args, input = "") {
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 26 };
  const { stdout, stderr, status } = spawnSync("java", ["-XX:TieredStopAtLevel=1", "-jar", CLI, ...args], options);
  assert.ok(stdout || status === 2, `${CLI} gave no answer: ${stderr}`);
  return (status === 2 ? stderr : stdout).trimEnd().split(/\r?\n/);
}

export const texts = (page, selector) => page.locator(selector).allTextContents();
export const pieces = (page) => texts(page, ".outcome code");
export const systems = (page) => page.locator(".lane select").evaluateAll((menus) => menus.map(({ value }) => value));
export const cell = (page, x, y) => page.locator(`#cells [data-x="${x}"][data-y="${y}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function load(page, text) {
  await page.fill("#pasted", text);
  await page.click("#load");
}

/** Waits for the comparison that is running, and returns its verdict. */
export const verdict = (page) => page.getAttribute("#verdict", "data-verdict");

/** Opens the compare view with the user's own text as the candidate, and starts the comparison. */
export async function compareOwn(page, candidate, edit) {
  const editor = candidate === "your function" ? "#function" : "#kick-file";
  await page.click("#open-compare");
  await page.selectOption("#candidate", candidate);
  await page.fill(editor, edit(await page.inputValue(editor)));
  await page.click("#run");
}
