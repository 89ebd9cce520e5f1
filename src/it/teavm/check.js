// Feeds the conformance vectors to the library as TeaVM compiled it, and compares its API tour with the JVM's.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");

const LONGEST_QUEUE = 4;
const folder = process.argv[2];
const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");

require("./target/javascript/answers.js").main([]);
const library = globalThis.minokick;
const files = fs.readdirSync(folder);
assert.ok(files.includes("srs.tsv"), `${folder} lacks the conformance files`);
const count = files.reduce((sum, file) => sum + library.check(file, read(folder, file), LONGEST_QUEUE), 0);
const tour = library.tour().split("\n");
assert.deepEqual(tour, read("target", "jvm-tour.txt").split("\n"));
console.log(`Node: ${count} vectors in ${files.length} files and ${tour.length} tour lines agree`);
