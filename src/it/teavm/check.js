// Feeds the conformance vectors to the library as TeaVM compiled it, and compares its API tour with the JVM's.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");

const folder = process.argv[2];
const lines = (file) => fs.readFileSync(file, "utf8").trimEnd().split(/\r?\n/);
const rows = (file) =>
  lines(path.join(folder, file))
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split("\t"));

function check(file, answer) {
  const vectors = rows(file);
  assert.ok(vectors.length > 400, `${file} has only ${vectors.length} vectors`);
  for (const row of vectors) {
    assert.equal(answer(...row.slice(0, -1)), row.at(-1), `${file}: ${row.join(" ")}`);
  }
  return vectors.length;
}

require("./target/javascript/answers.js").main([]);
const library = globalThis.minokick;
const ids = library.ids().split(" ");
const turns = ids.reduce((sum, id) => sum + check(`${id}.tsv`, library.turn), 0);
const spins = check("spins.tsv", library.spin);
const tour = library.tour().trimEnd().split("\n");
assert.deepEqual(tour, lines("target/jvm-tour.txt"));
console.log(`Node: ${turns} turns of ${ids.length} systems, ${spins} spins and ${tour.length} tour lines agree`);
