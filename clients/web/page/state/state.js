// The one model of the page's state. Each part is stored whenever it changes.
import { redraw } from '../frame/drawing.js';
import { clearFeedback } from '../frame/feedback.js';
import { usualRules } from './game.js';
import { recall, remember } from './storage.js';

/** @import { Model } from './model.js' */

/** @type {import('./model.js').Tab[]} */
export const tabs = ['play', 'learn', 'puzzles', 'study'];

/** What a first visit starts from. @returns {Model} */
export function blank() {
  /** @type {Model['choices']} */
  const choices = { side: 'goats', level: '1', rules: usualRules, name: '', friend: '' };
  return {
    screen: { name: 'play' },
    play: { ...choices, start: '', moves: [], ply: 0, began: Date.now(), resigned: '', isFromLink: false },
    choices,
    past: { games: [] },
    learn: { task: '', moves: [], verdict: '' },
    puzzle: {
      id: 0, seed: 0, start: '', kind: 'win', grade: 'easy', solution: [], moves: [], ply: 0,
      isPlaying: false, stage: 'solving', tried: 0, refutation: null,
    },
    progress: { tasks: [], puzzles: {}, skill: 0 },
    study: {
      record: { start: '', rules: usualRules, tags: {}, result: '*', line: { comments: [], moves: [] }, isGame: false },
      opened: 0, path: [], review: null, isReviewing: false, isRetrying: false,
    },
    shelf: { studies: [] },
    setup: { letters: 'X'.repeat(25), turn: 'goats', captured: 0, rules: usualRules },
  };
}

const parts = /** @type {(keyof Model)[]} */ (Object.keys(blank()));
/** All windows share these parts. Each window has its own copy of the other parts, and a new window starts from the latest stored. */
const sharedParts = ['choices', 'past', 'progress', 'shelf'];

/** @param {string} part */
const keyOf = (part) => `baghchal 1 ${new URL('.', location.href).pathname} ${part}`;

/** @type {(value: any, example: any) => boolean} */
const hasShapeOf = (value, example) => example === null || (value?.constructor === example.constructor
  && (example.constructor !== Object || Object.keys(example).every((key) => hasShapeOf(value[key], example[key]))));

/**
 * A part that is damaged starts afresh, and the others are kept.
 * @param {keyof Model} part
 */
function load(part) {
  const fresh = blank()[part];
  try {
    const stored = { ...fresh, ...JSON.parse(recall(keyOf(part), 'sessionStorage') ?? recall(keyOf(part)) ?? '{}') };
    return hasShapeOf(stored, fresh) ? stored : fresh;
  } catch {
    return fresh;
  }
}

export const state = /** @type {Model} */ (Object.fromEntries(parts.map((part) => [part, load(part)])));

/** Whether this window has stored state, as after a reload. That state then takes priority over the address. */
export const isRemembered = recall(keyOf('screen'), 'sessionStorage') !== null;
for (const part of parts) if (!sharedParts.includes(part)) remember(keyOf(part), JSON.stringify(state[part]), 'sessionStorage');

/** The tab that the screen belongs to. */
export function tabOf() {
  const { name } = state.screen;
  return name === 'paste' || name === 'setup' ? 'study' : tabs.find((tab) => tab === name) ?? 'play';
}

/**
 * Stores a change and redraws. It keeps the message on show, so use it for changes that the user has not made.
 * @template {keyof Model} Part
 * @param {Part} part
 * @param {Partial<Model[Part]>} fields
 */
export function store(part, fields) {
  const text = JSON.stringify((state[part] = { ...state[part], ...fields }));
  remember(keyOf(part), text);
  if (!sharedParts.includes(part)) remember(keyOf(part), text, 'sessionStorage');
  redraw();
}

/** Stores a change that the user has made, and clears the message on show. @type {typeof store} */
export function change(part, fields) {
  clearFeedback();
  store(part, fields);
}

addEventListener('storage', ({ key }) => {
  const part = parts.find((other) => keyOf(other) === key);
  if (!part || !sharedParts.includes(part)) return;
  state[part] = load(part);
  redraw();
});
