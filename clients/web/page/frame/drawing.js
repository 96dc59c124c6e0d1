// The page is redrawn from the state after every change. While a screen is drawn, it asks by name for
// the background tasks that it needs.
import { keepingFocus } from './focus.js';

/** @typedef {(signal: AbortSignal) => Promise<void>} Task */

let draw = () => {};
let isDrawing = false;
let isStale = false;
/** @type {Map<string, AbortController>} */
const started = new Map();
/** @type {Set<string>} */
const needed = new Set();

/** @param {() => void} drawPage */
export function startDrawing(drawPage) {
  draw = drawPage;
  redraw();
}

/** Draws at once, so that the buttons are up to date before the next tap. */
export function redraw() {
  isStale = true;
  if (isDrawing) return;
  isDrawing = true;
  try {
    while (isStale) {
      isStale = false;
      needed.clear();
      keepingFocus(draw);
      for (const [name, controller] of started) if (!needed.has(name) && started.delete(name)) controller.abort();
    }
  } finally {
    isDrawing = false;
  }
}

/**
 * Ignores the error of a task that has been cancelled.
 * @param {Task} task
 * @param {AbortSignal} signal
 */
export const run = (task, signal) => task(signal).catch((error) => signal.aborted || Promise.reject(error));

/**
 * Starts the task unless it has been started. It is cancelled when a redraw stops asking for it.
 * @param {string} name
 * @param {Task} task
 */
export function ensureRunning(name, task) {
  needed.add(name);
  if (started.has(name)) return;
  const controller = new AbortController();
  started.set(name, controller);
  run(task, controller.signal);
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
