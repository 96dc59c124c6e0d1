// The one model of the page's state. Each part is stored whenever it changes.
import * as v from 'valibot';
import { redraw } from '../frame/drawing.js';
import { clearFeedback } from '../frame/feedback.js';
import { showNotice } from '../frame/notice.js';
import { gameSchema, studySchema } from '../library/schema.js';
import { usualRules } from './game.js';
import { keyOf, recall, remember } from './storage.js';

/** @import { Model } from './model.js' */
/** @typedef {<Part extends keyof Model>(part: Part, fields: Partial<Model[Part]>) => void} Setter */

/** @type {import('./model.js').Tab[]} */
export const tabs = ['play', 'learn', 'puzzles', 'study'];

/** What a first visit starts from. @returns {Model} */
export function blank() {
  const terms = /** @type {const} */ ({ side: 'goats', level: '1', rules: usualRules, name: '', friend: '' });
  const game = v.parse(gameSchema, { ...terms, began: Date.now(), start: '', moves: [], resigned: '', isCoached: true, isHelped: true, isPerfect: null });
  return {
    screen: { name: 'play' },
    play: { ...game, ply: 0, isFromLink: false, cutOff: null, kept: '' },
    choices: { ...terms, distantSide: '', coach: '' },
    learn: { task: '', moves: [], verdict: '' },
    puzzle: {
      id: 0, seed: 0, start: '', kind: 'win', grade: 'easy', solution: [], moves: [], ply: 0,
      isPlaying: false, stage: 'solving', tried: 0, refutation: null,
    },
    progress: { tasks: [], puzzles: {}, skill: 0 },
    study: {
      record: { start: '', rules: usualRules, tags: {}, result: '*', line: { comments: [], moves: [] }, isGame: false },
      opened: Date.now(), changed: 0, isDeleted: false, played: null, path: [], review: null, isReviewing: false, isRetrying: false,
    },
    trap: { start: '', rules: usualRules, before: [], approach: [], losing: '', isProven: false, path: [] },
    setup: { letters: 'X'.repeat(25), turn: 'goats', captured: 0, rules: usualRules },
  };
}

const parts = /** @type {(keyof Model)[]} */ (Object.keys(blank()));
/**
 * All windows share these parts. Each window has its own copy of the other parts, and a new window starts from the latest stored.
 * @type {(keyof Model)[]}
 */
const sharedParts = ['choices', 'progress'];

/** These parts hold a record of the library. @type {Partial<Record<keyof Model, v.GenericSchema<unknown, object>>>} */
const schemas = { play: gameSchema, study: studySchema };

/** @type {(value: any, example: any) => boolean} */
const hasShapeOf = (value, example) => example === null || (value?.constructor === example.constructor
  && (example.constructor !== Object || Object.keys(example).every((key) => hasShapeOf(value[key], example[key]))));

/**
 * Null if the text is damaged.
 * @param {keyof Model} part
 * @param {string} text
 */
function parse(part, text) {
  const fresh = blank()[part];
  try {
    const given = v.parse(v.looseObject({}), JSON.parse(text));
    const stored = { ...fresh, ...given, ...(schemas[part] && v.parse(schemas[part], given)) };
    return hasShapeOf(stored, fresh) ? stored : null;
  } catch {
    return null;
  }
}

/** @type {{part: keyof Model, text: string}[]} What could not be read at the start. The library keeps it. */
export const damagedParts = [];

/**
 * This window's own copy comes first. A part with no good copy starts afresh.
 * @param {keyof Model} part
 */
function load(part) {
  const copies = [recall(keyOf(part), 'sessionStorage'), recall(keyOf(part))].flatMap((text) => (text === null ? [] : { text, value: parse(part, text) }));
  for (const { text, value } of copies) if (!value) damagedParts.push({ part, text });
  return copies.find(({ value }) => value)?.value ?? blank()[part];
}

export const state = /** @type {Model} */ (Object.assign({}, ...parts.map((part) => ({ [part]: load(part) }))));

/** Whether this window has stored state, as after a reload. That state then takes priority over the address. */
export const isRemembered = recall(keyOf('screen'), 'sessionStorage') !== null;
for (const part of parts) if (!sharedParts.includes(part)) remember(keyOf(part), JSON.stringify(state[part]), 'sessionStorage');

/** The tab that the screen belongs to. */
export function tabOf() {
  const { name } = state.screen;
  if (name === 'practice') return 'puzzles';
  return ['paste', 'studies', 'setup', 'trap'].includes(name) ? 'study' : tabs.find((tab) => tab === name) ?? 'play';
}

/** Stores a change and redraws. It keeps the message on show, so use it for changes that the user has not made. @type {Setter} */
export function store(part, fields) {
  const text = JSON.stringify((state[part] = { ...state[part], ...fields }));
  const isStored = remember(keyOf(part), text);
  if (!sharedParts.includes(part)) remember(keyOf(part), text, 'sessionStorage');
  // The other parts only say what is on the screen, or are in the library too.
  else if (!isStored) showNotice('progress.not saved');
  redraw();
}

/** Stores a change that the user has made, and clears the message on show. @type {Setter} */
export function change(part, fields) {
  clearFeedback();
  store(part, fields);
}

function loadSharedParts() {
  for (const part of sharedParts) Object.assign(state, { [part]: parse(part, recall(keyOf(part)) ?? '') ?? state[part] });
  redraw();
}
addEventListener('storage', ({ key }) => sharedParts.some((part) => keyOf(part) === key) && loadSharedParts());
// A page that Back has restored has missed those events.
addEventListener('pageshow', ({ persisted }) => persisted && loadSharedParts());
