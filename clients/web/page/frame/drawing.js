// The page is drawn anew from the state after every change. A screen also names the work that it
// needs as it is drawn, and that work is called off once no drawing names it.

/** @typedef {(signal: AbortSignal) => Promise<void>} Work */

let draw = () => {};
let isDrawing = false;
let isStale = false;
/** @type {Map<string, AbortController>} */
const begun = new Map();
/** @type {Set<string>} */
const needed = new Set();

/** @param {() => void} drawPage */
export function startDrawing(drawPage) {
  draw = drawPage;
  redraw();
}

/** Draws at once, so that the next tap always meets buttons that are up to date. */
export function redraw() {
  isStale = true;
  if (isDrawing) return;
  isDrawing = true;
  try {
    while (isStale) {
      isStale = false;
      needed.clear();
      draw();
      for (const [name, work] of begun) if (!needed.has(name) && begun.delete(name)) work.abort();
    }
  } finally {
    isDrawing = false;
  }
}

/**
 * Work that fails after it was called off has failed for that reason, which is no fault.
 * @param {Work} work
 * @param {AbortSignal} signal
 */
export const run = (work, signal) => work(signal).catch((error) => signal.aborted || Promise.reject(error));

/**
 * Starts the work, unless the last drawing named it too.
 * @param {string} name
 * @param {Work} work
 */
export function keepDoing(name, work) {
  needed.add(name);
  if (begun.has(name)) return;
  const controller = new AbortController();
  begun.set(name, controller);
  run(work, controller.signal);
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
