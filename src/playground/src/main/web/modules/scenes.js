// Ready-made positions, each with the keys that make its point.

import { byId, make } from "#dom";
import { setPosition, state, whileShown } from "#state";

const SCENES = [
  {
    title: "I on the floor",
    sentence:
      "Turn the I left, then right. Under SRS it ends a column aside and two rows up: the first turn has to kick, " +
      "and the second fits without kicking.",
    board: "..........",
    piece: "I:north:4:0",
    keys: "ccw cw",
  },
  {
    title: "I at the wall",
    sentence:
      "Turn the upright I left. It needs a shift of two columns, which SRS and the wall offset make and the " +
      "if-chain never tries.",
    board: "..........",
    piece: "I:east:0:4",
    keys: "ccw",
  },
  {
    title: "T-spin triple",
    sentence:
      "Slide the T under the overhang and turn it right. Only the last SRS kick reaches the slot, so a system " +
      "that never kicks off the stack is stuck.",
    board: "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX",
    piece: "T:north:4:3",
    keys: "left left cw lock",
  },
  {
    title: "DT cannon",
    sentence:
      "A T-spin double, then a triple: the tutorial's own test. It needs no I kick, so the if-chain passes it " +
      "with all its mistakes.",
    board: "XX......../XX......../XXX......./XX.....X../XX.XXXXXXX/XX..XXXXXX/XX...XXXXX/XXX.XXXXXX/XX.XXXXXXX",
    piece: "T:north:4:9",
    keys: "drop left cw cw lock drop left cw lock",
  },
];

export function openScene(index = 0) {
  const scene = SCENES[index];
  if (!scene) return;
  const story = { title: scene.title, sentence: scene.sentence, keys: scene.keys.split(" ") };
  setPosition(library.position(scene.board, scene.piece), { story });
}

const buttons = SCENES.map(({ title }, index) => make("button", { click: () => openScene(index) }, title));
byId("scenes").append(...buttons);

whileShown("side", () => {
  for (const button of buttons) button.setAttribute("aria-pressed", String(button.textContent === state.story.title));
  byId("sentence").textContent = state.story.sentence;
});
