// The page's answers equal those of the command line, which runs the same library on the JVM.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, jvm, open, pieces, press, TRIPLE, texts, verdict } from "./support.js";

const RUBBLE = "X......X../..X......X/X....X..../X..X...X.X/XX...X..XX/X.X...X..X";

/** Runs in the page. Turns every piece from every place in the rubble, sharing the places out among the systems. */
function turnEverywhere(board) {
  const { systems, spinRules, types } = library.catalogue();
  const starts = types.flatMap((type) =>
    Array.from({ length: 4 * 70 }, (_, i) => `${type}:${i % 4}:${(i >> 2) % 10}:${Math.floor(i / 40)}`),
  );
  const fits = (piece) => {
    try {
      return library.position(board, piece);
    } catch {
      return false;
    }
  };
  return starts.filter(fits).flatMap((piece, i) =>
    ["cw", "ccw", "180"].flatMap((turn) =>
      systems
        .filter((_, system) => (i + system) % 5 === 0)
        .map((system) => {
          const rule = spinRules[i % spinRules.length];
          const lane = library.play(system, rule, board, piece, [turn]);
          const end = lane.event.startsWith("Turned") ? lane.piece.text : "blocked";
          return { question: [system, board, piece, turn, rule].join("\t"), end, spin: lane.spin };
        }),
    ),
  );
}

test("every catalogued system turns and spins as on the JVM", async (t) => {
  const page = await open(t);
  const catalogued = jvm(["systems"]).map((line) => line.split(" ")[0]);
  assert.deepEqual(await texts(page, ".lane:first-child option"), [...catalogued, "your kick file", "your function"]);
  const answers = JSON.parse(await page.evaluate(`JSON.stringify((${turnEverywhere})("${RUBBLE}"))`));
  const questions = answers.map(({ question }) => question).join("\n");
  const [ends, spins] = [jvm(["batch"], questions), jvm(["batch", "--spin"], questions)];
  assert.ok(answers.length > 5000, `only ${answers.length} turns`);
  assert.deepEqual(new Set(spins), new Set(["none", "mini", "full"]));
  answers.forEach(({ question, end, spin }, i) => {
    assert.deepEqual([end, spin], [ends[i], spins[i]], question);
  });
});

test("a key press shows the attempts that the JVM makes", async (t) => {
  const page = await open(t);
  await button(page, "T-spin triple").click();
  await press(page, "ArrowLeft", "ArrowLeft", "x");
  for (const [lane, system] of ["srs", "srs-if-chain", "wall-offset"].entries()) {
    const shown = await page.locator(`.lane:nth-child(${lane + 1}) .attempts li`).evaluateAll((items) =>
      items.map((item) => {
        const [kick, result] = [...item.querySelectorAll("b, span")].map(({ textContent }) => textContent);
        return `  tries ${item.firstChild.ariaLabel}, kick ${kick.slice(2)}: ${result}`;
      }),
    );
    const printed = jvm(["rotate", "--system", system, "--board", TRIPLE, "T:north:2:3", "cw"]);
    assert.ok(shown.length > 0);
    assert.deepEqual(
      shown,
      printed.filter((line) => line.startsWith("  tries")),
    );
  }
});

test("the placements and their spins are the JVM's", async (t) => {
  const page = await open(t, { hash: `#board=${RUBBLE}&piece=T:north:4:9&systems=srs+wall-offset+ars-ti` });
  await page.click("#open-position");
  for (const type of ["I", "T"]) {
    await page.selectOption("#type", type);
    await page.waitForSelector('#placements[aria-busy="false"]');
    for (const system of ["srs", "wall-offset", "ars-ti"]) {
      const shown = await page
        .locator(`[data-system="${system}"] button`)
        .evaluateAll((tiles) =>
          tiles.map((tile) => `${tile.title}\t${/(\w+) spin/.exec(tile.textContent)?.[1] ?? "none"}`),
        );
      const printed = jvm(["moves", "--system", system, "--board", RUBBLE, type]);
      assert.deepEqual(shown.sort(), printed.map((line) => line.replace(/\t[^\t]*$/, "")).sort());
    }
  }
});

test("the verdicts and counterexamples are the JVM's", async (t) => {
  const page = await open(t);
  await page.click("#open-compare");
  for (const candidate of ["srs-if-chain", "arika-srs"]) {
    await page.selectOption("#candidate", candidate);
    assert.equal(await verdict(page), "refuted");
    const printed = jvm(["compare", "--full", "srs", candidate]);
    assert.deepEqual(await texts(page, "#verdict, #findings .hint"), printed.slice(0, printed.indexOf("")));
    const examples = printed.map((line) => /^(\w\.\w\w): (for .*)/.exec(line)).filter(Boolean);
    const refuted = await page.locator("td.refuted").evaluateAll((cells) => cells.map((td) => td.dataset.transition));
    assert.deepEqual(refuted.sort(), examples.map(([, name]) => name).sort());
    for (const [, name, summary] of examples) {
      await page.click(`[data-transition="${name}"] button`);
      assert.equal(await page.textContent("#sentence"), summary);
      const [start, ...ends] = summary.match(/\w:\w+:\d+:\d+|is blocked/g);
      assert.deepEqual(
        await pieces(page),
        ends.map((end) => (end === "is blocked" ? start : end)),
      );
      await page.click("#open-compare");
    }
  }
});
