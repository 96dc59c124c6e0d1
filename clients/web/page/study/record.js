// A game with its variations. A place in it is named by the moves that lead there from the start.
import { usualStart } from '../state/game.js';

/** @typedef {import('../engine/answers.js').Line} Line */
/** @typedef {import('../state/model.js').GameRecord} GameRecord */
/** @typedef {{line: Line, played: number, siblings?: Line[]}} Place A variation is among its siblings. */

/** @param {string[]} moves @returns {Line} */
export const lineOf = (moves) => ({ comments: [], moves: moves.map((move) => ({ move, marks: [], comments: [], variations: [] })) });

/** @param {Line} line */
export const movesOf = (line) => line.moves.map(({ move }) => move);

/**
 * @param {import('../engine/answers.js').State} first The engine's state at ply 0.
 * @param {import('../engine/answers.js').Rules} rules
 * @returns {GameRecord}
 */
export function recordFrom({ fen, tags, result, comments, history }, { blocked, repetition, limit }) {
  const moves = history.map(({ move, marks, comments, variations }) => ({ move, marks, comments, variations }));
  const start = fen === usualStart ? '' : fen;
  return { start, rules: { blocked, repetition, limit }, tags, result, line: { comments, moves }, isGame: moves.length > 0 };
}

/**
 * How many of the path's moves are those of the line.
 * @param {Line} line
 * @param {string[]} path
 */
export function pliesShared(line, path) {
  const first = path.findIndex((move, index) => line.moves[index]?.move !== move);
  return first < 0 ? path.length : first;
}

/**
 * @param {Line} line
 * @param {string[]} path
 * @returns {Place | undefined}
 */
export function locate(line, path) {
  const shared = pliesShared(line, path);
  if (shared === path.length) return { line, played: shared };
  // A variation may start by repeating moves of its line, so the earlier ones are searched too.
  for (let ply = shared; ply >= 0; ply--) {
    const siblings = line.moves[ply]?.variations ?? [];
    for (const variation of siblings) {
      const place = locate(variation, path.slice(ply));
      if (place) return { siblings, ...place };
    }
  }
}

/**
 * Adds a move after the path, unless it is there.
 * @param {GameRecord} record
 * @param {string[]} path
 * @param {string} move
 */
export function addMove(record, path, move) {
  const place = locate(record.line, path);
  if (!place || locate(record.line, [...path, move])) return;
  const { line: { moves }, played } = place;
  if (played < moves.length) moves[played].variations.push(lineOf([move]));
  // A variation needs a move to stand beside, so one that goes on from the game's end repeats its last move.
  else if (place.line === record.line && record.isGame) moves[played - 1].variations.push(lineOf([path[played - 1], move]));
  else moves.push(...lineOf([move]).moves);
}

/** PGN cannot escape a brace, but its other kind of comment may hold one. @param {string} text */
const comment = (text) => (text.includes('}') ? `; ${text}\n` : `{${text}}`);

/** @type {(line: Line) => string} */
const movetext = (line) => [
  ...line.comments.map(comment),
  ...line.moves.flatMap(({ move, marks, comments, variations }) =>
    [move, ...marks, ...comments.map(comment), ...variations.map((variation) => `(${movetext(variation)})`)]),
].join(' ');

/**
 * Just enough PGN for the engine, which is told the start and the rules beside it, and writes the proper one.
 * @param {GameRecord} record
 */
export function toPgn({ tags, line, result }) {
  const tagLines = Object.entries(tags).map(([name, value]) => `[${name} "${value.replace(/["\\“”„]/g, '\\$&')}"]\n`);
  return `${tagLines.join('')}${movetext(line)} ${result}`;
}

/** Whether its moves say it all. @param {GameRecord} record */
export const isPlain = (record) => toPgn(record) === `${movesOf(record.line).join(' ')} *`;
