// Reads and writes the page's address, which says what is on the screen. docs/web.md lists its fields.
import { linkFields } from '../distant/link.js';
import { ask } from '../engine/api.js';
import { answerTo, knownAnswer } from '../engine/cache.js';
import { levelPattern } from '../play/levels.js';
import { isPlain, movesOf, requestForRecord } from '../study/record.js';
import { requestFor, rulePatterns, usualRules } from './game.js';
import { state, tabOf } from './state.js';

/** @typedef {Record<string, string>} Fields */

/** What each field may hold. The engine checks the game. @type {Record<string, RegExp>} */
const patterns = {
  screen: /^(play|learn|puzzles|practice|study|setup)$/,
  side: /^(goats|tigers|both)$/,
  level: levelPattern,
  game: /^\d{1,14}$/,
  from: /^(goats|tigers)$/,
  name: /^.{1,40}$/u,
  resigned: /^(goats|tigers)$/,
  task: /^\w+$/,
  id: /^\d{1,9}$/,
  puzzle: /^\d{1,9}$/,
  draft: /^[GTX]{25}[gt][0-5]?$/,
  ...rulePatterns,
  ply: /^\d+$/,
  start: /./,
  moves: /./,
  pgn: /\S/,
  line: /./,
};

/**
 * Whether a link that the page wrote has been cut off within its PGN, where what is left may still be a game. The page's PGN
 * starts with Event, names the variant, ends with a result, and has `ply` after it. The engine finds any other cut.
 * @param {Fields} fields
 */
function isCutShort({ pgn = '', ply }) {
  const isOurs = pgn.startsWith('[Event ') && (/\[Result [^]*\[Variant "baghchal"/.test(pgn) || (/\]\s*$/.test(pgn) && !pgn.includes('[FEN ')));
  return isOurs && !ply && !/(\*|1-0|0-1|1\/2-1\/2)\s*$/.test(pgn);
}

/** @returns {{fields: Fields, isDamaged: boolean}} The valid fields, and whether any others were given or lost. */
export function readAddress(hash = location.hash) {
  const given = [...new URLSearchParams(hash.slice(1))];
  const isKnown = (/** @type {string[]} */ [name]) => Object.hasOwn(patterns, name);
  const valid = given.filter((field) => isKnown(field) && patterns[field[0]].test(field[1]));
  const fields = Object.fromEntries(valid);
  return { fields, isDamaged: isCutShort(fields) || given.some((field) => !valid.includes(field) && (field[1] || !isKnown(field))) };
}

/** @param {Fields} fields */
export const rulesOf = ({ blocked = usualRules.blocked, repetition = usualRules.repetition, limit = usualRules.limit }) => ({ blocked, repetition, limit });

/**
 * A finished puzzle is shared from its start, so that the friend has something to solve.
 * @param {typeof state.puzzle} puzzle
 */
const pliesFound = ({ stage, moves, tried }) => ({ solving: moves.length, judging: tried, refuted: tried, solved: 0, revealed: 0 })[stage];

/** @type {(pgn: string) => Fields} */
function fieldsOfScreen(pgn) {
  const { play, learn, puzzle, study: { record, path }, setup } = state;
  if (state.screen.name === 'setup') return { screen: 'setup', ...setup.rules, draft: setup.letters + setup.turn[0] + setup.captured };
  if (state.screen.name === 'practice') return { screen: 'practice' };
  const screen = tabOf();
  switch (screen) {
    case 'learn':
      return { screen, task: learn.task };
    case 'puzzles':
      return puzzle.id ? { screen, id: String(puzzle.id), ply: String(pliesFound(puzzle) || '') } : { screen, puzzle: String(puzzle.seed) };
    case 'study':
      return isPlain(record)
        ? { screen, ...requestFor({ ...record, moves: movesOf(record.line) }), ply: path.length < record.line.moves.length ? String(path.length) : '' }
        : { screen, start: record.start, ...record.rules, pgn: pgn.trim(), line: path.join(' '), ply: String(path.length) };
    case 'play':
      if (play.isDistant) return linkFields(play);
      return { side: play.side, level: play.level, ...requestFor(play), resigned: play.resigned, ply: play.ply < play.moves.length ? String(play.ply) : '' };
  }
}

/** @param {string} pgn Of the study, if the address needs it. */
function formatAddress(pgn = '') {
  /** @type {Fields} */
  const usual = { ...usualRules };
  return `#${new URLSearchParams(Object.entries(fieldsOfScreen(pgn)).filter(([name, value]) => value && value !== usual[name]))}`;
}

const needsPgn = () => tabOf() === 'study' && state.screen.name !== 'setup' && !isPlain(state.study.record);

/** Undefined while the engine is writing the PGN that the address needs. */
export function addressOfScreen() {
  if (!needsPgn()) return formatAddress();
  const answer = answerTo('state', requestForRecord(state.study.record));
  return answer && formatAddress(answer.pgn);
}

/** The same, but it waits for the engine. @param {AbortSignal} [signal] */
export async function awaitAddress(signal) {
  if (!needsPgn()) return formatAddress();
  const request = requestForRecord(state.study.record);
  return formatAddress((knownAnswer('state', request) ?? await ask('state', request, signal)).pgn);
}
