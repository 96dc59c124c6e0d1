// The answer to what the user has just done. It lasts until the state next changes.
import { Refusal } from '../engine/api.js';
import { say, translateRefusal } from '../text/text.js';
import { redraw, run } from './drawing.js';

/** @typedef {{text: string, tone?: 'good' | 'bad', marks?: import('../board/marks.js').Mark[], progress?: number}} Feedback */

/** @type {(() => Feedback) | undefined} A function, so that its words follow a change of language. */
let current;
let responding = new AbortController();

export const currentFeedback = () => current?.();

/** @param {() => Feedback} feedback */
export function tell(feedback) {
  current = feedback;
  redraw();
}

export function clearFeedback() {
  current = undefined;
  responding.abort();
  responding = new AbortController();
}

/**
 * Does work that the user has asked for, unless the state changes first.
 * @param {import('./drawing.js').Work} work
 */
export function respond(work) {
  clearFeedback();
  run(work, responding.signal);
  redraw();
}

// Any work may be refused by the engine, and the user is always told in the same way.
addEventListener('unhandledrejection', (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  tell(() => ({ text: say('refused', { cause: translateRefusal(event.reason.message) }), tone: 'bad' }));
});
