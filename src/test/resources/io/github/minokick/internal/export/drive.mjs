// Answers the lines of ExportRunTest with an export.
import { readFileSync } from "node:fs";
import { CLOCKWISE, COUNTERCLOCKWISE, HALF, cells, rotate } from "./kicks.mjs";

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [field, ...numbers] = line.split(" ");
  const [width, kind, state, x, y, turn] = numbers.map(Number);
  const type = "IOTLJSZ"[kind];
  const [dx, dy] = cells({ type, state, x: 0, y: 0 })[0];
  const turned = rotate(
    { type, state, x: x - dx, y: y - dy },
    [CLOCKWISE, COUNTERCLOCKWISE, HALF][turn],
    (x, y) => x >= 0 && x < width && field[y * width + x] === ".",
  );
  console.log(turned ? `${turned.state} ${cells(turned).join(" ")}` : "blocked");
}
