// Links in the form that releases wrote keep opening whole. The pieces are those releases' answers; never change one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, pieces, systems } from "./support.js";

const RUBBLE = ".......X.X/........../.......X../........../........X.";

test("a link of 1.1.1 keeps its position, systems, spin rule and keys", async (t) => {
  const hash = `#board=${RUBBLE}&piece=T:west:9:1&systems=srs+srs%2Bundo+nes&spin=t-spin-narrow&keys=ccw`;
  const page = await open(t, { hash });
  assert.deepEqual(await systems(page), ["srs", "srs+undo", "nes"]);
  assert.equal(await page.inputValue("#spin-rule"), "t-spin-narrow");
  assert.deepEqual(await pieces(page), ["T:south:8:3", "T:south:8:3", "T:west:9:1"]);
});

test("the link in the manual of 1.1.1 opens", async (t) => {
  const page = await open(t, { hash: "#board=..........&piece=I:east:0:4&systems=srs+ars&spin=t-spin&keys=ccw+left" });
  assert.deepEqual(await systems(page), ["srs", "ars", "(none)"]);
  assert.deepEqual(await pieces(page), ["I:north:1:4", "I:east:0:4"]);
});
