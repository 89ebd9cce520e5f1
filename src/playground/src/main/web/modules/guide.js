// Tells the position's story as its keys are pressed, and offers the next of them.

import { byId, make } from "#dom";
import { FOUNDING, state, update, whileShown } from "#state";

/** Past this many keys of the user's own, it is not worth playing both games to see if they still agree. */
const MOST_STRAYS = 12;

/** @type {Record<string, string>} */
const LABELS = { ccw: "Turn left", cw: "Turn right", 180: "Half turn" };

/** @param {string} key */
export const labelOf = (key) => LABELS[key] ?? key.charAt(0).toUpperCase() + key.slice(1).replace("-", " to the ");

/** @param {string[]} keys */
function outcome(keys) {
  const { board, piece } = state.position;
  const lanes = FOUNDING.map((system) => library.play(system, state.spinRule, board.text, piece.text, keys));
  return lanes.map((lane) => [lane.board.text, lane.piece.text, lane.spin]).join();
}

/** Returns how many of the story's keys are done. In a scene, other keys do not count if they came to nothing. */
function progress() {
  const { keys, story } = state;
  /** Tells whether some of the user's keys come to the same as some of the story's. */
  const agree = (/** @type {number} */ pressed, /** @type {number} */ told) => {
    const [own, wanted] = [keys.slice(0, pressed), story.keys.slice(0, told)];
    if (pressed === told) return own.join() === wanted.join();
    return story.tales !== undefined && pressed - told <= MOST_STRAYS && outcome(own) === outcome(wanted);
  };
  const done = keys.reduce(
    (count, key, index) => (key === story.keys[count] && agree(index + 1, count + 1) ? count + 1 : count),
    0,
  );
  return { done, isAstray: !agree(keys.length, done) };
}

/**
 * Returns what a scene has to say, which is its story only while the panels bear that out.
 * @param {number} done
 * @param {boolean} isAstray
 */
function tale(done, isAstray) {
  const { keys, tales, sentence } = state.story;
  if (state.systems.join() !== FOUNDING.join() || state.spinRule !== "t-spin") {
    return "These are the scene's keys, under rules of your choice. Choose the scene again for its story.";
  }
  if (!isAstray) return tales?.[done - 1] ?? sentence;
  return done < keys.length
    ? "Your keys have left the story, and the panels show what they did. The story's next key takes them back."
    : "The story is over, and the piece is yours. Try another scene, or another system.";
}

/** @param {number} count */
const playTo = (count) => update({ keys: state.story.keys.slice(0, count) });

/** Presses the story's next key, or after its last starts again. */
export function step() {
  if (state.story.keys.length > 0) playTo((progress().done + 1) % (state.story.keys.length + 1));
}

byId("step").addEventListener("click", step);

whileShown("side", () => {
  const { keys, tales, sentence } = state.story;
  const { done, isAstray } = progress();
  const list = byId("script-keys");
  if (list.dataset.keys !== keys.join()) {
    const chip = (/** @type {string} */ key, /** @type {number} */ index) =>
      make(
        "li",
        {},
        make(
          "button",
          { "aria-label": `Play to key ${index + 1}: ${labelOf(key)}`, click: () => playTo(index + 1) },
          labelOf(key),
        ),
      );
    list.replaceChildren(...keys.map(chip));
    list.dataset.keys = keys.join();
  }
  list.querySelectorAll("button").forEach((button, index) => {
    button.className = index < done ? "pressed" : "";
    button.ariaCurrent = index === done ? "step" : null;
    if (index === done && list.scrollWidth > list.clientWidth)
      list.scrollTo(button.offsetLeft - list.clientWidth / 3, 0);
  });
  byId("script").hidden = keys.length === 0;
  byId("step-label").textContent = done < keys.length ? "Next key" : "Start again";
  byId("sentence").textContent = tales ? tale(done, isAstray) : sentence;
});
