// The message that answers the user's last action. It lasts until the state next changes.
import { EngineError } from '../engine/api.js';
import { say, describeError } from '../text/text.js';
import { redraw, run } from './drawing.js';

/** @typedef {{text: string, tone?: 'good' | 'bad', marks?: import('../board/marks.js').Mark[], progress?: number}} Feedback */

/** @type {(() => Feedback) | undefined} A function, so that its words follow a change of language. */
let current;
let responding = new AbortController();

/** @type {(() => Feedback) | undefined} The progress of a download that the engine needs before it can answer. */
let wait;

export const currentWait = () => wait?.();

/** @param {(() => Feedback) | undefined} feedback Undefined when the wait is over. */
export function showWait(feedback) {
  wait = feedback;
  redraw();
}

export const currentFeedback = () => current?.();

/** @param {() => Feedback} feedback */
export function showFeedback(feedback) {
  current = feedback;
  redraw();
}

export function clearFeedback() {
  current = undefined;
  responding.abort();
  responding = new AbortController();
}

/**
 * Runs a task that the user has asked for. It is cancelled if the state changes.
 * @param {import('./drawing.js').Task} task
 */
export function respond(task) {
  clearFeedback();
  run(task, responding.signal);
  redraw();
}

// Shows the engine's errors that no task has caught.
addEventListener('unhandledrejection', (event) => {
  if (!(event.reason instanceof EngineError)) return;
  event.preventDefault();
  showFeedback(() => ({ text: say('refused', { cause: describeError(event.reason.failure) }), tone: 'bad' }));
});
