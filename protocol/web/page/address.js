// The game and the screen are in the page's address, so a reload loses nothing and a link shares them.
import { recall, remember } from './preferences.js';

/** @typedef {import('./api.js').Game} Game */

const defaults = {
  screen: 'play', side: 'goats', level: 'easy', task: '1', puzzle: '1', draft: '',
  start: '', moves: '', ply: '', blocked: 'draw', repetition: 'draw', limit: '0',
};
/** @typedef {typeof defaults} Address */

/** @type {Record<string, RegExp>} The fields that only the page reads. */
const patterns = {
  side: /^(goats|tigers|both)$/, level: /^(easy|medium|hard|max)$/, puzzle: /^\d{1,9}$/, ply: /^\d+$/,
  draft: /^[GTX]{25}[gt]\d*$/,
};

/** @returns {Address} */
export function address() {
  const given = [...new URLSearchParams(location.hash.slice(1))].filter(([name, value]) => patterns[name]?.test(value) ?? true);
  const all = { ...defaults, ...Object.fromEntries(given) };
  const plies = all.moves.split(' ').filter(Boolean).length;
  return Number(all.ply) > plies ? { ...all, ply: '' } : all;
}

/**
 * @param {Partial<Address>} changes
 * @param {{keepOld?: boolean}} how With keepOld, the browser's Back button undoes the change.
 */
export function change(changes, { keepOld = false } = {}) {
  const entries = Object.entries({ ...address(), ...changes }).filter(
    ([name, value]) => value !== defaults[/** @type {keyof Address} */ (name)]);
  history[keepOld ? 'pushState' : 'replaceState'](null, '', `#${new URLSearchParams(entries)}`);
  remember(location.pathname, location.hash);
}

/** An installed app always opens at the bare address, and should go on where it left off. */
export function resumeLastVisit() {
  if (!location.hash) history.replaceState(null, '', recall(location.pathname));
}

/** @returns {Required<Game>} */
export function currentGame() {
  const { start, moves, ply, blocked, repetition, limit } = address();
  return { start, moves, ply, blocked, repetition, limit };
}

/**
 * The game in hand stays in the browser's history.
 * @param {Partial<Address>} game
 */
export function startGame(game) {
  change({ start: '', moves: '', ply: '', ...game }, { keepOld: true });
}

/**
 * In Study, the moves after the one shown are kept if this is the next of them. Otherwise they are
 * left in the browser's history.
 * @param {import('./api.js').State} state
 * @param {string} move
 */
export function addMove({ history, ply }, move) {
  const moves = [...history.slice(0, ply).map((past) => past.move), move].join(' ');
  if (address().screen === 'study' && history[ply]?.move === move) change({ ply: String(ply + 1) });
  else change({ moves, ply: '' }, { keepOld: ply < history.length });
}
