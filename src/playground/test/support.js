// Opens the built page from its file, and asks the command line for the JVM's answers.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

export const PAGE = new URL("../target/playground.html", import.meta.url);
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const TRIPLE = "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX";
const CLI = fileURLToPath(new URL("../../../target/minokick-cli.jar", import.meta.url));
const PATIENCE_MILLISECONDS = 180_000;

const inFirefox = process.env.TEST_BROWSER === "firefox";
/** Firefox is driven over WebDriver BiDi, which cannot yet imitate a finger or a colour scheme. */
export const CHROMIUM_ONLY = { skip: inFirefox };

const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();
const browser = await (inFirefox
  ? firefox.launch({ channel: "moz-firefox", executablePath: onPath("firefox") })
  : chromium.launch({ executablePath: onPath("chromium") }));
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
    if (!/^(data|blob|about):/.test(url) && url.split("#")[0] !== PAGE.href) faults.push(`requested ${url}`);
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

/** Types over a field's text and presses Enter. Firefox reports no change to a field that was only filled. */
export async function enter(page, selector, text) {
  await page.locator(selector).selectText();
  await press(page, "Delete");
  await page.keyboard.type(text);
  await press(page, "Enter");
}

export async function load(page, text) {
  await page.fill("#pasted", text);
  await page.click("#load");
}

/** Pastes by the real clipboard, wherever the field's caret is. */
export async function paste(page, selector, text) {
  await page.evaluate((value) => {
    const area = Object.assign(document.createElement("textarea"), { id: "clipboard", value });
    document.body.prepend(area);
    area.focus();
    area.select();
  }, text);
  await press(page, "ControlOrMeta+c");
  await page.evaluate(() => document.getElementById("clipboard").remove());
  await page.focus(selector);
  await press(page, "ControlOrMeta+v");
}

export async function openEditor(test, options) {
  const page = await open(test, options);
  await page.click("#open-position");
  return page;
}

/** Returns the board and the piece that the editor shows. */
export const position = async (page) => [await page.inputValue("#as-text"), await page.inputValue("#piece")];

/** Returns a fumen of an empty page with a comment, which is stored escaped, four characters to five digits. */
export function fumenWith(comment) {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const digits = (value, count) => Array.from({ length: count }, (_, i) => alphabet[Math.floor(value / 64 ** i) % 64]);
  const escaped = encodeURIComponent(comment);
  const packed = (four) => [...four].reduceRight((sum, character) => sum * 96 + character.charCodeAt(0) - 32, 0);
  const groups = escaped.match(/.{1,4}/g).flatMap((four) => digits(packed(four), 5));
  return ["v115@vhAAgW", ...digits(escaped.length, 2), ...groups].join("");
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
