// Caches the engine's answers, since drawing a screen cannot wait for one.
import { ensureRunning, pause, redraw } from '../frame/drawing.js';
import { ask, usesNetwork } from './api.js';

/** @import { Answers } from './answers.js' */

const maxAnswers = 300;
// A server cannot cancel a search. This delay avoids starting one for each position that the user steps past.
const searchDelay = 120;

/** @type {Map<string, {answer: any, edition: number}>} */
const answers = new Map();
let generation = 0;
/** An answer from the network is shown whatever its edition, but is asked for again if that is not the latest. */
let latestEdition = 0;

/** @type {(name: string, request: object) => string} */
const keyOf = (name, request) => JSON.stringify([generation, name, request]);

/** @type {<Name extends keyof Answers>(name: Name, request: object) => Answers[Name] | undefined} */
export const knownAnswer = (name, request) => answers.get(keyOf(name, request))?.answer;

/**
 * Returns the cached answer. If there is none, it asks the engine and redraws the page when the answer comes.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} request
 * @param {Parameters<typeof ask>[3]} [options]
 */
export function answerTo(name, request, options) {
  const key = keyOf(name, request);
  const edition = usesNetwork(name, request) ? latestEdition : 0;
  if (answers.get(key)?.edition !== edition) {
    ensureRunning(JSON.stringify([key, edition, options]), async (signal) => {
      if (name === 'values') await pause(searchDelay, signal);
      answers.set(key, { answer: await ask(name, request, signal, options), edition });
      if (answers.size > maxAnswers) answers.delete([...answers.keys()][0]);
      redraw();
    });
  }
  return knownAnswer(name, request);
}

/** Call this when the engine gains its weights, or blocks of the tables. */
export function refineAnswers() {
  latestEdition += 1;
  redraw();
}

/** Call this when the engine gains or loses tables, since its answers then change. */
export function forgetAnswers() {
  generation += 1;
  redraw();
}
