// Caches the engine's answers, since drawing a screen cannot wait for one.
import { ensureRunning, pause, redraw } from '../frame/drawing.js';
import { ask } from './api.js';

/** @import { Answers } from './answers.js' */

const maxAnswers = 300;
// A server cannot cancel a search. This delay avoids starting one for each position that the user steps past.
const searchDelay = 120;

/** @type {Map<string, any>} */
const answers = new Map();
let generation = 0;

/** @type {(name: string, request: object) => string} */
const keyOf = (name, request) => JSON.stringify([generation, name, request]);

/** @type {<Name extends keyof Answers>(name: Name, request: object) => Answers[Name] | undefined} */
export const knownAnswer = (name, request) => answers.get(keyOf(name, request));

/**
 * Returns the cached answer. If there is none, it asks the engine and redraws the page when the answer comes.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} request
 */
export function answerTo(name, request) {
  const key = keyOf(name, request);
  if (!answers.has(key)) {
    ensureRunning(key, async (signal) => {
      if (name === 'values') await pause(searchDelay, signal);
      answers.set(key, await ask(name, request, signal));
      if (answers.size > maxAnswers) answers.delete([...answers.keys()][0]);
      redraw();
    });
  }
  return knownAnswer(name, request);
}

/** Call this when the engine gains or loses tables, since its answers then change. */
export function forgetAnswers() {
  generation += 1;
  redraw();
}
