// A game with its variations. A place in it is named by the moves that lead there from the start.
import { usualStart } from '../state/game.js';

/** @import { Line } from '../engine/answers.js' */
/** @import { GameRecord } from '../state/model.js' */
/** @typedef {{line: Line, played: number, siblings?: Line[]}} Place If `line` is a variation, `siblings` is the list that holds it. */

/** @param {string[]} moves @returns {Line} */
export const lineOf = (moves) => ({ comments: [], moves: moves.map((move) => ({ move, marks: [], comments: [], variations: [] })) });

/** @param {Line} line */
export const movesOf = (line) => line.moves.map(({ move }) => move);

/**
 * @param {import('../engine/answers.js').State} first The engine's state at ply 0.
 * @param {import('../engine/answers.js').Rules} rules
 * @returns {GameRecord}
 */
export function recordFrom({ start, tags, result, comments, history }, { blocked, repetition, limit }) {
  const moves = history.map(({ move, marks, comments, variations }) => ({ move, marks, comments, variations }));
  return { start: start === usualStart ? '' : start, rules: { blocked, repetition, limit }, tags, result, line: { comments, moves }, isGame: moves.length > 0 };
}

/**
 * The number of moves that the path and the line share from their start.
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
  // A variation must replace a move. So one that continues past the game's end starts with the game's last move.
  else if (place.line === record.line && record.isGame) moves[played - 1].variations.push(lineOf([path[played - 1], move]));
  else moves.push(...lineOf([move]).moves);
}

/**
 * The fields that give the engine a whole record. Its answer to `state` has the record as PGN.
 * @param {GameRecord} record
 */
export const requestForRecord = ({ start, rules, tags, result, line }) =>
  ({ start, ...rules, record: { tags: Object.entries(tags).map(([name, value]) => ({ name, value })), result, ...line } });

/** Whether the record has nothing but its moves. @param {GameRecord} record */
export const isPlain = ({ tags, result, line }) => result === '*' && Object.keys(tags).length + line.comments.length === 0
  && line.moves.every(({ marks, comments, variations }) => marks.length + comments.length + variations.length === 0);
