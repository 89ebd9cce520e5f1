// Ready-made positions, each with the keys that make its point.

import { byId, make } from "#dom";
import { FOUNDING, state, whileShown } from "#state";
import { stepTo } from "#undo";

/** Each step is a key, and what there is to see once it is pressed. */
const SCENES = [
  {
    title: "I on the floor",
    board: "..........",
    piece: "I:north:4:0",
    sentence: "The I lies on the floor. If you turn it left and then right, will it be back where it began?",
    steps: [
      [
        "ccw",
        "Upright, it would go through the floor. SRS tries other spots, and the fourth fits: that is a kick. wall-offset has none here, and is blocked.",
      ],
      [
        "cw",
        "The turn back fits with no kick, so the first is never undone: under SRS the I ends a column aside and two rows up.",
      ],
    ],
  },
  {
    title: "I at the wall",
    board: "..........",
    piece: "I:east:0:4",
    sentence: "The upright I stands against the left wall. Is there room to turn it left?",
    steps: [
      [
        "ccw",
        "It needs a kick of two columns. SRS and wall-offset make it. The if-chain never tries it, which is one of its mistakes.",
      ],
    ],
  },
  {
    title: "T-spin triple",
    board: "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX",
    piece: "T:north:4:3",
    sentence: "No piece can fall into that slot, but a T can be kicked into it. Slide the T left.",
    steps: [
      ["left", "One more column puts the T under the overhang."],
      ["left", "Now turn it right, though there seems to be no room."],
      [
        "cw",
        "Four spots are taken, and the last SRS kick reaches the slot: a spin. wall-offset never kicks off the stack, so it is stuck.",
      ],
      [
        "lock",
        "The T locks and clears three rows with a spin, which is a T-spin triple. Under wall-offset it clears none.",
      ],
    ],
  },
  {
    title: "DT cannon",
    board: "XX......../XX......../XXX......./XX.....X../XX.XXXXXXX/XX..XXXXXX/XX...XXXXX/XXX.XXXXXX/XX.XXXXXXX",
    piece: "T:north:4:9",
    sentence: "A well-known stack that takes two Ts. The tutorial behind the if-chain used it as its own test.",
    steps: [
      ["drop", "The first T rests on the stack. Slide it under the overhang."],
      ["left", "Two turns to the right will kick it down the shaft."],
      ["cw", "The first kick takes it down two rows. wall-offset is left behind."],
      ["cw", "The second turn lays it in the slot."],
      ["lock", "It clears two rows: a T-spin double. A second T appears."],
      ["drop", "The rows that are left make a deeper slot."],
      ["left", "Under the overhang again, one turn is enough."],
      ["cw", "The last SRS kick takes it into the slot."],
      ["lock", "A T-spin triple. No I was turned, so the if-chain passes this test with all its mistakes."],
    ],
  },
];

export function openScene(index = 0) {
  const scene = SCENES[index];
  if (!scene) return;
  const { title, board, piece, sentence, steps } = scene;
  const story = { title, sentence, keys: steps.map(([key = ""]) => key), tales: steps.map(([, tale = ""]) => tale) };
  stepTo("the scene", library.position(board, piece), { story, systems: FOUNDING, spinRule: "t-spin" });
}

const buttons = SCENES.map(({ title }, index) => make("button", { click: () => openScene(index) }, title));
byId("scenes").append(...buttons);

whileShown("side", () => {
  for (const button of buttons) button.setAttribute("aria-pressed", String(button.textContent === state.story.title));
});
