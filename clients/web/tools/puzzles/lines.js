// Works out a puzzle's line, and refutes every wrong move along it.
import { faults } from '../../page/puzzles/collection.js';
import { after, explain, query, valuesOf } from './engine.js';

/** @import { Refutation } from '../../page/puzzles/collection.js' */
/** @import { Value } from './engine.js' */
/** @typedef {{fen: string, move: string, reply?: string}} Turn One of the solver's. The opponent's `reply` led to it. */
/** @typedef {Turn & {refutations: Refutation[]}} RefutedTurn */

const holdTurns = 3;
const minChoices = 3;
const maxMovesOfQuickLoss = 3;

/**
 * Whether each of the opponent's moves is as good as any, by the tables.
 * @param {string} fen
 * @param {string[]} line
 */
async function isAnsweredRightly(fen, line) {
  for (let ply = 1; ply < line.length; ply += 2) {
    const values = await valuesOf(await after(fen, ...line.slice(0, ply)));
    if (values.find(({ move }) => move === line[ply])?.outcome !== values[0].outcome) return false;
  }
  return line.length > 1;
}

/**
 * The engine finds a reason's line without the tables, so the line is used only if the tables confirm it.
 * @param {string} fen
 * @param {Value} wrong
 * @returns {Promise<Refutation | undefined>}
 */
async function refute(fen, { move, outcome }) {
  const { value, line, reasons } = await explain(fen, move);
  const found = reasons.filter(({ kind }) => Object.values(faults).includes(kind)).sort((a, b) => a.line.length - b.line.length);
  for (const { kind, point, line } of found) {
    if (await isAnsweredRightly(fen, line)) return { outcome, line, reason: { kind, point: line.length <= 2 ? point : null } };
  }
  const isQuickLoss = outcome === 'loss' && value.moves !== null && value.moves <= maxMovesOfQuickLoss;
  const shown = line.slice(0, isQuickLoss ? 2 * maxMovesOfQuickLoss : 2);
  return (await isAnsweredRightly(fen, shown)) ? { outcome, line: shown, reason: null } : undefined;
}

/** @param {Refutation[]} refutations */
export const clearShare = (refutations) => refutations.filter(({ reason, line }) => reason || line.length > 2).length / refutations.length;

/**
 * Refutes the turns in order. It stops at a turn with too few clear refutations, or with a wrong move that cannot be refuted.
 * @param {Turn[]} turns
 * @param {number} minClear
 */
export async function refuteTurns(turns, minClear) {
  /** @type {RefutedTurn[]} */
  const refuted = [];
  for (const turn of turns) {
    const refutations = [];
    for (const value of await valuesOf(turn.fen)) {
      if (value.move === turn.move || value.mate === 1) continue;
      const refutation = await refute(turn.fen, value);
      if (!refutation) return refuted;
      refutations.push(refutation);
    }
    if (clearShare(refutations) < minClear) return refuted;
    refuted.push({ ...turn, refutations });
  }
  return refuted;
}

/**
 * A win in exactly `moves`, along a longest defence that leaves only one quickest move at each turn but the last.
 * It is empty if there is none.
 * @param {string} fen
 * @param {number} moves
 * @returns {Promise<Turn[]>}
 */
export async function winningTurns(fen, moves) {
  const [best, second] = await valuesOf(fen, `mate ${moves}`, 2);
  if (best?.mate !== moves) return [];
  if (moves === 1) return [{ fen, move: best.move }];
  if (second?.mate === moves) return [];
  for (const reply of (await query('moves', fen, best.move)).split(' ')) {
    const [next, ...rest] = await winningTurns(await after(fen, best.move, reply), moves - 1);
    if (next) return [{ fen, move: best.move }, { ...next, reply }, ...rest];
  }
  return [];
}

/**
 * The longest run of positions in which only one move holds, up to `holdTurns` with the `earlier` ones.
 * @param {string} fen
 * @param {string[]} earlier The keys of the positions before this one.
 * @returns {Promise<Turn[]>}
 */
export async function holdingTurns(fen, earlier = []) {
  const values = await valuesOf(fen);
  if (earlier.includes(keyOf(fen)) || values.length < minChoices || values[0].outcome !== 'draw' || values[1].outcome !== 'loss') return [];
  const { move } = values[0];
  /** @type {Turn[]} */
  let longest = [];
  for (const { move: reply, outcome } of await valuesOf(await after(fen, move))) {
    if (earlier.length + 1 + longest.length === holdTurns || outcome !== 'draw') break;
    const [next, ...rest] = await holdingTurns(await after(fen, move, reply), [...earlier, keyOf(fen)]);
    if (next && rest.length >= longest.length) longest = [{ ...next, reply }, ...rest];
  }
  return [{ fen, move }, ...longest];
}

/**
 * A key that is the same for all eight symmetries of a position.
 * @param {string} fen
 */
export function keyOf(fen) {
  const [board, ...rest] = fen.split(' ');
  let rows = board.replace(/\d/g, (count) => '.'.repeat(Number(count))).split('/');
  const images = [];
  for (let step = 0; step < 8; ++step) {
    rows = step % 2 === 0 ? [...rows].reverse() : rows.map((_, file) => rows.map((row) => row[file]).join(''));
    images.push(rows.join(''));
  }
  return [images.sort()[0], ...rest].join(' ');
}
