// Runs after the library, off the page's thread. This is the only place where a user's code runs.

const SOURCE_NAME = "your-function.js";
const LONGEST_VALUE = 200;
/** Further than this from the field, a place is a slip and not a kick. */
const FURTHEST = 1000;

/**
 * Writes a value as its author would, which JSON does not do for undefined and NaN.
 * @param {unknown} value
 * @returns {string}
 */
function written(value, isInner = false) {
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof Promise) return "a promise";
  if (typeof value === "function") return "a function";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (isInner) return "…";
  if (Array.isArray(value)) return `[${value.map((each) => written(each, true)).join(", ")}]`;
  return `{ ${Object.entries(value)
    .map(([key, each]) => `${key}: ${written(each, true)}`)
    .join(", ")} }`;
}

/** @param {unknown} value */
const briefly = (value) => written(value).replace(/\s+/g, " ").slice(0, LONGEST_VALUE);

/**
 * Only an Error has a stack, and so a line.
 * @param {unknown} thrown
 */
const lineOf = (thrown) =>
  thrown instanceof Error ? Number(new RegExp(`${SOURCE_NAME}:(\\d+)`).exec(thrown.stack ?? "")?.[1] ?? 0) : 0;

/**
 * A syntax error's stack lacks its line, which the browser tells only to a listener for uncaught errors.
 * @param {SyntaxError} error
 */
function reportedLine(error) {
  let line = 0;
  const listen = (/** @type {ErrorEvent} */ event) => {
    line = event.lineno;
    event.preventDefault();
  };
  self.addEventListener("error", listen, { once: true });
  self.reportError(error);
  return line;
}

/** @param {string} code */
function load(code) {
  const program = `${code}\n;typeof rotate === "function" && rotate\n//# sourceURL=${SOURCE_NAME}`;
  try {
    // The code alone is parsed first, so that what follows it here is never blamed.
    new Function("try { eval(arguments[0]) } catch (e) { if (e !== 0) throw e }")(`throw 0;${code.trimEnd()}`);
    return new Function("return eval(arguments[0])")(program);
  } catch (thrown) {
    const line = lineOf(thrown) || (thrown instanceof SyntaxError ? reportedLine(thrown) : 0);
    throw new Error(`${line ? `line ${line}: ` : "the code throws "}${briefly(thrown)}`);
  }
}

/**
 * The library would take a fraction or undefined for some whole number, and answer about the wrong cell.
 * @template {number[]} Numbers
 * @param {string} name
 * @param {number} count
 * @param {(...numbers: Numbers) => unknown} ask
 */
function checked(name, count, ask) {
  return (/** @type {Numbers} */ ...numbers) => {
    if (numbers.length < count || !numbers.every((number, index) => index >= count || Number.isInteger(number))) {
      throw new TypeError(`${name} was given ${briefly(numbers)}; give it ${count} whole numbers`);
    }
    // TeaVM's booleans may arrive as 0 and 1.
    return Boolean(ask(...numbers));
  };
}

/**
 * @param {{ state?: unknown, x?: unknown, y?: unknown } | null | undefined} result
 * @returns {Answer}
 */
function answerOf(result) {
  const end = result === null ? [] : [result?.state, result?.x, result?.y];
  const [state = 0] = /** @type {number[]} */ (end);
  if (end.every((part) => Number.isInteger(part) && Math.abs(Number(part)) < FURTHEST) && state >= 0 && state <= 3) {
    return { end: Int32Array.from(/** @type {number[]} */ (end)), fault: "" };
  }
  const wanted = "return { state, x, y } in whole numbers, with a state from 0 to 3, or null if the turn is blocked";
  return { end: new Int32Array(), fault: `returns ${briefly(result)}; ${wanted}` };
}

/**
 * @param {string} code
 * @returns {Rotate}
 */
function compile(code) {
  const rotate = load(code);
  if (!rotate) throw new Error("the code has no function named rotate; define one, as the example does");
  return (type, state, x, y, direction, fits, isSolid) => {
    try {
      return answerOf(
        rotate({ type, state, x, y }, direction, checked("fits", 3, fits), checked("isSolid", 2, isSolid)),
      );
    } catch (thrown) {
      const line = lineOf(thrown);
      const isEndless = thrown instanceof Error && /call stack size|too much recursion/.test(thrown.message);
      return { end: new Int32Array(), fault: `throws ${briefly(thrown)}${line ? ` (line ${line})` : ""}`, isEndless };
    }
  };
}

/** @param {MessageEvent<Question>} message */
self.onmessage = ({ data: { id, own, method, args } }) => {
  /** @param {Omit<Reply, "id">} reply */
  const send = (reply) => self.postMessage({ id, ...reply });
  try {
    for (const [name, text] of Object.entries(own)) {
      if (name === "your function") library.defineFunction(name, compile(text));
      else library.defineKickFile(name, text);
    }
    const onProgress = (/** @type {number} */ progress) => send({ progress });
    send({ result: Reflect.apply(library[method], library, [...args, onProgress]) });
  } catch (error) {
    send({ error: error instanceof Error ? error.message : String(error) });
  }
};
