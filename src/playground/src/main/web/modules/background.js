// Asks the library in a worker, which can be stopped whatever a user's code is doing.

import { byId } from "#dom";
import { define, FUNCTION, ownText } from "#own";
import { aboutSystem } from "#words";

const source = URL.createObjectURL(
  new Blob([byId("library").textContent, byId("worker").textContent], { type: "text/javascript" }),
);

export class Background {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  #lastId = 0;

  /**
   * @template {keyof Questions} Method
   * @param {Method} method
   * @param {Parameters<Questions[Method]>} args
   * @param {OwnSystems} own
   * @param {(share: number) => void} onProgress
   * @returns {Promise<ReturnType<Questions[Method]>>}
   */
  ask(method, args, own = {}, onProgress = () => {}) {
    const worker = this.#worker ?? this.#start();
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, ({ progress, result, error }) => {
        if (progress !== undefined) return onProgress(progress);
        this.#waiting.delete(id);
        if (error === undefined) resolve(/** @type {ReturnType<Questions[Method]>} */ (result));
        else reject(new Error(error));
      });
      worker.postMessage({ id, own, method, args });
    });
  }

  #start() {
    this.#worker = new Worker(source);
    this.#worker.onmessage = ({ data }) => this.#waiting.get(data.id)?.(data);
    this.#worker.onerror = ({ message }) => this.stop(message);
    return this.#worker;
  }

  get isBusy() {
    return this.#waiting.size > 0;
  }

  /** @param {string} error what every open question is refused with */
  stop(error) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const [id, settle] of this.#waiting) settle({ id, error });
  }
}

const PATIENCE_SECONDS = 5;
const forFunction = new Background();
let lastCode = "";

/**
 * Asks about one system: at once, unless it is the user's function.
 * @template {"play" | "placements"} Method
 * @param {Method} method
 * @param {Parameters<Questions[Method]>} args the system comes first
 * @returns {Promise<ReturnType<Questions[Method]>>}
 */
export async function askSystem(method, ...args) {
  const [system] = args;
  if (!aboutSystem(system)) throw new Error("This system is not here. Choose another from the menu.");
  if (system !== FUNCTION) {
    define(system);
    return Reflect.apply(library[method], library, args);
  }
  const code = ownText(system)[system] ?? "";
  // The old code may be in an endless loop, for which the new must not be blamed.
  if (code !== lastCode && forFunction.isBusy) forFunction.stop("the code has changed");
  lastCode = code;
  const giveUp = () => forFunction.stop(`it gave no answer in ${PATIENCE_SECONDS} seconds`);
  const timer = setTimeout(giveUp, PATIENCE_SECONDS * 1000);
  return forFunction.ask(method, args, ownText(system)).finally(() => clearTimeout(timer));
}
