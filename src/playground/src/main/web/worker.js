// Runs after the library, off the page's thread. This is the only place where a user's code runs.

/**
 * @param {string} code
 * @returns {Rotate}
 */
function compile(code) {
  const rotate = new Function(`${code}\n;return typeof rotate === "function" ? rotate : undefined;`)();
  if (!rotate) throw new Error("the code has no function named rotate; define one, as the example does");
  return (type, state, x, y, direction, fits, isSolid) => {
    // TeaVM's booleans may arrive as 0 and 1.
    const end = rotate(
      { type, state, x, y },
      direction,
      /** @type {Fits} */ (...place) => Boolean(fits(...place)),
      /** @type {IsSolid} */ (...cell) => Boolean(isSolid(...cell)),
    );
    const numbers = end ? [end.state, end.x, end.y] : [];
    if (!numbers.every(Number.isInteger)) {
      throw new Error(`rotate returned ${JSON.stringify(end)}; return whole numbers { state, x, y }, or null`);
    }
    return Int32Array.from(numbers);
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
