// The engine's answers, for a screen that is being drawn and cannot wait.
import { keepDoing, pause, redraw } from '../frame/drawing.js';
import { ask } from './api.js';

/** @typedef {import('./answers.js').Answers} Answers */

const mostAnswers = 300;
// A server cannot call off a search, so none is started for a position that the user only passes through.
const searchDelay = 120;

/** @type {Map<string, any>} */
const answers = new Map();
let edition = 0;

/** @type {(name: string, request: object) => string} */
const keyOf = (name, request) => JSON.stringify([edition, name, request]);

/** @type {<Name extends keyof Answers>(name: Name, request: object) => Answers[Name] | undefined} */
export const knownAnswer = (name, request) => answers.get(keyOf(name, request));

/**
 * Nothing while the answer is on its way. The page is drawn again when it has come.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} request
 */
export function answerTo(name, request) {
  const key = keyOf(name, request);
  if (!answers.has(key)) {
    keepDoing(key, async (signal) => {
      if (name === 'values') await pause(searchDelay, signal);
      answers.set(key, await ask(name, request, signal));
      if (answers.size > mostAnswers) answers.delete([...answers.keys()][0]);
      redraw();
    });
  }
  return knownAnswer(name, request);
}

/** For when the engine has gained or lost tables. */
export function forgetAnswers() {
  edition += 1;
  redraw();
}
