// Puts the engine's refusals and notes, which it gives in English, into Nepali.
import { inDevanagariDigits } from './digits.js';
import { nepaliRefusals, unknownRefusal } from './nepali-refusals.js';

const blank = /\{(\w+)\}/g;
const counts = ['count', 'min', 'max', 'board', 'hand', 'captured'];

/**
 * A blank outside quotes takes only what the engine can put there, so that the user's quoted
 * text is never mistaken for a part of the message.
 * @param {string} name
 */
function shapeOf(name) {
  if (counts.includes(name)) return '\\d+';
  if (name === 'moves') return '[a-e1-5 ]+';
  return ['cause', 'text', 'other'].includes(name) ? '.*' : '[\\w@()/-]+';
}

const entries = Object.entries(nepaliRefusals).map(([english, nepali]) => {
  const source = english.replace(/[.*+?^$()[\]|\\]/g, '\\$&').replace(blank, (_, name) => `(?<${name}>${shapeOf(name)})`);
  return { pattern: new RegExp(`^${source}$`, 's'), nepali };
});

/**
 * @param {string} english
 * @returns {string | undefined} Nothing if the message, or a cause within it, has no entry.
 */
function translate(english) {
  for (const { pattern, nepali } of entries) {
    const match = pattern.exec(english);
    if (!match) continue;
    const blanks = { ...match.groups };
    if ('cause' in blanks) {
      const cause = translate(blanks.cause);
      if (!cause) continue;
      blanks.cause = cause;
    }
    return nepali.replace(blank, (_, name) => (counts.includes(name) ? inDevanagariDigits(blanks[name]) : blanks[name]));
  }
  return undefined;
}

/**
 * @param {string} english An `error` of the engine's API, or the text of a note of `import`.
 * @returns {string}
 */
export const refusalInNepali = (english) => translate(english) ?? `${unknownRefusal} ${english}`;
